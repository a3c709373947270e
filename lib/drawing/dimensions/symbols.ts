import type { Vec2 } from '../../core/vector.ts';
import { moved, TURN } from '../../plan/contour.ts';
import type { Characteristic, TolerancePlan } from '../../plan/drawing/schema.ts';
import { arc, line, placedCurve, polyline, rectangle, type Curve } from '../curves.ts';
import type { Figures } from '../figures.ts';
import { widthOf } from '../fonts.ts';
import { label, stroke, TEXT_HEIGHT, type Mark } from '../marks.ts';

/** ISO 7083 makes a frame twice as high as its letters. */
const CELL = 2 * TEXT_HEIGHT;

const path = (...parts: number[]): Curve =>
  polyline(parts.flatMap((x, index): Vec2[] => (index % 2 === 0 ? [[x, parts[index + 1]!]] : [])));
const ring = (radius: number): Curve => arc([0, 0], radius);
const runout = (x: number): Curve[] => [
  path(x - 0.45, -0.9, x + 0.45, 0.9),
  path(x - 0.05, 0.4, x + 0.45, 0.9, x + 0.35, 0.2),
];

/** Common fonts lack these, so they are drawn, in a square from -1 to 1. */
const SYMBOLS: Record<Characteristic, Curve[]> = {
  straightness: [path(-1, 0, 1, 0)],
  flatness: [path(-1.1, -0.55, 0.5, -0.55, 1.1, 0.55, -0.5, 0.55, -1.1, -0.55)],
  circularity: [ring(0.85)],
  cylindricity: [ring(0.55), path(-1.1, -0.8, -0.17, 0.8), path(0.17, -0.8, 1.1, 0.8)],
  line_profile: [arc([0, -0.5], 1, 0, TURN / 2)],
  surface_profile: [arc([0, -0.5], 1, 0, TURN / 2), path(-1, -0.5, 1, -0.5)],
  angularity: [path(1, -0.6, -1, -0.6, 0.9, 0.6)],
  perpendicularity: [path(-1, -0.8, 1, -0.8), path(0, -0.8, 0, 0.9)],
  parallelism: [path(-0.9, -0.9, 0, 0.9), path(0, -0.9, 0.9, 0.9)],
  position: [ring(0.6), path(-1, 0, 1, 0), path(0, -1, 0, 1)],
  concentricity: [ring(0.5), ring(0.9)],
  symmetry: [path(-1, 0, 1, 0), path(-0.55, 0.5, 0.55, 0.5), path(-0.55, -0.5, 0.55, -0.5)],
  runout: runout(0),
  total_runout: [...runout(-0.5), ...runout(0.5), path(-0.95, -0.9, 0.05, -0.9)],
};

/** Which tolerances stand alone, and which are about a datum. The rest may be either. */
export const OF_FORM: Characteristic[] = ['straightness', 'flatness', 'circularity', 'cylindricity'];
export const NEED_DATUM: Characteristic[] = [
  'angularity',
  'perpendicularity',
  'parallelism',
  'concentricity',
  'symmetry',
  'runout',
  'total_runout',
];

const cell = (left: number, width: number): Mark =>
  stroke('thin', rectangle({ min: [left, -CELL / 2], max: [left + width, CELL / 2] }));
const widthFor = (text: string): number => Math.max(CELL, widthOf(text) * TEXT_HEIGHT + 2.4);

export const datumSymbol = (letter: string): Mark[] => [
  cell(0, widthFor(letter)),
  label(letter, [widthFor(letter) / 2, 0], [0.5, 0.5]),
];

export function toleranceFrame(
  { type, tolerance, diameter, condition, datums = [] }: TolerancePlan,
  figures: Figures,
): Mark[] {
  const figure = (diameter ? 'Ø' : '') + figures.plain(tolerance);
  const marks = [
    cell(0, CELL + 1),
    ...SYMBOLS[type].map((curve) => stroke('thin', placedCurve(curve, 2.1, [(CELL + 1) / 2, 0]))),
  ];
  let left = CELL + 1;
  const width = widthFor(figure) + (condition ? 5 : 0);
  marks.push(cell(left, width), label(figure, [left + 1.2, 0], [0, 0.5]));
  if (condition) {
    const center = moved([left + width, 0], [-1, 0], 3.2);
    marks.push(stroke('thin', arc(center, 2.2)), label(condition === 'mmc' ? 'M' : 'L', center, [0.5, 0.5], 2));
  }
  left += width;
  for (const datum of datums) {
    marks.push(cell(left, widthFor(datum)), label(datum, [left + widthFor(datum) / 2, 0], [0.5, 0.5]));
    left += widthFor(datum);
  }
  return marks;
}

export const balloon = (item: number): Mark[] => [
  stroke('thin', arc([0, 0], item > 99 ? 5.5 : 4.5)),
  label(String(item), [0, 0], [0.5, 0.5]),
];

/** A cut cone and its end view. In first angle the end view lies by the wide end; in third, by the narrow one. */
export function projectionSymbol(angle: 'first' | 'third', [x, y]: Vec2): Mark[] {
  const [cone, circles] = angle === 'first' ? [x - 4, x + 4] : [x + 4, x - 4];
  const outline = path(
    cone - 2.8,
    y - 1.3,
    cone + 2.8,
    y - 2.6,
    cone + 2.8,
    y + 2.6,
    cone - 2.8,
    y + 1.3,
    cone - 2.8,
    y - 1.3,
  );
  const axes = [line([x - 8, y], [x + 8, y]), line([circles, y - 3.3], [circles, y + 3.3])];
  return [
    ...[outline, arc([circles, y], 2.6), arc([circles, y], 1.3)].map((curve) => stroke('thin', curve)),
    ...axes.map((curve) => stroke('tangent', curve)),
  ];
}
