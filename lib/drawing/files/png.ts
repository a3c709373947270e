import type { Vec2 } from '../../core/vector.ts';
import { Canvas } from '../../picture/canvas.ts';
import { encodePng } from '../../picture/png.ts';
import { gap, moved } from '../../plan/contour.ts';
import type { Color } from '../../plan/settings.ts';
import { chordsOf } from '../curves.ts';
import { EM, runsOf, widthOf } from '../fonts.ts';
import { PENS, type Stroke, type Text } from '../marks.ts';
import type { Sheet } from '../sheet/compose.ts';

const [WHITE, BLACK]: [Color, Color] = [
  [255, 255, 255],
  [0, 0, 0],
];

/** What the rings enclose, by the non-zero rule. */
function fill(canvas: Canvas, rings: Vec2[][]): void {
  const rows = new Map<number, [x: number, sense: number][]>();
  for (const [[x0, y0], [x1, y1]] of rings.flatMap((ring) =>
    ring.map((at, index) => [ring.at(index - 1)!, at] as const),
  )) {
    for (let row = Math.ceil(Math.min(y0, y1) - 0.5); row + 0.5 < Math.max(y0, y1); row++) {
      const crossing: [number, number] = [x0 + ((row + 0.5 - y0) / (y1 - y0)) * (x1 - x0), Math.sign(y1 - y0)];
      if (!rows.get(row)?.push(crossing)) rows.set(row, [crossing]);
    }
  }
  for (const [row, crossings] of rows) {
    let winding = 0;
    crossings
      .sort(([a], [b]) => a - b)
      .forEach(([x, sense], index) => {
        if ((winding += sense) === 0 || row < 0) return;
        for (
          let column = Math.max(0, Math.round(x));
          column < Math.min(canvas.width, Math.round(crossings[index + 1]?.[0] ?? x));
          column++
        )
          canvas.paint(row * canvas.width + column, BLACK);
      });
  }
}

/** At this size two chords do for a curve. */
function outlinesOf({ text, at, height, turned }: Text): Vec2[][] {
  const rings: Vec2[][] = [];
  let start = 0;
  for (const character of text) {
    const font = runsOf(character)[0]!.face.font();
    const place = (x: number, y: number): Vec2 => {
      const [along, up] = [start + (x * EM) / font.unitsPerEm, (y * EM) / font.unitsPerEm];
      return moved(at, turned ? [-up, along] : [along, up], height);
    };
    for (const command of font.charToGlyph(character).path.commands) {
      if (command.type === 'M') rings.push([]);
      if (command.type === 'Q')
        rings
          .at(-1)!
          .push(
            moved(
              moved([0, 0], moved(rings.at(-1)!.at(-1)!, place(command.x, command.y), 1), 0.25),
              place(command.x1, command.y1),
              0.5,
            ),
          );
      if (command.type !== 'Z') rings.at(-1)!.push(place(command.x, command.y));
    }
    start += widthOf(character);
  }
  return rings;
}

function draw(canvas: Canvas, { pen, curve }: Stroke, pixel: (at: Vec2) => Vec2, factor: number): void {
  const { width, dashes } = PENS[pen] as { width: number; dashes: number[] };
  const period = dashes.reduce((sum, each) => sum + each, 0);
  const isInked = (along: number): boolean => {
    let left = along % period;
    return dashes.findIndex((each) => (left -= each) < 0) % 2 === 0;
  };
  let run = 0;
  for (const { from, to } of chordsOf(curve)) {
    const [start, length] = [run, gap(from, to)];
    canvas.stroke(
      pixel(from),
      pixel(to),
      { colour: BLACK, width: Math.max(1.3, width * factor) },
      period ? (_x, _y, t): boolean => isInked(start + t * length) : undefined,
    );
    run += length;
  }
}

/** A picture of the sheet, `width` pixels wide. */
export function pictureOfSheet({ paper, figures }: Sheet, width: number): Uint8Array {
  const [height, factor] = [Math.round((width * paper[1]) / paper[0]), (2 * width) / paper[0]];
  const [large, small] = [new Canvas(2 * width, 2 * height, WHITE), new Canvas(width, height, WHITE)];
  const pixel = ([x, y]: Vec2): Vec2 => [x * factor, (paper[1] - y) * factor];
  for (const mark of figures.flatMap(({ marks }) => marks)) {
    if (mark.kind === 'stroke') draw(large, mark, pixel, factor);
    else
      fill(
        large,
        (mark.kind === 'fill' ? [mark.points] : outlinesOf(mark)).map((ring) => ring.map(pixel)),
      );
  }
  small.pasteHalved(large, 0, 0);
  return encodePng(small);
}
