import type { Vec2, Vec3 } from '../../core/vector.ts';
import { square } from '../../model/carrier.ts';
import type { Side, Target } from '../../plan/drawing/schema.ts';
import { Problem } from '../../plan/problem.ts';
import { seen, type DrawnModel } from '../model.ts';
import { axisOf, find, isRound, type Found } from '../targets.ts';
import { isNear } from '../views/sight.ts';
import { farPointsOf, SIDES, type View } from '../views/view.ts';
import type { Station } from './measured.ts';

export const AXES = { horizontal: 0, vertical: 1 } as const;
export const ENDS: [Side, Side][] = [
  ['left', 'right'],
  ['bottom', 'top'],
];

export const directionOf = ({ camera }: Pick<View, 'camera'>, axis: 0 | 1): Vec3 =>
  axis === 0 ? camera.right : camera.up;

export function extremeOf(view: View, side: Side): Station {
  if (view.circle) throw new Problem('A detail has no extremes. Use faces or edges.');
  const axis = SIDES[side][0] === 0 ? 1 : 0;
  const level = (SIDES[side][axis] > 0 ? view.bounds.max : view.bounds.min)[axis];
  return { level, reach: farPointsOf(view.projection.visible).filter((at) => isNear(at[axis], level)) };
}

/** A round thing counts at its axis or its centre. Undefined if it has no one level that way. */
export function stationOn(
  found: Pick<Found, 'locus' | 'points'>,
  view: Pick<View, 'camera'>,
  axis: 0 | 1,
): Station | undefined {
  const { locus, points } = found;
  const isCentred = isRound(locus) && (locus.kind === 'sphere' || square(locus.direction, directionOf(view, axis)));
  const reach: Vec2[] = (isCentred ? axisOf(found) : points).map((at) => seen(view.camera, at));
  return reach.every((at) => isNear(at[axis], reach[0]![axis])) ? { level: reach[0]![axis], reach } : undefined;
}

/** Those at one level become one. */
export function distinctStations(stations: Station[]): Station[] {
  const levels: Station[] = [];
  for (const { level, reach } of stations.toSorted((a, b) => a.level - b.level)) {
    if (levels.length > 0 && isNear(levels.at(-1)!.level, level)) levels.at(-1)!.reach.push(...reach);
    else levels.push({ level, reach: [...reach] });
  }
  return levels;
}

/** One for each level at which a match lies. Undefined if a match has none. */
export function stationsOf(model: DrawnModel, view: View, target: Target, axis: 0 | 1): Station[] | undefined {
  if ('extreme' in target) return ENDS[axis]!.includes(target.extreme) ? [extremeOf(view, target.extreme)] : undefined;
  if (view.plan.type === 'flat_pattern')
    throw new Problem('A flat pattern takes `overall` dimensions and `extreme` ends only.');
  const stations = find(model, target).each.map((each) => stationOn(each, view, axis));
  return stations.includes(undefined) ? undefined : distinctStations(stations as Station[]);
}

export const askew = (view: View, axis: 0 | 1): Problem =>
  new Problem(
    `It has no one ${axis === 0 ? 'horizontal' : 'vertical'} position in view "${view.id}". Use a face that is seen edge-on, an edge or a round face.`,
  );
