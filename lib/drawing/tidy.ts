import type { Vec2 } from '../core/vector.ts';
import { bearing, cross2, dot2, gap, leftOf, moved, towards, TURN, wrapped } from '../plan/contour.ts';
import { arc, line, type Curve } from './curves.ts';
import type { Projection } from './model.ts';

type Span = [number, number];

/** A line or a circle, and the stretches of it that are drawn. */
interface Track {
  spans: Span[];
  curveOf(span: Span): Curve;
}

const SLACK = 0.004;
/** Off the round numbers that models are made of, so that noise does not decide the rounding. */
const cell = (value: number, size = SLACK): number => Math.round(value / size + 0.137);

function trackOf(curve: Curve): [key: string, Track] {
  if (curve.kind === 'polyline') {
    const ends = [curve.from, curve.to].map((at) => at.map((each) => cell(each)).join()).sort();
    const length = curve.points.reduce((sum, at, index) => sum + gap(at, curve.points[index - 1] ?? at), 0);
    return [`${ends} ${cell(length, 0.05)}`, { spans: [[0, 1]], curveOf: () => curve }];
  }
  if (curve.kind === 'arc') {
    const { center, radius, sweep } = curve;
    const start = wrapped(bearing(center, sweep > 0 ? curve.from : curve.to)) * radius;
    const [end, round] = [start + Math.abs(sweep) * radius, TURN * radius];
    const spans: Span[] =
      end > round
        ? [
            [start, round],
            [0, end - round],
          ]
        : [[start, end]];
    return [
      [...center, radius].map((each) => cell(each)).join(),
      { spans, curveOf: ([a, b]) => arc(center, radius, a / radius, (b - a) / radius) },
    ];
  }
  const forward = dot2(towards(curve.from, curve.to), [1, 0.0137]) > 0;
  const way: Vec2 = forward ? towards(curve.from, curve.to) : towards(curve.to, curve.from);
  const offset = cross2(way, curve.from);
  const at = (along: number): Vec2 => moved(moved([0, 0], leftOf(way), offset), way, along);
  const span = [curve.from, curve.to].map((end) => dot2(end, way)).sort((a, b) => a - b) as Span;
  return [
    `${way.map((each) => cell(each, 1e-4))} ${cell(offset)} line`,
    { spans: [span], curveOf: ([a, b]) => line(at(a), at(b)) },
  ];
}

function merged(spans: Span[]): Span[] {
  const runs: Span[] = [];
  for (const [from, to] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = runs.at(-1);
    if (last && from <= last[1] + SLACK) last[1] = Math.max(last[1], to);
    else runs.push([from, to]);
  }
  return runs;
}

const without = (spans: Span[], [from, to]: Span): Span[] =>
  spans
    .flatMap(([a, b]): Span[] => [
      [a, Math.min(b, from)],
      [Math.max(a, to), b],
    ])
    .filter(([a, b]) => b - a > SLACK);

/** Each stretch is drawn once, in the first kind of line that claims it. Dashes on top of each other would read as a solid line. */
export function tidied(projection: Projection): Projection {
  const drawn = new Map<string, Span[]>();
  const claim = (curves: Curve[]): Curve[] => {
    const tracks = new Map<string, Track>();
    for (const [key, track] of curves.map(trackOf))
      if (!tracks.get(key)?.spans.push(...track.spans)) tracks.set(key, track);
    return [...tracks].flatMap(([key, { spans, curveOf }]) => {
      const earlier = drawn.get(key) ?? [];
      const own = earlier.reduce(without, merged(spans));
      drawn.set(key, [...earlier, ...own]);
      return own.map(curveOf);
    });
  };
  const [visible, tangent, hidden] = [claim(projection.visible), claim(projection.tangent), claim(projection.hidden)];
  return { ...projection, visible, tangent, hidden };
}
