import type { Vec2 } from '../../core/vector.ts';
import type { Side } from '../../plan/drawing/schema.ts';
import { line, polyline } from '../curves.ts';
import { textOf, type Measured, type Station } from '../dimensions/measured.ts';
import { ENDS } from '../dimensions/stations.ts';
import { widthOf } from '../fonts.ts';
import { arrowhead, ARROW_LENGTH, label, stroke, TEXT_HEIGHT, type Mark } from '../marks.ts';
import { OPPOSITE, SIDES } from '../views/view.ts';
import type { Board } from './board.ts';

type Span = Extract<Measured, { kind: 'span' }>;
type Ordinates = Extract<Measured, { kind: 'ordinates' }>;

/** In millimetres on paper: from the view to the first dimension line, and on to each further one. */
const FIRST = 9;
const PITCH = 7;
/** Past a cutting line's arrows. */
const PAST_A_TRACE = 14;
const GAP = 1;
const ORDINATE_PITCH = TEXT_HEIGHT + 1.6;

/** One side of a view. Places are given along it, and outwards from the view's box. */
class Margin {
  /** How far out it is taken. */
  depth: number;
  private readonly board: Board;
  private readonly axis: 0 | 1;
  private readonly sign: number;
  private readonly edge: number;

  constructor(board: Board, side: Side, depth: number) {
    this.board = board;
    this.depth = depth;
    this.axis = SIDES[side][0] === 0 ? 0 : 1;
    this.sign = SIDES[side][1 - this.axis]!;
    this.edge = (this.sign > 0 ? board.bounds.max : board.bounds.min)[1 - this.axis]!;
  }

  /** How far inside the box the station's nearest point lies. */
  insetOf = ({ reach }: Station): number =>
    reach.reduce(
      (least, at) => Math.min(least, this.sign * (this.edge - at[1 - this.axis]! * this.board.factor)),
      Infinity,
    );

  /** Each figure stands at the end of its own line, which is cranked where figures would crowd. */
  ordinates({ stations }: Ordinates): void {
    const { board, axis, sign } = this;
    const alongs = stations.map(({ level }) => level * board.factor);
    const spots = spreadOut(alongs, ORDINATE_PITCH);
    const crank = Math.min(14, 3 + Math.max(...spots.map((spot, index) => Math.abs(spot - alongs[index]!))) / 2);
    const [start, end] = [this.depth - 5, this.depth - 5 + crank + 2];
    stations.forEach((station, index) => {
      const [along, spot, from] = [alongs[index]!, spots[index]!, -this.insetOf(station)];
      const path = [
        this.at(along, from + GAP),
        this.at(along, start),
        this.at(spot, start + crank),
        this.at(spot, end),
      ];
      const outward = sign > 0 ? 0 : 1;
      const text = label(
        textOf(station.wording),
        this.at(spot, end + GAP),
        axis === 0 ? [0.5, outward] : [outward, 0.5],
        TEXT_HEIGHT,
        axis === 0,
      );
      const points = [this.at(alongs[0]!, -this.insetOf(stations[0]!)), this.at(along, from)];
      board.putDimension(station.wording, [stroke('thin', polyline(path))], text, {
        type: axis === 0 ? 'ordinate x' : 'ordinate y',
        points,
      });
    });
    this.depth = end + PITCH + Math.max(...stations.map(({ wording }) => widthOf(textOf(wording)) * TEXT_HEIGHT));
  }

  /** The shortest lie innermost. Each figure keeps clear of every extension line on this side. */
  spans(spans: Span[]): void {
    const { board } = this;
    const isAcross = board.isLevel && this.axis === 1;
    const extensions = spans.flatMap(({ ends }) => ends.map(({ level }) => level * board.factor));
    const tiers: { thickness: number; members: { span: Span; middle: number; reach: Vec2; ends: Vec2 }[] }[] = [];
    for (const span of spans.toSorted((a, b) => a.wording.value - b.wording.value)) {
      const ends = span.ends.map(({ level }) => level * board.factor).sort((a, b) => a - b) as unknown as Vec2;
      const width = widthOf(textOf(span.wording)) * TEXT_HEIGHT;
      const half = (isAcross ? TEXT_HEIGHT : width) / 2 + GAP;
      const middle = spotFor(ends, half, extensions, isAcross ? ARROW_LENGTH : 0);
      const overhang = isCramped(ends) ? ARROW_LENGTH + 2 : 0;
      const reach: Vec2 = [Math.min(ends[0] - overhang, middle - half), Math.max(ends[1] + overhang, middle + half)];
      const clashes = ({ members }: (typeof tiers)[number]): boolean =>
        members.some((each) => each.reach[0] < reach[1] - 1e-6 && reach[0] < each.reach[1] - 1e-6);
      const tier = (tiers[tiers.findLastIndex(clashes) + 1] ??= { thickness: PITCH, members: [] });
      tier.members.push({ span, middle, reach, ends });
      if (isAcross) tier.thickness = Math.max(tier.thickness, width + 3);
    }
    for (const { thickness, members } of tiers) {
      const out = this.depth + (thickness - PITCH) / 2;
      for (const { span, middle, reach, ends } of members) this.span(span, ends, reach, middle, out, isAcross);
      this.depth += thickness;
    }
  }

  private span(
    { ends: stations, wording }: Span,
    [low, high]: Vec2,
    reach: Vec2,
    middle: number,
    out: number,
    isAcross: boolean,
  ): void {
    const { board, axis } = this;
    const at = (along: number): Vec2 => this.at(along, out);
    const points = stations.map((station) => this.at(station.level * board.factor, -this.insetOf(station)));
    const extensions = stations.map((station) =>
      line(
        this.at(station.level * board.factor, GAP - this.insetOf(station)),
        this.at(station.level * board.factor, out + 2),
      ),
    );
    const inward = isCramped([low, high]) ? -1 : 1;
    const arrows = [arrowhead(at(low + inward), at(low)), arrowhead(at(high - inward), at(high))];
    const breaks = isAcross ? [middle - TEXT_HEIGHT / 2 - GAP, middle + TEXT_HEIGHT / 2 + GAP] : [];
    const stops = [reach[0], ...breaks, reach[1]];
    const runs = stops.flatMap((to, index) =>
      index % 2 === 1 && to - stops[index - 1]! > 0.1 ? line(at(stops[index - 1]!), at(to)) : [],
    );
    const [x, y] = at(middle);
    const lift = GAP + (wording.isBasic ? 0.5 : 0);
    const text = isAcross
      ? label(textOf(wording), [x, y], [0.5, 0.5])
      : axis === 0
        ? label(textOf(wording), [x, y + lift], [0.5, 0])
        : label(textOf(wording), [x - lift, y], [1, 0.5], TEXT_HEIGHT, true);
    const marks: Mark[] = [...[...extensions, ...runs].map((curve) => stroke('thin', curve)), ...arrows];
    board.putDimension(wording, marks, text, { type: axis === 0 ? 'horizontal' : 'vertical', points });
  }

  private at(along: number, out: number): Vec2 {
    const across = this.edge + this.sign * out;
    return this.axis === 0 ? [along, across] : [across, along];
  }
}

const isCramped = ([low, high]: Vec2): boolean => high - low < 2 * ARROW_LENGTH + 1;

/** The free place for a figure that is nearest to the middle, between the ends if it fits there. */
function spotFor([low, high]: Vec2, half: number, extensions: number[], arrows: number): number {
  const middle = (low + high) / 2;
  const isFree = (spot: number): boolean => extensions.every((each) => Math.abs(each - spot) >= half - 1e-6);
  const past = isCramped([low, high]) ? arrows : 0;
  const isInside = (spot: number): boolean => spot - half >= low + arrows - 1e-6 && spot + half <= high - arrows + 1e-6;
  const isOutside = (spot: number): boolean => spot + half <= low - past + 1e-6 || spot - half >= high + past - 1e-6;
  const spots = [
    middle,
    ...extensions.flatMap((each) => [each + half + arrows, each - half - arrows, each + half, each - half]),
  ].filter(isFree);
  const nearest = spots.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return nearest.find(isInside) ?? nearest.find(isOutside)!;
}

/** Ascending places, moved as little as will leave `pitch` between them. */
function spreadOut(places: number[], pitch: number): number[] {
  const runs: { sum: number; count: number }[] = [];
  places.forEach((place, index) => {
    let run = { sum: place - index * pitch, count: 1 };
    while (runs.length > 0 && runs.at(-1)!.sum / runs.at(-1)!.count > run.sum / run.count) {
      const { sum, count } = runs.pop()!;
      run = { sum: sum + run.sum, count: count + run.count };
    }
    runs.push(run);
  });
  return runs
    .flatMap(({ sum, count }) => Array<number>(count).fill(sum / count))
    .map((start, index) => start + index * pitch);
}

/** Places the linear dimensions round a view. `traced` are the sides at which a cutting line ends. */
export function placeLinear(board: Board, items: Measured[], traced: Side[]): void {
  for (const axis of [0, 1] as const) {
    const sides = ENDS[1 - axis]!;
    const margins = new Map(
      sides.map((side) => [side, new Margin(board, side, traced.includes(side) ? PAST_A_TRACE : FIRST)]),
    );
    const insetFrom = (side: Side, stations: Station[]): number =>
      stations.reduce((sum, station) => sum + margins.get(side)!.insetOf(station), 0);
    const nearer = (stations: Station[]): Side =>
      insetFrom(sides[1], stations) < insetFrom(sides[0], stations) - 1e-6 ? sides[1] : sides[0];
    const asked = ({ side }: Measured): Side | undefined => sides.find((each) => each === side);
    // A span's extension lines would run through the figures of ordinates, so the two keep to opposite sides.
    const taken: Side[] = [];
    for (const item of items) {
      if (item.kind !== 'ordinates' || item.axis !== axis) continue;
      taken.push(asked(item) ?? (taken[0] ? OPPOSITE[taken[0]] : nearer(item.stations)));
      margins.get(taken.at(-1)!)!.ordinates(item);
    }
    const spans = items.filter((item): item is Span => item.kind === 'span' && item.axis === axis);
    const sideOf = (span: Span): Side => asked(span) ?? (taken[0] ? OPPOSITE[taken[0]] : nearer(span.ends));
    for (const side of sides) margins.get(side)!.spans(spans.filter((span) => sideOf(span) === side));
  }
}
