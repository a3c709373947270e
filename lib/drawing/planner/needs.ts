import { degrees, dot, type Vec3 } from '../../core/vector.ts';
import { across, parallel, sameLength, square } from '../../model/carrier.ts';
import { axisName } from '../../model/describe.ts';
import { groupFaces } from '../../model/group.ts';
import type { Edge, Face } from '../../model/topology.ts';
import { axisVector } from '../../plan/frame.ts';
import { AXIS_NAMES } from '../checks/coverage.ts';
import { holeGroupsOf, mouthOf, type HoleGroup } from '../holes.ts';
import { memosOn, signatureOf } from '../memos.ts';
import type { DrawnModel } from '../model.ts';
import { isSmooth, roundsOf, type Round } from '../rounds.ts';
import { axisOf, foundOn, type Found } from '../targets.ts';
import { isNear } from '../views/sight.ts';

export type Piece = Omit<Found, 'each'>;

/** Something that a drawing has to say about a part. */
export type Need =
  | { kind: 'hole'; group: HoleGroup }
  | { kind: 'diameter' | 'radius' | 'chamfer' | 'slope'; pieces: Piece[] }
  /** Where flat faces, or the axes of round ones, lie along one of the model's axes. */
  | { kind: 'level'; axis: Vec3; level: number; pieces: Piece[] }
  /** Where a slanting face ends. */
  | { kind: 'corner'; edge: Edge; piece: Piece };

/** As a share of the part's size. */
const LARGEST_CHAMFER = 0.12;
/** A feature with more levels than this along one axis is left to the model. */
const MOST_LEVELS = 40;

function grouped<T>(items: T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item), (_, value) =>
      typeof value === 'number' ? Math.round(value * 200) : value,
    );
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Whether a face is a piece of a hole that its callout tells of: a counterbore, a countersink or a floor. */
function holeFacesOf(model: DrawnModel): Set<Face> {
  const faces = new Set<Face>();
  for (const { holes, form } of holeGroupsOf(model)) {
    for (const { wall, entry, axis } of holes) {
      const isWithin = (face: Face): boolean =>
        face
          .edges()
          .every((edge) =>
            edge
              .points()
              .every(
                (at) =>
                  Math.hypot(...across([at[0] - entry[0], at[1] - entry[1], at[2] - entry[2]], axis)) <
                  Math.max(mouthOf(form), mouthOf({ ...form, ...form.exit })) + 0.01,
              ),
          );
      const reached = new Set(wall);
      // A stepped bore is dimensioned step by step.
      for (const face of form.profile ? [] : reached)
        for (const next of face.edges().flatMap((edge) => edge.faces()))
          if (!reached.has(next) && isWithin(next)) reached.add(next);
      for (const face of reached) faces.add(face);
    }
  }
  return faces;
}

const spanAlong = ({ points }: Piece, axis: Vec3): number => {
  const levels = points.map((at) => dot(at, axis));
  return Math.max(...levels) - Math.min(...levels);
};

function chamferOf(piece: Piece, size: number): number | undefined {
  const { carrier, locus } = piece;
  const isCone = carrier.kind === 'cone' && isNear(degrees(carrier.halfAngle), 45) && axisName(locus!.direction);
  const legs =
    carrier.kind === 'plane'
      ? AXIS_NAMES.map(axisVector).filter((axis) => isNear(Math.abs(dot(axis, carrier.normal)), Math.SQRT1_2))
      : [];
  const leg = isCone ? spanAlong(piece, locus!.direction) : legs.length === 2 ? spanAlong(piece, legs[0]!) : Infinity;
  return leg < LARGEST_CHAMFER * size ? leg : undefined;
}

function levelsOf(pieces: Piece[], freeForms: Set<string | undefined>): { levels: Need[]; isWhole: boolean } {
  const all = pieces.flatMap((piece) => {
    const { kind, origin, direction } = piece.locus!;
    const axes = AXIS_NAMES.map(axisVector).filter((axis) =>
      kind === 'plane'
        ? parallel(axis, direction)
        : kind === 'sphere' || (axisName(direction) && square(axis, direction)),
    );
    return axes.map((axis) => ({ axis, level: dot(origin, axis), piece }));
  });
  const crowded = grouped(all, ({ piece }) => piece.faces[0]!.makers()[0]).flatMap((own) => {
    // Of lettering, only the depth is given.
    const most = own.length > 8 && freeForms.has(own[0]!.piece.faces[0]!.makers()[0]) ? 1 : MOST_LEVELS;
    return grouped(own, ({ axis }) => axis).filter((along) => grouped(along, ({ level }) => level).length > most);
  });
  const makers = new Set(all.map(({ piece }) => piece.faces[0]!.makers()[0]));
  const skipped = new Set(makers.size > 1 ? crowded.flat() : []);
  const levels = grouped(
    all.filter((each) => !skipped.has(each)),
    ({ axis, level, piece }) => [axis, level, piece.locus!.kind === 'plane'],
  ).map((same): Need => ({
    kind: 'level',
    axis: same[0]!.axis,
    level: same[0]!.level,
    pieces: same.map(({ piece }) => piece),
  }));
  return { levels, isWhole: skipped.size === 0 };
}

/** The sharp edges at which a slanting face ends, where they run along an axis and so are seen as points. */
function cornersOf(piece: Piece): Edge[] {
  const runsAlong = (edge: Edge): boolean => {
    const curve = edge.curve();
    return (
      curve.kind === 'line' &&
      axisName(curve.direction) !== undefined &&
      edge.faces().some((face) => !piece.faces.includes(face))
    );
  };
  return piece.faces.flatMap((face) => face.edges()).filter((edge) => runsAlong(edge) && !isSmooth(edge));
}

/** A bend in a rod or a pipe, whose centre line gets no radius. */
function isBend(face: Face): boolean {
  const surface = face.surface();
  const isGirth = (edge: Edge, radius: number): boolean => {
    const curve = edge.curve();
    return curve.kind === 'circle' && sameLength(curve.radius, radius) && edge.length() > 3 * radius;
  };
  return surface.kind === 'torus' && face.edges().some((edge) => isGirth(edge, surface.minorRadius));
}

/** All that is to be dimensioned, and whether that leaves some faces to the 3D model. */
export function needsOf(model: DrawnModel): { needs: Need[]; isWhole: boolean } {
  const [part, size] = [model.parts[0]!, Math.max(...model.box.max.map((high, axis) => high - model.box.min[axis]!))];
  const inHoles = holeFacesOf(model);
  const own = part.topology.faces().filter((face) => !inHoles.has(face));
  const planes = groupFaces(own.filter((face) => face.surface().kind === 'plane')).map((faces) => foundOn(part, faces));
  const rounds = roundsOf(model).filter(({ faces }) => !inHoles.has(faces[0]!));
  const of = (...kinds: string[]): Round[] => rounds.filter(({ carrier }) => kinds.includes(carrier.kind));
  const slanted = [...planes.filter(({ locus }) => !axisName(locus!.direction)), ...of('cone')];
  const slopes = slanted.filter((piece) => chamferOf(piece, size) === undefined);
  const isBall = (round: Round): boolean =>
    round.carrier.kind === 'sphere' &&
    !of('cylinder', 'torus').some((other) => !other.hasCentre && sameLength(other.radius, round.radius));
  const radii = [...of('cylinder').filter(({ isFull }) => !isFull), ...of('torus'), ...of('sphere').filter(isBall)];
  const freeForms = new Set(own.filter((face) => face.surface().kind === 'other').map((face) => face.makers()[0]));
  const { levels, isWhole } = levelsOf(
    [...planes, ...of('cylinder').filter(({ hasCentre }) => hasCentre), ...of('sphere').filter(isBall)],
    freeForms,
  );
  const needs: Need[] = [
    ...holeGroupsOf(model).map((group): Need => ({ kind: 'hole', group })),
    ...grouped(
      of('cylinder').filter(({ isFull }) => isFull),
      (each) => [
        each.radius,
        each.isBoss,
        each.locus.direction,
        signatureOf(memosOn(model.callouts, axisOf(each), each.locus.direction, 2 * each.radius)),
      ],
    ).map((pieces): Need => ({ kind: 'diameter', pieces })),
    ...grouped(radii, (each) => [each.radius, each.carrier.kind === 'sphere']).map((pieces): Need => ({
      kind: 'radius',
      pieces,
    })),
    ...grouped(
      slanted.filter((piece) => !slopes.includes(piece)),
      (piece) => chamferOf(piece, size),
    ).map((pieces): Need => ({ kind: 'chamfer', pieces })),
    ...levels,
    ...slopes.flatMap((piece) =>
      cornersOf(piece).map((edge): Need => ({ kind: 'corner', edge, piece: foundOn(part, [edge]) })),
    ),
    ...grouped(
      slopes.filter((piece) => cornersOf(piece).length < 2),
      // Each taper has diameters of its own.
      ({ carrier }) => (carrier.kind === 'plane' ? carrier.normal.map(Math.abs).sort() : carrier),
    ).map((pieces): Need => ({ kind: 'slope', pieces })),
  ];
  return { needs, isWhole: isWhole && freeForms.size === 0 && !own.some(isBend) };
}
