import type { Vec2 } from '../../core/vector.ts';
import { dot2, gap, moved, polar, towards } from '../../plan/contour.ts';
import type { Side } from '../../plan/drawing/schema.ts';
import { arc, line, middleOf, placedCurve, polyline, united } from '../curves.ts';
import type { Measured } from '../dimensions/measured.ts';
import { arrowhead, boundsOfMarks, paragraph, stroke, type Mark } from '../marks.ts';
import { seen, type DrawnModel } from '../model.ts';
import { guidesOf, outlineOf } from '../views/ink.ts';
import { SIDES, type View } from '../views/view.ts';
import { Board } from './board.ts';
import { letterNear, placeAngle, placeLeader, placeSymbol } from './leaders.ts';
import { placeLinear } from './linear.ts';

const LETTER_HEIGHT = 4.5;
const CAPTION_HEIGHT = 3.5;
/** On paper: how far a cutting line runs past the view, and the length of its thick ends and its arrows. */
const OVERRUN = 7;
const THICK = 5;
const ARROW = 7;

/** A mark in the parent, and the places where its letter goes. */
interface Trace {
  marks: Mark[];
  letters: { at: Vec2; way: Vec2 }[];
  /** The sides of the view that it sticks out of. */
  sides: Side[];
}

const sideTowards = (way: Vec2): Side =>
  (Object.keys(SIDES) as Side[]).reduce((a, b) => (dot2(SIDES[b], way) > dot2(SIDES[a], way) ? b : a));

function cuttingLine(board: Board, child: View): Trace {
  const inner = child.trace!.map(board.paper);
  const outward = [towards(inner[1]!, inner[0]!), towards(inner.at(-2)!, inner.at(-1)!)];
  const path = [
    moved(inner[0]!, outward[0]!, OVERRUN),
    ...inner.slice(1, -1),
    moved(inner.at(-1)!, outward[1]!, OVERRUN),
  ];
  const sight = moved([0, 0], seen(board.view.camera, child.camera.toViewer), -1);
  const thick = path.flatMap((at, index) =>
    [path[index - 1], path[index + 1]].flatMap((next) =>
      next ? stroke('frame', line(at, moved(at, towards(at, next), Math.min(THICK, gap(at, next) / 3)))) : [],
    ),
  );
  // An end that runs along the line of sight, as one of a half section does, has no arrow.
  const arrows = [path[0]!, path.at(-1)!].flatMap((end, index) => {
    const square: Vec2 = [-outward[index]![1], outward[index]![0]];
    const isTurned = index === 1 && child.plan.type === 'section' && child.plan.style === 'aligned';
    const hand = dot2([outward[0]![1], -outward[0]![0]], sight);
    const way = isTurned ? moved([0, 0], square, Math.sign(hand)) : sight;
    const tip = moved(end, outward[index]!, -1.5);
    return Math.abs(dot2(way, outward[index]!)) > 0.9 ? [] : { tip, tail: moved(tip, way, -ARROW), way };
  });
  return {
    marks: [
      stroke('center', polyline(path)),
      ...thick,
      ...arrows.flatMap(({ tip, tail }) => [stroke('thin', line(tail, tip)), arrowhead(tail, tip, 4)]),
    ],
    letters: arrows.map(({ tail, way }) => ({ at: tail, way: moved([0, 0], way, -1) })),
    sides: outward.map(sideTowards),
  };
}

function traceOf(board: Board, child: View): Trace {
  if (child.plan.type === 'section') return cuttingLine(board, child);
  if (child.circle) {
    const [center, radius] = [board.paper(child.circle.center), child.circle.radius * board.factor];
    return {
      marks: [stroke('thin', arc(center, radius))],
      letters: [{ at: polar(center, radius, Math.PI / 4), way: [0.7, 0.7] }],
      sides: [],
    };
  }
  const way = towards([0, 0], seen(board.view.camera, child.camera.toViewer));
  let tip = moved(board.paper(child.trace![0]!), way, 4);
  const shaft = (): ReturnType<typeof line> => line(tip, moved(tip, way, 10));
  while (board.space.crossedBy(shaft()).lines > 0) tip = moved(tip, way, 2);
  return {
    marks: [stroke('thin', shaft()), arrowhead(shaft().to, tip, 4)],
    letters: [{ at: shaft().to, way }],
    sides: [sideTowards(way)],
  };
}

export const scaleText = (factor: number): string =>
  factor >= 1 ? `${+factor.toFixed(3)}:1` : `1:${+(1 / factor).toFixed(3)}`;

function captionOf({ plan, letter }: View, factor: number, sheetFactor: number): string[] {
  const names: Partial<Record<View['plan']['type'], string>> = {
    section: `SECTION ${letter}-${letter}`,
    detail: `DETAIL ${letter}`,
    auxiliary: `VIEW ${letter}`,
    flat_pattern: 'FLAT PATTERN',
  };
  return [names[plan.type] ?? [], factor === sheetFactor ? [] : `SCALE ${scaleText(factor)}`].flat();
}

export interface Setting {
  model: DrawnModel;
  views: View[];
  items: [View, Measured][];
  isLevel: boolean;
}

/** A view with all that belongs to it, each piece clear of those before it. */
export function annotate(
  { model, views, items: all, isLevel }: Setting,
  view: View,
  factor: number,
  sheetFactor: number,
): Board {
  const board = new Board(view, factor, isLevel);
  const items = all.flatMap(([owner, item]) => (owner === view ? item : []));
  board.put({ role: 'view', name: view.id, marks: outlineOf(view, factor) });
  const circles = items.flatMap((item) =>
    item.kind === 'guide' ? stroke('center', placedCurve(item.circle, factor, [0, 0])) : [],
  );
  board.put({
    role: 'guide',
    name: `the centre lines of ${view.id}`,
    marks: [...guidesOf(model, view, factor), ...circles],
  });
  const children = views.filter(({ parent, letter }) => parent === view && letter);
  const traces = children.map((child) => ({ ...traceOf(board, child), letter: child.letter! }));
  for (const { marks, letter } of traces) board.put({ role: 'trace', name: `the mark of view ${letter}`, marks });
  placeLinear(
    board,
    items,
    traces.flatMap(({ sides }) => sides),
  );
  for (const { letters, letter } of traces)
    for (const { at, way } of letters)
      board.put({
        role: 'trace',
        name: `the letter ${letter}`,
        marks: [letterNear(board, letter, at, way, LETTER_HEIGHT)],
      });
  for (const item of items) if (item.kind === 'angle') placeAngle(board, item);
  for (const item of items) {
    if (item.kind === 'leader') placeLeader(board, item);
    if (item.kind === 'symbol') placeSymbol(board, item);
  }
  const caption = captionOf(view, factor, sheetFactor);
  const { min } = united(
    board.figures.map(({ marks }) => boundsOfMarks(marks)).filter(({ min }) => Number.isFinite(min[0])),
  );
  if (caption.length > 0)
    board.put({
      role: 'caption',
      name: caption[0]!,
      marks: paragraph(caption, [middleOf(board.bounds)[0], min[1] - 4], [0.5, 1], CAPTION_HEIGHT),
    });
  return board;
}
