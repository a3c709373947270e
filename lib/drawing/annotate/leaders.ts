import type { Vec2 } from '../../core/vector.ts';
import { bearing, dot2, gap, leftOf, minus, moved, polar, spans, towards, TURN } from '../../plan/contour.ts';
import type { Side } from '../../plan/drawing/schema.ts';
import {
  arc,
  chordsOf,
  crossesBox,
  grown,
  line,
  middleOf,
  overlap,
  polyline,
  shifted,
  sizeOf,
  type Bounds,
} from '../curves.ts';
import { textOf, type Anchor, type Measured } from '../dimensions/measured.ts';
import {
  arrowhead,
  boundsOfMarks,
  boxOfText,
  label,
  paragraph,
  shiftedMark,
  stroke,
  TEXT_HEIGHT,
  type Mark,
} from '../marks.ts';
import { SIDES } from '../views/view.ts';
import type { Board } from './board.ts';

/** In millimetres on paper. */
const SHORTEST = 6;
const STEP = 3;
const LONGEST = 400;
const SHOULDER = 3;
const CLEARANCE = 1.2;

/** What each fault is worth, in millimetres of leader. */
const COSTS = { text: 1000, guide: 9, line: 1.5, inside: 45, side: 200, upright: 12 };

/** Off the axes, so that a leader is not taken for an edge. */
const SLANTS = [30, 45, 60, 15, 75]
  .flatMap((angle) => [angle, 180 - angle, 180 + angle, 360 - angle])
  .map((angle) => (angle * TURN) / 360);

interface Ray {
  tip: Vec2;
  way: Vec2;
  center?: Vec2;
}

/** A leader meets an arc squarely, and a line at no grazing angle. A datum's stands square on it. */
function raysFrom({ paper, factor }: Board, anchor: Anchor, isDatum: boolean): Ray[] {
  if (!('center' in anchor)) {
    const { at, normal } = anchor;
    const ways = isDatum
      ? normal
        ? [normal, moved([0, 0], normal, -1)]
        : Object.values(SIDES)
      : SLANTS.map((angle) => polar([0, 0], 1, angle));
    return ways.filter((way) => !normal || Math.abs(dot2(way, normal)) > 0.45).map((way) => ({ tip: paper(at), way }));
  }
  const [center, radius] = [paper(anchor.center), anchor.radius * factor];
  const onIt = SLANTS.filter((angle) => spans(anchor, angle));
  const angles = onIt.length > 0 ? onIt : [bearing(anchor.center, anchor.from) + anchor.sweep / 2];
  return angles.flatMap((angle) => {
    const [tip, way] = [polar(center, radius, angle), polar([0, 0], 1, angle)];
    const outward = { tip, way, center };
    return Math.abs(anchor.sweep) > 0.7 * TURN ? [outward] : [outward, { ...outward, way: moved([0, 0], way, -1) }];
  });
}

/** The cheapest place for a box at the end of a leader. `attach` says where the box goes for a given elbow. */
function bestPlace(
  board: Board,
  rays: Ray[],
  side: Side | undefined,
  attach: (elbow: Vec2, way: Vec2) => Bounds,
): { ray: Ray; elbow: Vec2 } {
  let best = { cost: Infinity, ray: rays[0]!, elbow: moved(rays[0]!.tip, rays[0]!.way, LONGEST) };
  for (const ray of rays) {
    const bias =
      (side && dot2(SIDES[side], ray.way) < 0.45 ? COSTS.side : 0) +
      (Math.abs(ray.way[0] * ray.way[1]) < 0.3 ? COSTS.upright : 0);
    for (let length = SHORTEST; length < LONGEST && length + bias < best.cost; length += STEP) {
      const elbow = moved(ray.tip, ray.way, length);
      const box = attach(elbow, ray.way);
      if (!board.space.isFree(box, CLEARANCE)) continue;
      const { texts, guides, lines } = board.space.crossedBy(line(moved(ray.tip, ray.way, 0.3), elbow));
      const isInside = overlap(box, board.bounds);
      const cost =
        length +
        bias +
        texts * COSTS.text +
        guides * COSTS.guide +
        Math.min(lines, 12) * COSTS.line +
        (isInside ? COSTS.inside : 0);
      if (cost < best.cost) best = { cost, ray, elbow };
      if (!isInside) break;
    }
  }
  return best;
}

export function placeLeader(
  board: Board,
  { anchors, lines, gauge, value, isDimension, side }: Extract<Measured, { kind: 'leader' }>,
): void {
  const written = (elbow: Vec2, way: Vec2): { end: Vec2; texts: Mark[] } => {
    const sense = way[0] < 0 ? -1 : 1;
    const end = moved(elbow, [sense, 0], SHOULDER);
    const left = sense > 0 ? end[0] + 1 : end[0] - 1 - width;
    return { end, texts: paragraph(lines, [left, end[1]], [0, 0.5]) };
  };
  const block = boundsOfMarks(paragraph(lines, [0, 0], [0, 0.5]));
  const [width] = sizeOf(block);
  const boxAt = (elbow: Vec2, way: Vec2): Bounds => {
    const box = shifted(block, [way[0] < 0 ? elbow[0] - SHOULDER - 1 - width : elbow[0] + SHOULDER + 1, elbow[1]]);
    return { min: [Math.min(box.min[0], elbow[0]), box.min[1]], max: [Math.max(box.max[0], elbow[0]), box.max[1]] };
  };
  const { ray, elbow } = bestPlace(
    board,
    anchors.flatMap((anchor) => raysFrom(board, anchor, false)),
    side,
    boxAt,
  );
  const { end, texts } = written(elbow, ray.way);
  const marks = [stroke('thin', polyline([ray.tip, elbow, end])), arrowhead(elbow, ray.tip), ...texts];
  const { prefix = '', suffix = '' } = gauge?.wording ?? {};
  // A hole's leader may end on its counterbore, but its figure is the bore's.
  const radius = ((gauge?.wording.value ?? 0) * board.factor) / (gauge?.type === 'diameter' ? 2 : 1);
  const points = ray.center && [ray.center, moved(ray.center, towards(ray.center, ray.tip), radius)];
  const gauging = gauge && points && { type: gauge.type, points, prefix, suffix };
  board.put({
    role: isDimension ? 'dimension' : 'annotation',
    name: lines.join(', '),
    marks,
    value: gauge?.wording.value ?? value,
    gauging,
  });
}

function tipOf(kind: 'arrow' | 'dot' | 'datum', { tip, way }: Ray): Mark {
  if (kind === 'datum')
    return {
      kind: 'fill',
      points: [moved(tip, way, 2.6), moved(tip, leftOf(way), 1.5), moved(tip, leftOf(way), -1.5)],
    };
  return kind === 'dot' ? stroke('frame', arc(tip, 0.35)) : arrowhead(moved(tip, way, 1), tip);
}

export function placeSymbol(
  board: Board,
  { anchors, marks, name, tip, side }: Extract<Measured, { kind: 'symbol' }>,
): void {
  const own = boundsOfMarks(marks);
  const [half, isBalloon] = [moved([0, 0], sizeOf(own), 0.5), name.startsWith('balloon')];
  /** From the elbow to the symbol's middle. A frame is entered at the middle of an end, by way of a shoulder. */
  const offsetOf = (way: Vec2): Vec2 => {
    if (isBalloon) return moved([0, 0], way, half[0]);
    if (tip === 'datum') return moved([0, 0], way, Math.min(half[0] / Math.abs(way[0]), half[1] / Math.abs(way[1])));
    return [Math.sign(way[0]) * (half[0] + SHOULDER), 0];
  };
  const shiftOf = (elbow: Vec2, way: Vec2): Vec2 => minus(moved(elbow, offsetOf(way), 1), middleOf(own));
  const rays = anchors.flatMap((anchor) => raysFrom(board, anchor, tip === 'datum'));
  const { ray, elbow } = bestPlace(board, rays, side, (at, way) =>
    grown(shifted(own, shiftOf(at, way)), tip === 'datum' || isBalloon ? 0 : 1),
  );
  const path =
    isBalloon || tip === 'datum'
      ? [ray.tip, elbow]
      : [ray.tip, elbow, moved(elbow, [Math.sign(ray.way[0]), 0], SHOULDER)];
  const shift = shiftOf(elbow, ray.way);
  board.put({
    role: 'annotation',
    name,
    marks: [stroke('thin', polyline(path)), tipOf(tip, ray), ...marks.map((mark) => shiftedMark(mark, shift))],
  });
  board.space.reserve(shifted(own, shift));
}

/** A letter in the nearest free place to a point, by preference the way that it looks. */
export function letterNear(board: Board, text: string, at: Vec2, way: Vec2, height: number): Mark {
  const turns = [0, 1, -1, 2, -2, 3, -3].map((step) => bearing([0, 0], way) + (step * TURN) / 10);
  for (let reach = height; ; reach += 1.5) {
    const free = turns
      .map((angle) => label(text, polar(at, reach, angle), [0.5, 0.5], height))
      .find((each) => board.space.isFree(boxOfText(each), 0.8));
    if (free) return free;
  }
}

/** The smallest arc whose figure is in the clear, and which runs through no other. */
export function placeAngle(
  board: Board,
  { vertex: corner, legs, wording }: Extract<Measured, { kind: 'angle' }>,
): void {
  const [vertex, ends] = [board.paper(corner), legs.map(board.paper) as [Vec2, Vec2]];
  const start = bearing(vertex, ends[0]);
  const sweep =
    (Math.sign(dot2(leftOf(towards(vertex, ends[0])), towards(vertex, ends[1]))) * wording.value * TURN) / 360;
  const shortest = Math.max(8, Math.max(...ends.map((end) => gap(vertex, end))) - 6);
  const drawn = (
    radius: number,
    share: number,
  ): { lines: ReturnType<typeof line>[]; text: ReturnType<typeof label>; bow: ReturnType<typeof arc> } => {
    const way = polar([0, 0], 1, start + share * sweep);
    const lines = ends.flatMap((end) =>
      gap(vertex, end) < radius
        ? line(moved(end, towards(vertex, end), 1), moved(vertex, towards(vertex, end), radius + 2))
        : [],
    );
    const text = label(
      textOf(wording),
      moved(vertex, way, radius + 2.5),
      [0.5 - way[0] / 2, 0.5 - way[1] / 2],
      TEXT_HEIGHT,
    );
    return { lines, text, bow: arc(vertex, radius, start, sweep) };
  };
  const tries = Array.from({ length: 60 }, (_, step) => shortest + 2.5 * step).flatMap((radius) =>
    [0.5, 0.5 + (1.2 + 9 / radius / Math.abs(sweep)) / 2, 0.5 - (1.2 + 9 / radius / Math.abs(sweep)) / 2].map((share) =>
      drawn(radius, share),
    ),
  );
  const isClear = ({ lines, text, bow }: (typeof tries)[number]): boolean =>
    board.space.isFree(boxOfText(text), 0.8) &&
    [...lines, ...chordsOf(bow)].every(
      (each) => !crossesBox(each, grown(boxOfText(text), 0.3)) && board.space.crossedBy(each).texts === 0,
    );
  const { lines, text, bow } = tries.find(isClear) ?? tries[0]!;
  const lean = (Math.abs(sweep) * bow.radius > 7 ? 1 : -1) * Math.sign(sweep) * (1.5 / bow.radius);
  const arrows = [
    arrowhead(polar(vertex, bow.radius, start + lean), bow.from),
    arrowhead(polar(vertex, bow.radius, start + sweep - lean), bow.to),
  ];
  board.putDimension(wording, [...[...lines, bow].map((curve) => stroke('thin', curve)), ...arrows], text, {
    type: 'angle',
    points: [vertex, ...ends],
  });
}
