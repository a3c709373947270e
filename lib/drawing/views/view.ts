import type { Vec2, Vec3 } from '../../core/vector.ts';
import { scale } from '../../core/vector.ts';
import type { Camera } from '../../picture/camera.ts';
import { extremesOf } from '../../plan/contour.ts';
import type { Side, ViewPlan } from '../../plan/drawing/schema.ts';
import { boundsAround, pointsOf, type Bounds, type Curve } from '../curves.ts';
import type { Cut, Projection } from '../model.ts';

/** A view in millimetres of the model, before it has a scale or a place. */
export interface View {
  id: string;
  plan: Exclude<ViewPlan, { type: 'broken_out' }>;
  camera: Camera;
  parent?: View;
  /** The side of its parent from which it looks, if it lines up with that. */
  from?: Side;
  /** The letter of a section, a detail or an auxiliary view. */
  letter?: string;
  cut?: Cut;
  /** A point of each plane that a section cuts along. */
  cutAt: Vec3[];
  /** In its parent: a section's cutting line, or the place that an auxiliary view's arrow points at. */
  trace?: Vec2[];
  /** A detail's circle, in its parent and in itself alike. */
  circle?: { center: Vec2; radius: number };
  /** Where it is broken out, and how deep behind the middle of the model. */
  openings: { outline: Vec2[]; level: number }[];
  projection: Projection;
  bounds: Bounds;
}

export const SIDES: Record<Side, Vec2> = { top: [0, 1], bottom: [0, -1], left: [-1, 0], right: [1, 0] };
export const OPPOSITE: Record<Side, Side> = { top: 'bottom', bottom: 'top', left: 'right', right: 'left' };

/** The camera that looks from one side of another. It keeps the axis that the two share on paper. */
export function cameraFrom({ right, up, toViewer }: Camera, side: Side): Camera {
  const [across, upward] = SIDES[side];
  return across === 0
    ? { right, up: scale(toViewer, -upward), toViewer: scale(up, upward) }
    : { right: scale(toViewer, -across), up, toViewer: scale(right, across) };
}

/** With the furthest points of its arcs. */
export const farPointsOf = (curves: Curve[]): Vec2[] =>
  curves.flatMap((curve) => (curve.kind === 'arc' ? extremesOf(curve, ...Object.values(SIDES)) : pointsOf(curve)));

export const boundsOfCurves = (curves: Curve[]): Bounds => boundsAround(farPointsOf(curves));
