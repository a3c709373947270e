import type { Vec2 } from '../core/vector.ts';
import {
  cross2,
  dot2,
  gap,
  minus,
  moved,
  pointAt,
  polar,
  TURN,
  type Arc,
  type Bounds,
  type Line,
} from '../plan/contour.ts';
import type { Stretch } from '../model/sheet/outline.ts';

export type { Bounds };
export type Curve = Stretch;

export const line = (from: Vec2, to: Vec2): Line => ({ kind: 'line', from, to });

export const polyline = (points: Vec2[]): Curve => ({ kind: 'polyline', from: points[0]!, to: points.at(-1)!, points });

export const arc = (center: Vec2, radius: number, start = 0, sweep = TURN): Arc => ({
  kind: 'arc',
  from: polar(center, radius, start),
  to: polar(center, radius, start + sweep),
  center,
  radius,
  sweep,
});

export const rectangle = ({ min, max }: Bounds): Curve => polyline([min, [max[0], min[1]], max, [min[0], max[1]], min]);

/** An arc's chords span five degrees at most. */
export function pointsOf(curve: Curve): Vec2[] {
  if (curve.kind !== 'arc') return curve.kind === 'line' ? [curve.from, curve.to] : curve.points;
  const steps = Math.ceil((Math.abs(curve.sweep) * 72) / TURN) + 1;
  return Array.from({ length: steps + 1 }, (_, step) => pointAt(curve, step / steps));
}

export const chordsOf = (curve: Curve): Line[] =>
  pointsOf(curve).flatMap((to, index, all) => (index > 0 ? line(all[index - 1]!, to) : []));

/** Scaled about the origin, and then shifted. */
export function placedCurve(curve: Curve, factor: number, shift: Vec2): Curve {
  const at = (point: Vec2): Vec2 => moved(shift, point, factor);
  const ends = { from: at(curve.from), to: at(curve.to) };
  if (curve.kind === 'arc') return { ...curve, ...ends, center: at(curve.center), radius: curve.radius * factor };
  return curve.kind === 'line' ? { ...curve, ...ends } : { ...curve, ...ends, points: curve.points.map(at) };
}

export function boundsAround(points: readonly Vec2[]): Bounds {
  const extreme = (pick: (a: number, b: number) => number, start: number): Vec2 =>
    points.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])], [start, start]);
  return { min: extreme(Math.min, Infinity), max: extreme(Math.max, -Infinity) };
}

export const united = (all: Bounds[]): Bounds => boundsAround(all.flatMap(({ min, max }) => [min, max]));
export const middleOf = ({ min, max }: Bounds): Vec2 => [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2];
export const sizeOf = ({ min, max }: Bounds): Vec2 => minus(max, min);
export const grown = ({ min, max }: Bounds, by: number): Bounds => ({
  min: moved(min, [1, 1], -by),
  max: moved(max, [1, 1], by),
});
export const shifted = ({ min, max }: Bounds, by: Vec2): Bounds => ({ min: moved(min, by, 1), max: moved(max, by, 1) });

export const overlap = (a: Bounds, b: Bounds): boolean =>
  a.min[0] < b.max[0] && b.min[0] < a.max[0] && a.min[1] < b.max[1] && b.min[1] < a.max[1];

export const isInside = (inner: Bounds, outer: Bounds): boolean =>
  [0, 1].every((axis) => inner.min[axis]! >= outer.min[axis]! - 1e-6 && inner.max[axis]! <= outer.max[axis]! + 1e-6);

export function crossesBox({ from, to }: Line, { min, max }: Bounds): boolean {
  let [enter, leave] = [0, 1];
  for (const axis of [0, 1] as const) {
    const [a, b] = [min, max].map((corner) => (corner[axis] - from[axis]) / (to[axis] - from[axis] || 1e-12)) as [
      number,
      number,
    ];
    [enter, leave] = [Math.max(enter, Math.min(a, b)), Math.min(leave, Math.max(a, b))];
  }
  return enter < leave;
}

export function crosses(a: Line, b: Line): boolean {
  const parts = (one: Line, other: Line): boolean =>
    cross2(minus(one.to, one.from), minus(other.from, one.from)) *
      cross2(minus(one.to, one.from), minus(other.to, one.from)) <
    -1e-6;
  return parts(a, b) && parts(b, a);
}

/** What lies of a curve inside a circle. */
export function withinCircle(curve: Curve, center: Vec2, radius: number): Curve[] {
  if (pointsOf(curve).every((at) => gap(at, center) <= radius)) return [curve];
  const runs: Vec2[][] = [];
  for (const { from, to } of chordsOf(curve)) {
    const [way, arm] = [minus(to, from), minus(from, center)];
    const [a, b] = [dot2(way, way), dot2(way, arm)];
    const root = Math.sqrt(b * b - a * (dot2(arm, arm) - radius * radius));
    const [enter, leave] = [Math.max(0, (-b - root) / a), Math.min(1, (-b + root) / a)];
    if (!(enter < leave)) continue;
    const [start, end] = [moved(from, way, enter), moved(from, way, leave)];
    if (runs.length > 0 && gap(runs.at(-1)!.at(-1)!, start) < 1e-9) runs.at(-1)!.push(end);
    else runs.push([start, end]);
  }
  return runs.map((points) => (points.length === 2 ? line(points[0]!, points[1]!) : polyline(points)));
}
