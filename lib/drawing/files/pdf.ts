import { buffer } from 'node:stream/consumers';
import { inflateSync } from 'node:zlib';
import PDFDocument from 'pdfkit';
import type { Vec2 } from '../../core/vector.ts';
import { polyline } from '../curves.ts';
import { EM, runsOf } from '../fonts.ts';
import { PENS, type Text } from '../marks.ts';
import type { Contents, SheetFormat } from './format.ts';
import { pathOf } from './path.ts';

const POINTS_PER_MM = 72 / 25.4;

/** Each line of text is one marked span, however many typefaces it takes. */
function write(pdf: PDFKit.PDFDocument, { text, at: [x, y], height, turned }: Text, paper: number): void {
  pdf
    .save()
    .translate(x, paper - y)
    .rotate(turned ? -90 : 0)
    .markContent('Span');
  for (const run of runsOf(text)) {
    const options = { baseline: 'alphabetic', lineBreak: false, features: { kern: false, liga: false } };
    pdf
      .font(run.face.path())
      .fontSize(height * EM)
      .text(run.text, run.start * height, 0, options as object);
  }
  pdf.endMarkedContent().restore();
}

/** Every object's dictionary, and its stream if it has one. */
function objectsIn(bytes: Buffer): Map<string, { head: string; stream(): string }> {
  const text = bytes.toString('latin1');
  const objects = Array.from(text.matchAll(/(?<=\n)(\d+) 0 obj\n([^]*?)\n(stream\n|endobj)/g), (found) => {
    const [whole, id, head] = found as unknown as [string, string, string];
    const [start, length] = [found.index + whole.length, Number(/\/Length (\d+)/.exec(head)?.[1])];
    return [
      id,
      { head, stream: (): string => inflateSync(bytes.subarray(start, start + length)).toString('latin1') },
    ] as const;
  });
  return new Map(objects);
}

function decode(bytes: Buffer): Contents {
  const objects = objectsIn(bytes);
  const referred = (head: string, key: string): ReturnType<typeof objects.get> =>
    objects.get(new RegExp(`/${key} (\\d+) 0 R`).exec(head)?.[1] ?? '');
  const page = [...objects.values()].find(({ head }) => /\/Type \/Page\b/.test(head))!.head;
  const [content, resources] = [referred(page, 'Contents')!.stream(), referred(page, 'Resources')!.head];
  const height = Number(/MediaBox \[0 0 \S+ ([\d.]+)/.exec(page)![1]) / POINTS_PER_MM;
  const alphabets = new Map<string, string[]>();
  const alphabetOf = (font: string): string[] => {
    const ranges = (): string[] =>
      referred(referred(resources, font)!.head, 'ToUnicode')!
        .stream()
        .match(/\[[^\]]*\]/g) ?? [];
    const letters = (): string[] =>
      Array.from(
        ranges()
          .join()
          .matchAll(/<([\da-f ]+)>/g),
        ([, hex]) => Buffer.from(hex!.replaceAll(' ', ''), 'hex').swap16().toString('utf16le'),
      );
    return alphabets.get(font) ?? alphabets.set(font, letters()).get(font)!;
  };
  const textOf = (span: string): string =>
    Array.from(span.matchAll(/\/(F\d+) \S+ Tf\n\[(.*)\] TJ/g), ([, font, shown]) =>
      (
        shown!
          .match(/(?<=<)[\da-f]+/g)!
          .join('')
          .match(/.{4}/g) ?? []
      )
        .map((glyph) => alphabetOf(font!)[parseInt(glyph, 16)])
        .join(''),
    ).join('');
  return {
    strokes: Array.from(content.matchAll(/^(\S+) (\S+) m\n(?:.* [lc]\n)+S$/gm), ([, x, y]): Vec2 => [
      Number(x),
      height - Number(y),
    ]),
    texts: Array.from(content.matchAll(/\/Span BMC\n([^]*?)EMC/g), ([, span]) => textOf(span!)),
  };
}

/** One page at true size, with the letters that it uses embedded. */
export const PDF: SheetFormat = {
  async encode({ paper: [width, height], title, figures }) {
    const info = { Title: title, Creator: 'dsh-solidworks' };
    const pdf = new PDFDocument({
      size: [width * POINTS_PER_MM, height * POINTS_PER_MM],
      margin: 0,
      info,
      font: runsOf('A')[0]!.face.path(),
    });
    pdf.scale(POINTS_PER_MM).lineJoin('round');
    let pen: string | undefined;
    for (const mark of figures.flatMap(({ marks }) => marks)) {
      if (mark.kind === 'text') write(pdf, mark, height);
      else if (mark.kind === 'fill') pdf.path(`${pathOf(polyline(mark.points), height)}Z`).fill();
      else {
        const { width: thickness, dashes } = PENS[mark.pen];
        if (pen !== mark.pen)
          pdf
            .lineWidth(thickness)
            .lineCap(dashes.length > 0 ? 'butt' : 'round')
            .addContent(`[${dashes.join(' ')}] 0 d`);
        pdf.path(pathOf(mark.curve, height)).stroke();
        pen = mark.pen;
      }
    }
    pdf.end();
    return buffer(pdf);
  },
  decode,
};
