import { compose, IDENTITY, rotation, translation, type Transform } from '../core/transform.ts';
import { radians, scale } from '../core/vector.ts';
import { holderOf, type AssemblyPlan } from '../plan/assembly/evaluate.ts';
import type { ComponentPlan } from '../plan/assembly/schema.ts';
import { axisVector } from '../plan/frame.ts';

/** Where a component stands before its mates move it. */
export const startOf = ({ rotate = [], at = [0, 0, 0] }: Pick<ComponentPlan, 'rotate' | 'at'>): Transform =>
  compose(
    translation(at),
    rotate.reduce(
      (turned, { about, angle }) => compose(rotation(scale(axisVector(about), radians(angle))), turned),
      IDENTITY,
    ),
  );

/** With nothing else to stand on, an assembly stands on its first component, as it does in SolidWorks. */
export function groundOf({ components, mates }: AssemblyPlan): ComponentPlan | undefined {
  const live = components.filter(({ suppressed }) => !suppressed);
  const isHeld =
    live.some(({ fixed }) => fixed) || mates.some(({ a, b }) => holderOf(a) === null || holderOf(b) === null);
  return isHeld ? undefined : live[0];
}
