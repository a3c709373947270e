import { dot, subtract, type Vec2, type Vec3 } from '../../core/vector.ts';
import { parallel, square } from '../../model/carrier.ts';
import { gap, type Arc } from '../../plan/contour.ts';
import type { Curve } from '../curves.ts';
import { mouthOf, type Hole, farEndOf } from '../holes.ts';
import { seen } from '../model.ts';
import type { View } from './view.ts';

type Looking = Pick<View, 'camera' | 'projection' | 'cutAt'>;

/** In millimetres of the model. */
export const NEAR = 0.01;

export const isNear = (a: number, b: number): boolean => Math.abs(a - b) < NEAR;

const indexes = new WeakMap<Curve[], Map<number, Arc[]>>();

/** The arcs about a point, of any radius. */
export function arcsAbout(curves: Curve[], center: Vec2): Arc[] {
  if (!indexes.has(curves)) {
    const index = new Map<number, Arc[]>();
    for (const curve of curves) {
      if (curve.kind === 'arc' && !index.get(Math.round(curve.center[0]))?.push(curve))
        index.set(Math.round(curve.center[0]), [curve]);
    }
    indexes.set(curves, index);
  }
  const near = [-1, 0, 1].flatMap((step) => indexes.get(curves)!.get(Math.round(center[0]) + step) ?? []);
  return near.filter((each) => gap(each.center, center) < NEAR);
}

/** Whether a section cuts along this axis. */
export const isCutAlong = ({ camera: { toViewer }, cutAt }: Looking, origin: Vec3, axis: Vec3): boolean =>
  square(axis, toViewer) && cutAt.some((at) => isNear(dot(subtract(origin, at), toViewer), 0));

export const endsOf = (hole: Hole): [Vec3, Vec3] => [hole.entry, farEndOf(hole)];

/** The circles that are drawn of a hole that is seen along its axis, the widest first. */
export function rimsOf({ camera, projection }: Looking, hole: Hole, lines: 'visible' | 'hidden' = 'visible'): Arc[] {
  if (!parallel(hole.axis, camera.toViewer)) return [];
  const fits = ({ radius }: Arc): boolean =>
    radius > hole.form.diameter / 2 - NEAR && radius < mouthOf(hole.form) + NEAR;
  return arcsAbout(projection[lines], seen(camera, hole.entry))
    .filter(fits)
    .sort((a, b) => b.radius - a.radius);
}

/** How a view shows a hole, if it does. */
export function sightOf(view: Looking, hole: Hole): 'end on' | 'cut' | 'hidden' | undefined {
  if (rimsOf(view, hole).length > 0) return 'end on';
  if (isCutAlong(view, hole.entry, hole.axis)) return 'cut';
  const isOutlined = square(hole.axis, view.camera.toViewer)
    ? view.projection.hidden.length > 0
    : rimsOf(view, hole, 'hidden').length > 0;
  return isOutlined ? 'hidden' : undefined;
}

/** Whether some of these points, which share a level along `axis`, lie along a visible line. */
export function showsLevel({ projection }: Looking, points: Vec2[], axis: 0 | 1): boolean {
  const [level, other] = [points[0]![axis], 1 - axis];
  const [low, high] = [Math.min, Math.max].map((pick) =>
    points.reduce((most, at) => pick(most, at[other]!), points[0]![other]!),
  ) as [number, number];
  return projection.visible.some(
    ({ kind, from, to }) =>
      kind === 'line' &&
      isNear(from[axis], level) &&
      isNear(to[axis], level) &&
      Math.min(high, Math.max(from[other]!, to[other]!)) - Math.max(low, Math.min(from[other]!, to[other]!)) > NEAR,
  );
}
