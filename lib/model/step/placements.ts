import { compose, IDENTITY, inverse, type Transform } from '../../core/transform.ts';
import { cross, dot, magnitude, scale, subtract, unit, type Vec3 } from '../../core/vector.ts';
import { instancesIn, type Instance, type Value } from './exchange.ts';

const PREFIXES: Record<string, number> = {
  KILO: 1e3,
  HECTO: 100,
  DECA: 10,
  DECI: 0.1,
  CENTI: 0.01,
  MILLI: 1e-3,
  MICRO: 1e-6,
  NANO: 1e-9,
};

export const itemsOf = (representation: Instance): Instance[] => representation.list(1, 'REPRESENTATION');

function millimetresIn(length: Instance | undefined, depth = 0): number {
  if (!length || depth > 8) return 1;
  if (length.types.includes('SI_UNIT')) return 1000 * (PREFIXES[String(length.fields('SI_UNIT').at(-2))] ?? 1);
  const measure = length.at(1, 'CONVERSION_BASED_UNIT');
  const factor = Number(measure?.fields('MEASURE_WITH_UNIT')[0] ?? 1);
  return factor * millimetresIn(measure?.at(1, 'MEASURE_WITH_UNIT'), depth + 1);
}

/** Each representation states its own unit of length. In millimetres. */
export function unitOf(representation: Instance | undefined): number {
  const units = representation?.at(2, 'REPRESENTATION')?.list(0, 'GLOBAL_UNIT_ASSIGNED_CONTEXT');
  return millimetresIn(units?.find(({ types }) => types.includes('LENGTH_UNIT')));
}

function vectorOf(value: Value): Vec3 | undefined {
  const numbers = instancesIn(value)[0]?.fields()[1];
  return Array.isArray(numbers) ? [Number(numbers[0]), Number(numbers[1]), Number(numbers[2] ?? 0)] : undefined;
}

/** As ISO 10303-42 builds axes: x is the first of its candidates that does not lie along z, made square to it. */
function frameOf(origin: Value, axis: Value, reference: Value, millimetres: number): Transform {
  const z = unit(vectorOf(axis) ?? IDENTITY.z);
  const across = [vectorOf(reference) ?? IDENTITY.x, IDENTITY.x, IDENTITY.y]
    .map((each) => subtract(each, scale(z, dot(each, z))))
    .find((each) => magnitude(each) > 1e-9);
  const x = unit(across ?? IDENTITY.x);
  return { x, y: cross(z, x), z, origin: scale(vectorOf(origin) ?? IDENTITY.origin, millimetres) };
}

/** A placement or an operator. Undefined for one that scales or mirrors, or whose numbers are damaged. */
export function transformOf(item: Instance | undefined, millimetres: number): Transform | undefined {
  const isSound = (found: Transform): boolean => Object.values(found).flat().every(Number.isFinite);
  if (item?.type === 'AXIS2_PLACEMENT_3D') {
    const [, origin, axis, reference] = item.fields();
    return [frameOf(origin, axis, reference, millimetres)].find(isSound);
  }
  if (item?.type !== 'CARTESIAN_TRANSFORMATION_OPERATOR_3D') return undefined;
  const [x, y, origin, factor = 1, z] = item.fields().slice(-5);
  const frame = frameOf(origin, z, x, millimetres);
  const isRigid = Math.abs(Number(factor) - 1) < 1e-9 && dot(vectorOf(y) ?? frame.y, frame.y) > 0;
  return isRigid && isSound(frame) ? frame : undefined;
}

/** What takes a frame of the component to a frame of its assembly. */
export const between = (from: Transform | undefined, to: Transform | undefined): Transform | undefined =>
  from && to && compose(to, inverse(from));
