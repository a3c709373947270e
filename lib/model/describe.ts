import { add, scale, subtract, type Box, type Vec3 } from '../core/vector.ts';
import { axisVector, headingVector } from '../plan/frame.ts';
import { heading } from '../plan/selector.ts';
import { parallel, sameDirection, type Carrier } from './carrier.ts';
import type { Family } from './family.ts';
import { AXES, levelOf, lineOf, match, radiusOf, type Filters } from './match.ts';
import { brief } from './show.ts';
import type { Entity, Topology } from './topology.ts';

type Item = Record<string, unknown>;

export const briefPoint = (point: Vec3): [number, number, number] => [
  brief(point[0]),
  brief(point[1]),
  brief(point[2]),
];
export const axisName = (vector: Vec3): Filters['parallel'] => AXES.find((name) => parallel(vector, axisVector(name)));
export const headingName = (vector: Vec3): Filters['facing'] =>
  heading.options.find((name) => sameDirection(vector, headingVector(name)));

function boundsOf(pieces: Entity[]): Box {
  const boxes = pieces.map((piece) => piece.bounds());
  const corner = (side: 'min' | 'max'): Vec3 => {
    const along = (axis: number): number => Math[side](...boxes.map((box) => box[side][axis]!));
    return [along(0), along(1), along(2)];
  };
  return { min: corner('min'), max: corner('max') };
}

export function carrierFields(carrier: Carrier): Item {
  const axis = (vector: Vec3): unknown => axisName(vector) ?? briefPoint(vector);
  switch (carrier.kind) {
    case 'plane':
      return { normal: headingName(carrier.normal) ?? briefPoint(carrier.normal) };
    case 'line':
      return { axis: axis(carrier.direction) };
    case 'cylinder':
    case 'circle':
      return { axis: axis(carrier.axis), radius_mm: brief(carrier.radius) };
    case 'cone':
      return { axis: axis(carrier.axis) };
    case 'torus':
      return { axis: axis(carrier.axis), radius_mm: brief(carrier.minorRadius) };
    case 'sphere':
      return { radius_mm: brief(carrier.radius) };
    case 'other':
      return {};
  }
}

function shapeFilters(carrier: Carrier): Filters {
  const facing = carrier.kind === 'plane' && headingName(carrier.normal);
  if (facing) return { facing };
  const radius = radiusOf(carrier);
  if (radius !== undefined) return { radius: brief(radius) };
  const line = lineOf(carrier);
  const along = line && axisName(line);
  return along ? { parallel: along } : { kind: carrier.kind };
}

/** Selectors that may match just these pieces. Those without coordinates come first: they outlive a change of size. */
export function* attempts(pieces: Entity[], carrier: Carrier, of: string | undefined): Generator<Filters> {
  const base: Filters = { ...(of !== undefined && { of }), ...shapeFilters(carrier) };
  yield base;
  const box = boundsOf(pieces);
  const levels = AXES.flatMap((name, axis) => {
    const level = levelOf(box, axis);
    return level === undefined ? [] : [[name, brief(level)] as const];
  });
  if (levels.length > 0) {
    for (let choice = 0; choice < 2 ** levels.length; choice++) {
      const extremes = levels.map(([name], index) => [name, (choice >> index) & 1 ? 'min' : 'max']);
      yield { ...base, at: Object.fromEntries(extremes) };
    }
    yield { ...base, at: Object.fromEntries(levels) };
  }
  // The middle of the box can be as close to a neighbour, or to every point of a circle; the second probe is neither.
  const { min, max } = pieces[0]!.bounds();
  const size = subtract(max, min);
  const middle = add(min, scale(size, 0.5));
  yield { ...base, near: briefPoint(middle) };
  const aside = add(middle, [size[0] * 0.13, size[1] * 0.07, size[2] * 0.03]);
  yield { ...base, near: briefPoint(pieces[0]!.closestPoint(aside)) };
}

/** Lengths carry their unit, so that the selector means the same in a plan in inches. */
export function withUnits(value: unknown): unknown {
  if (typeof value === 'number') return value === 0 ? 0 : `${value} mm`;
  if (Array.isArray(value)) return value.map(withUnits);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, withUnits(field)]));
}

export function selectorFor<E extends Entity>(
  topology: Topology,
  family: Family<E>,
  pieces: E[],
  of?: string,
): unknown {
  for (const filters of attempts(pieces, family.carrier(pieces[0]!), of)) {
    const { matches } = match(topology, family, filters);
    if (matches.length === 1 && matches[0]!.some((piece) => pieces.includes(piece))) return withUnits(filters);
  }
  return undefined;
}

/** One face or edge for a reader, with a selector that was tried and matches it alone. */
export function describe<E extends Entity>(topology: Topology, family: Family<E>, pieces: E[]): Item {
  const carrier = family.carrier(pieces[0]!);
  const { min, max } = boundsOf(pieces);
  const of = [...new Set(pieces.flatMap(family.makers))];
  const selector = selectorFor(topology, family, pieces, of[0]);
  return {
    kind: carrier.kind,
    ...carrierFields(carrier),
    [family.extentField]: Number(pieces.reduce((sum, piece) => sum + family.extent(piece), 0).toPrecision(7)),
    box_mm: [briefPoint(min), briefPoint(max)],
    of,
    ...(selector !== undefined && { selector }),
  };
}
