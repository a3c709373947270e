import { Failure } from '../core/failure.ts';
import {
  cross,
  degrees,
  distance,
  dot,
  gapBetween,
  magnitude,
  subtract,
  unit,
  type Box,
  type Vec3,
} from '../core/vector.ts';
import type { Gauged, GaugeEnds } from '../plan/looking.ts';
import { across, parallel, square, type Carrier } from './carrier.ts';
import { carrierFields } from './describe.ts';
import { EDGES, FACES, type Family } from './family.ts';
import type { Filters } from './match.ts';
import { select } from './select.ts';
import { rounded } from './show.ts';
import type { Entity, Topology } from './topology.ts';

/** A carrier boiled down to what angles and centre distances go by. */
type Datum = { at: Vec3; round?: true } & ({ is: 'point'; normal?: Vec3 } | { is: 'line' | 'plane'; way: Vec3 });

interface Target {
  /** A point has none. */
  entities: Entity[];
  /** Several matches have one only if they all share it. */
  datum?: Datum;
  fields: Record<string, unknown>;
}

/** Each pair that the boxes cannot rule out costs a search, or a round trip. */
const MOST_PAIRS = 250_000;

const exact = (point: Vec3): number[] => point.map(rounded);
const shownAngle = (angle: number): number => rounded(degrees(angle));

function datumOf(carrier: Carrier): Datum | undefined {
  switch (carrier.kind) {
    case 'plane':
      return { is: 'plane', at: carrier.origin, way: carrier.normal };
    case 'line':
      return { is: 'line', at: carrier.origin, way: carrier.direction };
    case 'cylinder':
      return { is: 'line', at: carrier.origin, way: carrier.axis, round: true };
    case 'cone':
      return { is: 'line', at: carrier.apex, way: carrier.axis, round: true };
    case 'circle':
    case 'torus':
      return { is: 'point', at: carrier.center, normal: carrier.axis, round: true };
    case 'sphere':
      return { is: 'point', at: carrier.center, round: true };
    case 'other':
      return undefined;
  }
}

function sizeFields(carrier: Carrier): object {
  if (carrier.kind === 'cone') return { included_angle: shownAngle(2 * carrier.halfAngle) };
  const center = 'center' in carrier && { center_mm: exact(carrier.center) };
  return { ...('radius' in carrier && { diameter_mm: rounded(2 * carrier.radius) }), ...center };
}

function chosen<E extends Entity>(topology: Topology, family: Family<E>, selector: Filters[]): Target {
  const matches = select(topology, family, selector);
  const entities = matches.flat();
  const first = entities[0]!;
  const carrier = family.carrier(first);
  const shared = entities.every((entity) => family.sameCarrier(first, entity));
  const extent = entities.reduce((sum, entity) => sum + family.extent(entity), 0);
  return {
    entities,
    datum: shared ? datumOf(carrier) : undefined,
    fields: {
      [`${family.noun}s`]: matches.length,
      ...(shared && { kind: carrier.kind, ...carrierFields(carrier), ...sizeFields(carrier) }),
      [family.extentField]: rounded(extent),
    },
  };
}

function targetOf(topology: Topology, gauged: Gauged): Target {
  if ('face' in gauged) return chosen(topology, FACES, gauged.face);
  if ('edge' in gauged) return chosen(topology, EDGES, gauged.edge);
  return { entities: [], datum: { is: 'point', at: gauged }, fields: { point_mm: exact(gauged) } };
}

type Piece = Entity | Vec3;

const isEntity = (piece: Piece): piece is Entity => 'bounds' in piece;
const boxOf = (piece: Piece): Box => (isEntity(piece) ? piece.bounds() : { min: piece, max: piece });

function closestOf(a: Piece, b: Piece): [Vec3, Vec3] {
  if (isEntity(a)) return isEntity(b) ? a.closestPoints(b) : [a.closestPoint(b), b];
  return [a, isEntity(b) ? b.closestPoint(a) : b];
}

/** The nearest two points. Boxes rule most pairs out before an exact distance is asked for. */
function closest(from: Target, to: Target): [Vec3, Vec3] {
  const piecesOf = ({ entities, datum }: Target): Piece[] => (entities.length > 0 ? entities : [datum!.at]);
  const [ones, others] = [piecesOf(from), piecesOf(to)];
  const taken = new Set(ones);
  if (to.entities.some((entity) => taken.has(entity)))
    throw new Failure('REFERENCE_AMBIGUOUS', '`from` and `to` match one and the same face or edge.');
  if (ones.length * others.length > MOST_PAIRS)
    throw new Failure('REFERENCE_AMBIGUOUS', `${ones.length} against ${others.length} are too many to measure.`);
  const pairs = ones.flatMap((a) => others.map((b) => ({ a, b, atLeast: gapBetween(boxOf(a), boxOf(b)) })));
  let best: [Vec3, Vec3] | undefined;
  for (const { a, b, atLeast } of pairs.sort((p, q) => p.atLeast - q.atLeast)) {
    if (best && atLeast >= distance(...best)) break;
    const points = closestOf(a, b);
    if (!best || distance(...points) < distance(...best)) best = points;
  }
  return best!;
}

/** From 0 to 90, since lines have no sense. A circle counts as its plane. */
function angleFields(a: Datum, b: Datum): object {
  const [one, other] = [a, b].map((datum) => (datum.is === 'point' ? datum.normal : datum.way));
  if (!one || !other) return {};
  const [sine, cosine] = [magnitude(cross(one, other)), dot(one, other)];
  const acute = Math.atan2(sine, Math.abs(cosine));
  return {
    angle: shownAngle((a.is === 'line') === (b.is === 'line') ? acute : Math.PI / 2 - acute),
    ...(a.is === 'plane' && b.is === 'plane' && { normals_angle: shownAngle(Math.atan2(sine, cosine)) }),
  };
}

/** Between unbounded points, lines and planes; nothing where a plane cuts the other. */
function separation(a: Datum, b: Datum): number | undefined {
  const order = ['point', 'line', 'plane'];
  if (order.indexOf(a.is) > order.indexOf(b.is)) return separation(b, a);
  const offset = subtract(a.at, b.at);
  if (b.is === 'point') return magnitude(offset);
  if (b.is === 'plane') {
    const runsAlong = a.is === 'point' || (a.is === 'line' ? square : parallel)(a.way, b.way);
    return runsAlong ? Math.abs(dot(offset, b.way)) : undefined;
  }
  if (a.is === 'point' || parallel(a.way, b.way)) return magnitude(across(offset, b.way));
  return Math.abs(dot(offset, unit(cross(a.way, b.way))));
}

function datumFields(a: Datum, b: Datum): object {
  const round = [a, b].filter((datum) => datum.round);
  const hasAxis = round.some(({ is }) => is === 'line');
  // Between flat and straight things it is what a drawing would give: square to them, however far they reach.
  const name = round.length === 0 ? 'normal' : hasAxis ? 'axis' : 'center';
  const apart = name === 'normal' && a.is === 'point' && b.is === 'point' ? undefined : separation(a, b);
  return { ...angleFields(a, b), ...(apart !== undefined && { [`${name}_distance_mm`]: rounded(apart) }) };
}

/** The size of one thing, or how two lie to each other. */
export function gauge(topology: Topology, query: GaugeEnds): Record<string, unknown> {
  const from = targetOf(topology, query.from);
  if (!query.to) {
    if (from.entities.length > 0) return { from: from.fields };
    throw new Failure('INVALID_ARGUMENTS', 'A point has no size.', { next: 'Give `to` as well.' });
  }
  const to = targetOf(topology, query.to);
  const [here, there] = closest(from, to);
  return {
    distance_mm: rounded(distance(here, there)),
    components_mm: exact(subtract(there, here)),
    ...(from.datum && to.datum && datumFields(from.datum, to.datum)),
    from: { ...from.fields, point_mm: exact(here) },
    to: { ...to.fields, point_mm: exact(there) },
  };
}
