import type { Vec3 } from '../core/vector.ts';
import { INERTIA_CONVENTION, inertiaOf, measureBodies, type Inertia } from './bodies/measure.ts';
import { inOrder } from './bodies/names.ts';
import type { Part } from './part.ts';

export interface MassQuery {
  /** In g/mm³. Null without a material. */
  density: number | null;
  inertia: boolean;
  /** The first body to list. */
  offset: number;
}

const BODIES_IN_A_PAGE = 30;

function inertiaFields({ tensor_mm5, principal_moments_mm5, principal_axes }: Inertia, density: number | null): object {
  const weighed = (row: Vec3): number[] => row.map((term) => term * (density ?? 1));
  const unit = density === null ? 'mm5' : 'g_mm2';
  return {
    [`tensor_${unit}`]: tensor_mm5.map(weighed),
    [`principal_moments_${unit}`]: weighed(principal_moments_mm5),
    principal_axes,
  };
}

export const wholeInertia = (inertia: Inertia, density: number | null): object => ({
  ...inertiaFields(inertia, density),
  convention: INERTIA_CONVENTION,
});

/** What `mass_properties` gives beyond the figures of the whole: inertia, and each of several bodies. */
export function massDetails(part: Pick<Part, 'solids'>, { density, inertia, offset }: MassQuery): object {
  const solids = inOrder(part.solids());
  const end = offset + BODIES_IN_A_PAGE;
  const whole = inertia ? inertiaOf(part) : null;
  const eachBody = (): object[] =>
    measureBodies({ solids: () => solids.slice(offset, end) }).map(({ inertia: own, ...figures }) => ({
      ...figures,
      mass_g: density && density * figures.volume_mm3,
      ...(inertia && { inertia: inertiaFields(own, density) }),
    }));
  const notes = [
    whole && density === null && 'With no material, inertia is at unit density: multiply by g/mm³ for g·mm².',
    solids.length > end && `For the next bodies, give \`offset: ${end}\`.`,
  ];
  return {
    ...(whole && { inertia: wholeInertia(whole, density) }),
    ...(solids.length > 1 && { per_body: eachBody() }),
    notes: notes.filter(Boolean),
  };
}
