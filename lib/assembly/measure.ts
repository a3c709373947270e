import { placedBy } from '../core/transform.ts';
import { add, scale, type Box, type Vec3 } from '../core/vector.ts';
import { looseCount } from '../model/geometry.ts';
import { measurementsOf, type Measurements } from '../model/measurements.ts';
import type { Leaf, PartDefinition } from './structure.ts';

const NAMES_SHOWN = 20;

export type AssemblyMeasurements = Measurements & {
  /** While there are any, the mass is null and the centre is that of the volume. */
  without_material?: string[];
};

/** In grams. Null without a material. */
export const massOfPart = ({ geometry, material }: PartDefinition): number | null =>
  measurementsOf(geometry, material).mass_g;

export const lacksMaterial = ({ material, geometry }: PartDefinition): boolean => !material && geometry.bodies > 0;

/** The parts' figures added up, so material where two overlap counts twice, as it does on a balance. */
export function measureLeaves(leaves: readonly Leaf[], box: Box | null): AssemblyMeasurements {
  const total = (read: (part: PartDefinition) => number): number =>
    leaves.reduce((sum, { part }) => sum + read(part), 0);
  const bare = [...new Set(leaves.flatMap(({ part }) => (lacksMaterial(part) ? part.name : [])))];
  const weightOf = (part: PartDefinition): number => (bare.length > 0 ? part.geometry.volume : (massOfPart(part) ?? 0));
  const weight = total(weightOf);
  const moments = leaves.flatMap(({ part, transform }): Vec3[] =>
    part.geometry.center ? [scale(placedBy(transform, part.geometry.center), weightOf(part) / weight)] : [],
  );
  const geometry = {
    bodies: total(({ geometry }) => geometry.bodies),
    volume: total(({ geometry }) => geometry.volume),
    area: total(({ geometry }) => geometry.area),
    center: moments.length > 0 ? moments.reduce(add) : null,
    box,
    ...looseCount(total(({ geometry }) => geometry.surfaces ?? 0)),
  };
  return {
    ...measurementsOf(geometry, null),
    ...(bare.length > 0 ? { without_material: bare.slice(0, NAMES_SHOWN) } : weight > 0 && { mass_g: weight }),
  };
}
