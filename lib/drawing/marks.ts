import type { Vec2 } from '../core/vector.ts';
import { leftOf, moved, towards } from '../plan/contour.ts';
import { boundsAround, placedCurve, pointsOf, type Bounds, type Curve } from './curves.ts';
import { widthOf } from './fonts.ts';

/** Widths and dashes in millimetres, after ISO 128. */
export const PENS = {
  visible: { width: 0.5, dashes: [] },
  tangent: { width: 0.18, dashes: [] },
  hidden: { width: 0.25, dashes: [3, 1] },
  center: { width: 0.18, dashes: [8, 1, 1, 1] },
  hatch: { width: 0.18, dashes: [] },
  thin: { width: 0.25, dashes: [] },
  frame: { width: 0.7, dashes: [] },
} satisfies Record<string, { width: number; dashes: number[] }>;

export type Pen = keyof typeof PENS;

/** One line of text. `at` is where its baseline starts, and `height` is that of its capitals. Turned, it reads upwards. */
export interface Text {
  kind: 'text';
  text: string;
  at: Vec2;
  height: number;
  turned?: boolean;
}

export type Stroke = { kind: 'stroke'; pen: Pen; curve: Curve };

/** What is on paper, in millimetres, with y up. A fill is a triangle. */
export type Mark = Stroke | { kind: 'fill'; points: [Vec2, Vec2, Vec2] } | Text;

export const TEXT_HEIGHT = 3;
export const ARROW_LENGTH = 3;
const LINE_PITCH = 1.7;

export const stroke = (pen: Pen, curve: Curve): Stroke => ({ kind: 'stroke', pen, curve });

export function arrowhead(from: Vec2, tip: Vec2, length = ARROW_LENGTH): Mark {
  const way = towards(from, tip);
  const base = moved(tip, way, -length);
  return { kind: 'fill', points: [tip, moved(base, leftOf(way), length / 6), moved(base, leftOf(way), -length / 6)] };
}

/** `anchor` is the share of its width and of its height that lies to the left of `at`, and below it. */
export function label(text: string, at: Vec2, anchor: Vec2 = [0, 0], height = TEXT_HEIGHT, turned = false): Text {
  const [along, up] = [widthOf(text) * height, height];
  const start: Vec2 = turned
    ? [at[0] + (1 - anchor[0]) * up, at[1] - anchor[1] * along]
    : [at[0] - anchor[0] * along, at[1] - anchor[1] * up];
  return { kind: 'text', text, at: start, height, ...(turned && { turned }) };
}

/** Lines below each other. `at` and `anchor` are those of the first. */
export const paragraph = (lines: string[], at: Vec2, anchor: Vec2 = [0, 0], height = TEXT_HEIGHT): Text[] =>
  lines.map((text, row) => label(text, [at[0], at[1] - row * LINE_PITCH * height], anchor, height));

export const heightOfLines = (count: number, height: number): number => height * (1 + (count - 1) * LINE_PITCH);

export function boxOfText({ text, at: [x, y], height, turned }: Text): Bounds {
  const [length, below] = [widthOf(text) * height, 0.12 * height];
  return turned
    ? { min: [x - height, y], max: [x + below, y + length] }
    : { min: [x, y - below], max: [x + length, y + height] };
}

export const boundsOfMarks = (marks: readonly Mark[]): Bounds =>
  boundsAround(
    marks.flatMap((mark) =>
      mark.kind === 'text' ? Object.values(boxOfText(mark)) : mark.kind === 'fill' ? mark.points : pointsOf(mark.curve),
    ),
  );

export function shiftedMark(mark: Mark, by: Vec2): Mark {
  if (mark.kind === 'stroke') return { ...mark, curve: placedCurve(mark.curve, 1, by) };
  if (mark.kind === 'text') return { ...mark, at: moved(mark.at, by, 1) };
  return { ...mark, points: mark.points.map((point) => moved(point, by, 1)) as typeof mark.points };
}

/** What a CAD program needs to make a dimension of its own. */
export interface Gauging {
  type: 'horizontal' | 'vertical' | 'ordinate x' | 'ordinate y' | 'diameter' | 'radius' | 'angle';
  /** On paper. The two ends; a circle's centre and a point of it; or an angle's vertex and a point of each leg. */
  points: Vec2[];
  /** The text on either side of the figure. */
  prefix: string;
  suffix: string;
  /** A basic dimension stands in a frame. */
  isBasic?: boolean;
}

/** Marks that belong together. */
export interface Figure {
  /** A `trace` shows where another view is taken, and a `caption` names a view. */
  role: 'view' | 'guide' | 'trace' | 'caption' | 'dimension' | 'annotation' | 'frame';
  /** What the checks and the results call it. */
  name: string;
  view?: string;
  marks: Mark[];
  /** A dimension's, in millimetres of the model or in degrees. */
  value?: number;
  gauging?: Gauging;
}

export const textsOf = (marks: readonly Mark[]): Text[] => marks.filter((mark) => mark.kind === 'text');

export const shiftedFigure = ({ marks, gauging, ...rest }: Figure, by: Vec2): Figure => ({
  ...rest,
  marks: marks.map((mark) => shiftedMark(mark, by)),
  gauging: gauging && { ...gauging, points: gauging.points.map((point) => moved(point, by, 1)) },
});
