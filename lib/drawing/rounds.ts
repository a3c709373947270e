import { isBoss } from '../model/convexity.ts';
import { groupFaces } from '../model/group.ts';
import type { Locus } from '../model/locus.ts';
import { cross, magnitude } from '../core/vector.ts';
import type { Edge, Face } from '../model/topology.ts';
import { holeGroupsOf } from './holes.ts';
import type { DrawnModel } from './model.ts';
import { foundOn, isRound, reachOf, sweepOf, type Found } from './targets.ts';

/** A round face that is no hole's bore, with the pieces that a kernel has split it into. */
export interface Round extends Found {
  locus: Locus;
  /** A torus' is that of its tube. */
  radius: number;
  isBoss: boolean;
  /** It goes most of the way round, and so has a diameter. */
  isFull: boolean;
  /** It is not just a rounded corner, so a drawing says where it is. */
  hasCentre: boolean;
}

export function isSmooth(edge: Edge): boolean {
  const [one, other = one] = edge.faces();
  const at = edge.points()[edge.points().length >> 1]!;
  return magnitude(cross(one!.normalAt(at), other!.normalAt(at))) < 0.02;
}

function roundOf(found: Found): Round {
  const { carrier, locus, points, faces } = found;
  const sweep = sweepOf(locus!, points);
  const sides = faces
    .flatMap((face: Face) => face.edges())
    .filter((edge) => edge.curve().kind === 'line' && edge.faces().some((face) => !faces.includes(face)));
  const isCorner = sweep < 0.85 * Math.PI && sides.filter(isSmooth).length >= Math.min(2, sides.length);
  const radius = carrier.kind === 'torus' ? carrier.minorRadius : reachOf(found);
  return {
    ...found,
    locus: locus!,
    radius,
    isBoss: isBoss(faces[0]!) === true,
    isFull: sweep > 1.2 * Math.PI,
    hasCentre: !isCorner,
  };
}

const known = new WeakMap<DrawnModel, Round[]>();

/** Of an assembly there are none, as it has no holes. */
export function roundsOf(model: DrawnModel): Round[] {
  if (known.has(model)) return known.get(model)!;
  const [part] = model.parts;
  const walls = new Set(holeGroupsOf(model).flatMap(({ holes }) => holes.flatMap(({ wall }) => wall)));
  const faces = model.isAssembly
    ? []
    : part!.topology.faces().filter((face) => !walls.has(face) && !['plane', 'other'].includes(face.surface().kind));
  const rounds = groupFaces(faces)
    .map((pieces) => foundOn(part!, pieces))
    .filter(({ locus, points }) => isRound(locus) && points.length > 0)
    .map(roundOf);
  return known.set(model, rounds).get(model)!;
}
