import { Failure } from '../core/failure.ts';
import { compose, IDENTITY, type Transform } from '../core/transform.ts';
import type { Geometry } from '../model/geometry.ts';
import type { Locus } from '../model/locus.ts';
import type { MateType, PatternPlan, Reference } from '../plan/assembly/schema.ts';
import type { Material, Parameters, PlanSource, Step } from '../plan/plan.ts';
import { quoted, suggestion } from '../plan/problem.ts';
import type { Color } from '../plan/settings.ts';
import type { Vec3 } from '../core/vector.ts';

/**
 * An assembly as plain data, the same from a plan, a STEP file or SolidWorks. Its mass, bill of materials, interference,
 * pictures and files are all worked out from this. A part that is used twice is defined once.
 */
export interface Structure {
  definitions: Definition[];
  /** An index into `definitions`. */
  root: number;
}

export type Definition = PartDefinition | AssemblyDefinition;

interface Defined {
  name: string;
  /** Null if it has no file of its own. */
  file: string | null;
  configuration?: string;
  /** The values that its component gave it, where they differ from its file's. */
  parameters?: Parameters;
  properties: Record<string, string>;
}

export interface PartDefinition extends Defined {
  kind: 'part';
  /** What builds it on the embedded kernel. */
  steps: Step[];
  /** Its plan with those values in it, if a plan describes it. */
  source?: PlanSource;
  geometry: Geometry;
  material: Material | null;
  color: Color | null;
}

/** Within its parent, a sub-assembly is rigid. */
export interface AssemblyDefinition extends Defined {
  kind: 'assembly';
  components: Component[];
  mates: Mate[];
  /** What places its copies, so that they can follow a motion. */
  patterns?: Pattern[];
  /** The mates of a SolidWorks assembly that have no counterpart here, or that are suppressed or broken. */
  otherMates?: OtherMate[];
}

export type Pattern = PatternPlan & { ends: MateEnd[] };

export interface OtherMate {
  id: string;
  type: string;
  components: string[];
  suppressed?: true;
  /** Why SolidWorks cannot solve it. */
  fault?: string;
}

export interface Component {
  id: string;
  /** An index into `definitions`. Null for a suppressed component, whose file is never read. */
  definition: number | null;
  transform: Transform;
  fixed: boolean;
  color?: Color;
  /** Left out of bills of materials, as SolidWorks allows. */
  unlisted?: true;
  /** A copy keeps its place relative to its pattern, and takes no part in solving. */
  copy?: { pattern: string; seed: string };
}

export interface MateEnd {
  /** The id of the component that moves with it; null for the assembly's own planes, axes and points. */
  component: string | null;
  /** In that component's frame. */
  locus: Locus;
  /** As the plan gave it. Its `component` leads down to the part. */
  reference?: Reference;
}

export interface Mate {
  id: string;
  type: MateType;
  ends: [MateEnd, MateEnd];
  /** Whether the two directions agree. Absent where either will do. */
  align?: 'same' | 'opposed';
  /** Millimetres or degrees. */
  value?: number;
  /** An angle is right-handed about this, from the first end to the second. It is in the first end's frame. */
  about?: Vec3;
}

/** One occurrence of a part, in the root's frame. */
export interface Leaf {
  /** Component ids from the root down, joined by "/". */
  path: string;
  definition: number;
  part: PartDefinition;
  transform: Transform;
  color: Color | null;
}

/** Every part that is not suppressed, in the order of the tree. A lone part is its own one leaf. */
export function leavesOf({ definitions, root }: Structure): Leaf[] {
  const leaves: Leaf[] = [];
  const visit = (index: number, ids: string[], transform: Transform, color: Color | undefined): void => {
    const found = definitions[index]!;
    if (found.kind === 'part') {
      const path = ids.join('/') || found.name;
      return void leaves.push({ path, definition: index, part: found, transform, color: color ?? found.color });
    }
    for (const each of found.components) {
      if (each.definition !== null)
        visit(each.definition, [...ids, each.id], compose(transform, each.transform), color ?? each.color);
    }
  };
  visit(root, [], IDENTITY, undefined);
  return leaves;
}

/** The definition that a run of component ids leads to from `top`, and where it lies in that. */
export function descend(definitions: Definition[], top: number, ids: string[]): { index: number; frame: Transform } {
  let [index, frame] = [top, IDENTITY];
  for (const id of ids) {
    const parent = definitions[index]!;
    const children = parent.kind === 'assembly' ? parent.components : [];
    const child = children.find((each) => each.id === id);
    if (!child || child.definition === null) {
      const known = children.map((each) => each.id);
      const hint = child ? ' It is suppressed.' : suggestion(id, known);
      throw new Failure('REFERENCE_UNRESOLVED', `${quoted(parent.name)} has no component ${quoted(id)}.${hint}`, {
        next: 'solidworks_inspect lists the components.',
      });
    }
    [index, frame] = [child.definition, compose(frame, child.transform)];
  }
  return { index, frame };
}

export const definitionAt = ({ definitions, root }: Structure, path: string): Definition =>
  definitions[descend(definitions, root, path.split('/')).index]!;

/** Whether a path is one of these, or lies inside one. */
export const isWithin = (path: string, paths: readonly string[]): boolean =>
  paths.some((each) => path === each || path.startsWith(`${each}/`));

export const topOf = ({ definitions, root }: Structure): AssemblyDefinition => definitions[root] as AssemblyDefinition;

export const withTop = (structure: Structure, changes: Partial<AssemblyDefinition>): Structure => ({
  ...structure,
  definitions: structure.definitions.with(structure.root, { ...topOf(structure), ...changes }),
});

export const idsIn = ({ components, mates, otherMates = [] }: AssemblyDefinition): string[] =>
  [...components, ...mates, ...otherMates].map(({ id }) => id);

export const solidLeavesOf = (structure: Structure): Leaf[] =>
  leavesOf(structure).filter(({ part }) => part.geometry.bodies > 0);
