import type { Vec2 } from '../../core/vector.ts';
import { xmlText } from '../../core/xml.ts';
import { polyline } from '../curves.ts';
import { EM } from '../fonts.ts';
import { PENS, type Figure, type Mark } from '../marks.ts';
import { figure, type SheetFormat } from './format.ts';
import { pathOf } from './path.ts';

function elementOf(mark: Mark, height: number): string {
  if (mark.kind === 'fill') return `<path d="${pathOf(polyline(mark.points), height)}Z"/>`;
  if (mark.kind === 'stroke') {
    const { width, dashes } = PENS[mark.pen];
    const dashed = dashes.length > 0 ? ` stroke-dasharray="${dashes.join(' ')}" stroke-linecap="butt"` : '';
    return `<path class="${mark.pen}" d="${pathOf(mark.curve, height)}" fill="none" stroke="#000" stroke-width="${width}"${dashed}/>`;
  }
  const [x, y] = [figure(mark.at[0]), figure(height - mark.at[1])];
  const turn = mark.turned ? ` transform="rotate(-90 ${x} ${y})"` : '';
  return `<text x="${x}" y="${y}" font-size="${figure(mark.height * EM)}"${turn}>${xmlText(mark.text)}</text>`;
}

function groupOf({ role, view, marks }: Figure, height: number): string {
  const named = view === undefined ? '' : ` data-view="${xmlText(view)}"`;
  return [`<g class="${role}"${named}>`, ...marks.map((mark) => elementOf(mark, height)), '</g>'].join('\n');
}

/** In millimetres. Verdana is as wide as DejaVu Sans, for machines that lack that. */
export const SVG: SheetFormat = {
  async encode({ paper: [width, height], title, figures }) {
    const fonts = "'DejaVu Sans', Verdana, 'Noto Sans SC', 'Microsoft YaHei', sans-serif";
    const lines = [
      '<?xml version="1.0" encoding="UTF-8"?>',
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}" font-family="${fonts}" stroke-linecap="round" stroke-linejoin="round" style="font-kerning:none">`,
      `<title>${xmlText(title)}</title>`,
      `<rect width="${width}" height="${height}" fill="#fff"/>`,
      ...figures.map((each) => groupOf(each, height)),
      '</svg>\n',
    ];
    return Buffer.from(lines.join('\n'));
  },
  decode(bytes) {
    const text = bytes.toString();
    const height = Number(/height="([\d.]+)mm"/.exec(text)?.[1]);
    const plain = (escaped: string): string =>
      escaped.replace(/&#(\d+);/g, (_, code: string) => String.fromCharCode(Number(code)));
    return {
      strokes: Array.from(text.matchAll(/<path class="\w+" d="M(\S+) ([-\d.]+)/g), ([, x, y]): Vec2 => [
        Number(x),
        height - Number(y),
      ]),
      texts: Array.from(text.matchAll(/<text [^>]*>([^<]*)<\/text>/g), ([, content]) => plain(content!)),
    };
  },
};
