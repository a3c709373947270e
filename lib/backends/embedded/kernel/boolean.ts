import type { BRepAlgoAPI_BooleanOperation } from 'replicad-opencascadejs';
import { Failure } from '../../../core/failure.ts';
import { inherit, traceFaces, type Body } from './body.ts';
import { isValid, massOf } from './measure.ts';
import { oc, unlessRefused } from './occt.ts';
import { adaptorOf, compound, edgesOf, facesOf, solidsOf, toList, verticesOf, type Shape } from './shapes.ts';

const BUILDERS = {
  add: 'BRepAlgoAPI_Fuse',
  cut: 'BRepAlgoAPI_Cut',
  intersect: 'BRepAlgoAPI_Common',
  section: 'BRepAlgoAPI_Section',
} as const;

export type BooleanKind = Exclude<keyof typeof BUILDERS, 'section'>;

/** Faces closer than this, in millimetres, coincide: expressions and rounded decimals never meet exactly. */
const FUZZ = 1e-5;
/** Faces whose normals differ by less than this, in radians, are merged. */
const SAME_DIRECTION = 1e-9;
/** A common volume below this, in cubic millimetres, is only contact. */
const NO_VOLUME = 1e-9;

/** Runs one boolean without touching its inputs, and frees its working data once `read` has seen it. */
function run<T>(
  kind: keyof typeof BUILDERS,
  targets: readonly Shape[],
  tools: readonly Shape[],
  read: (builder: BRepAlgoAPI_BooleanOperation) => T,
  fuzz = FUZZ,
): T {
  const builder = new oc[BUILDERS[kind]]();
  const lists = [toList(targets), toList(tools)] as const;
  try {
    builder.SetArguments(lists[0]);
    builder.SetTools(lists[1]);
    builder.SetNonDestructive(true);
    builder.SetCheckInverted(false);
    builder.SetFuzzyValue(fuzz);
    builder.Build();
    if (builder.HasErrors()) {
      throw new Failure('FEATURE_FAILED', 'The solids could not be combined; their faces may graze each other.');
    }
    return read(builder);
  } finally {
    builder.Clear();
    for (const list of lists) list.Clear();
  }
}

/** Merging across a seam can leave a face that spans more than a turn. It counts as valid, but later booleans fail. */
function overlapsSeam(face: Shape): boolean {
  const surface = adaptorOf(face);
  return surface.IsUPeriodic() && surface.LastUParameter() - surface.FirstUParameter() > surface.UPeriod() + 1e-3;
}

/** Reads a boolean with the faces on one surface merged, unless merging spoils the solid, as it can on cylinders. */
function runMerging<T>(
  kind: BooleanKind,
  targets: readonly Shape[],
  tools: readonly Shape[],
  read: (builder: BRepAlgoAPI_BooleanOperation) => T,
  isGood: (result: T) => boolean,
): T {
  const merged = run(kind, targets, tools, (builder) =>
    unlessRefused(() => {
      builder.SimplifyResult(true, true, SAME_DIRECTION);
      if (facesOf(builder.Shape()).some(overlapsSeam)) return undefined;
      const result = read(builder);
      return isGood(result) ? result : undefined;
    }),
  );
  return merged ?? run(kind, targets, tools, read);
}

/** A boolean of plain shapes. */
export const combineShapes = (kind: BooleanKind, targets: readonly Shape[], tools: readonly Shape[]): Shape =>
  runMerging(kind, targets, tools, (builder) => builder.Shape(), isValid);

export interface Combined {
  bodies: Body[];
  /** The tools that left a face which no target had, and so surely changed something. */
  effective: Set<Body>;
  /** For each resulting body, the targets and tools that have a face in it. */
  members: Set<Body>[];
}

function traced(builder: BRepAlgoAPI_BooleanOperation, targets: readonly Body[], tools: readonly Body[]): Combined {
  const origins = traceFaces(builder, [...targets, ...tools]);
  const [, makers] = tools[0]!.faces.entries[0]!;
  const bodies = inherit(builder.Shape(), origins, makers[0]!);
  const isTarget = new Set(targets);
  const effective = new Set<Body>();
  const members = bodies.map(({ faces }) => {
    const sources = faces.entries.map(([face]) => origins.get(face)?.map(({ body }) => body) ?? []);
    for (const owners of sources) {
      if (!owners.some((owner) => isTarget.has(owner))) for (const owner of owners) effective.add(owner);
    }
    return new Set(sources.flat());
  });
  return { bodies, effective, members };
}

/** A boolean of bodies that carries the makers of their faces. */
export function combine(kind: BooleanKind, targets: readonly Body[], tools: readonly Body[]): Combined {
  const solids = (bodies: readonly Body[]): Shape[] => bodies.map(({ solid }) => solid);
  const isSound = ({ bodies }: Combined): boolean => bodies.every((body) => body.isSound());
  return runMerging(kind, solids(targets), solids(tools), (builder) => traced(builder, targets, tools), isSound);
}

/** Whether anything of `target` is left by the boolean. Contact at a face leaves nothing. */
export function leavesVolume(kind: 'cut' | 'intersect', target: Shape, tools: readonly Shape[]): boolean {
  if (tools.length === 0) return kind === 'cut';
  return run(kind, [target], tools, (builder) =>
    solidsOf(builder.Shape()).some((solid) => massOf(solid).volume > NO_VOLUME),
  );
}

export const commonSolids = (one: Shape, other: Shape, fuzz: number): Shape[] =>
  run('intersect', [one], [other], (builder) => solidsOf(builder.Shape()), fuzz);

/** A closed curve has only one vertex. */
const isMoreThanPoint = (shape: Shape): boolean => edgesOf(shape).length > 0 || verticesOf(shape).length > 1;

/** Whether `face` meets any of `others`. */
export const facesMeet = (face: Shape, others: readonly Shape[]): boolean =>
  others.length > 0 && run('section', [face], [compound(others)], (builder) => isMoreThanPoint(builder.Shape()));

/** The cells into which faces divide solids. */
export function splitBy(solids: readonly Shape[], faces: readonly Shape[]): Shape[] {
  const splitter = new oc.BRepAlgoAPI_Splitter();
  splitter.SetArguments(toList(solids));
  splitter.SetTools(toList(faces));
  splitter.SetNonDestructive(true);
  splitter.SetFuzzyValue(FUZZ);
  splitter.Build();
  const cells = solidsOf(splitter.Shape());
  splitter.Clear();
  return cells;
}
