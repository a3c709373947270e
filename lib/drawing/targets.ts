import { Failure } from '../core/failure.ts';
import { placedBy } from '../core/transform.ts';
import { add, boxAround, cross, dot, scale, subtract, type Vec3 } from '../core/vector.ts';
import { across, type Carrier } from '../model/carrier.ts';
import { locusOfCarrier, placedLocus, type Locus } from '../model/locus.ts';
import { selectEdges, selectFaces } from '../model/select.ts';
import type { Edge, Face } from '../model/topology.ts';
import type { Spot, Target } from '../plan/drawing/schema.ts';
import { Problem, quoted, suggestion } from '../plan/problem.ts';
import type { DrawnModel, DrawnPart } from './model.ts';

/** The faces or edges that a selector matches, in the frame of the whole. */
export interface Found {
  faces: Face[];
  /** The first match's. A free form has no `locus`. */
  carrier: Carrier;
  locus: Locus | undefined;
  /** Along the edges of all. */
  points: Vec3[];
  /** The same for each match by itself. */
  each: Omit<Found, 'each'>[];
}

export const isRound = (locus: Locus | undefined): locus is Locus =>
  locus !== undefined && !['plane', 'line', 'datum', 'point'].includes(locus.kind);

export function foundOn({ transform }: Pick<DrawnPart, 'transform'>, entities: (Face | Edge)[]): Found {
  const each = entities.map((entity) => {
    const isFace = 'surface' in entity;
    const carrier = isFace ? entity.surface() : entity.curve();
    const locus = locusOfCarrier(carrier, false);
    const points = (isFace ? entity.edges() : [entity])
      .flatMap((edge) => edge.points())
      .map((at) => placedBy(transform, at));
    return { faces: isFace ? [entity] : [], carrier, locus: locus && placedLocus(transform, locus), points };
  });
  return { ...each[0]!, faces: each.flatMap(({ faces }) => faces), points: each.flatMap(({ points }) => points), each };
}

function partNamed({ parts, isAssembly }: DrawnModel, path: string | undefined): DrawnPart {
  const found = parts.find((part) => part.path === path);
  if (found) return found;
  if (!isAssembly) throw new Problem('A part has no `component`.');
  const paths = parts.map((part) => part.path!);
  throw new Problem(
    path
      ? `No part has the path ${quoted(path)}.${suggestion(path, paths)}`
      : 'In an assembly, give the `component` that it is on.',
  );
}

export function find(model: DrawnModel, target: Target): Found {
  if ('extreme' in target) throw new Problem('This needs a `face` or an `edge`, not an `extreme`.');
  const part = partNamed(model, target.component);
  try {
    return foundOn(
      part,
      'face' in target ? selectFaces(part.topology, target.face) : selectEdges(part.topology, target.edge),
    );
  } catch (error) {
    throw error instanceof Failure ? new Problem(error.message) : error;
  }
}

/** The ends of a round thing's axis, as far as it reaches. */
export function axisOf({ locus, points }: Pick<Found, 'locus' | 'points'>): [Vec3, Vec3] {
  const { origin, direction, kind } = locus!;
  const levels = kind === 'sphere' ? [0] : points.map((at) => dot(subtract(at, origin), direction));
  return [add(origin, scale(direction, Math.min(...levels))), add(origin, scale(direction, Math.max(...levels)))];
}

/** A round thing's is on its axis. */
export function middleOfFound(found: Pick<Found, 'locus' | 'points'>): Vec3 {
  const ends = isRound(found.locus) ? axisOf(found) : Object.values(boxAround(found.points));
  return scale(add(ends[0], ends[1]), 0.5);
}

export const pointOf = (model: DrawnModel, spot: Spot): Vec3 =>
  'length' in spot ? spot : middleOfFound(find(model, spot).each[0]!);

/** The widest that it is about its axis. */
export const reachOf = ({ locus, points }: Pick<Found, 'locus' | 'points'>): number =>
  locus!.radius ??
  Math.max(...points.map((at) => Math.hypot(...across(subtract(at, locus!.origin), locus!.direction))));

/** How much of a turn about its axis some points cover, in radians: all but the widest gap between them. */
export function sweepOf({ origin, direction }: Locus, points: Vec3[]): number {
  const arms = points.map((at) => across(subtract(at, origin), direction));
  const angles = arms
    .map((arm) => Math.atan2(dot(cross(arms[0]!, arm), direction), dot(arms[0]!, arm)))
    .sort((a, b) => a - b);
  const widest = Math.max(...angles.map((angle, index) => (angles[index + 1] ?? angles[0]! + 2 * Math.PI) - angle));
  // An edge's points are an eighth of its length apart.
  return widest <= Math.PI / 4 + 1e-6 ? 2 * Math.PI : 2 * Math.PI - widest;
}
