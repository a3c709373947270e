import { Failure } from '../core/failure.ts';
import { quoted, suggestion } from '../plan/problem.ts';
import { solveMates } from './mates/solve.ts';
import { withCopies } from './patterns.ts';
import {
  solidLeavesOf,
  topOf,
  withTop,
  type AssemblyDefinition,
  type Component,
  type Leaf,
  type Mate,
  type Structure,
} from './structure.ts';

/** The assembly with its driven mate at one value. */
export interface Pose {
  value: number;
  components: Component[];
  /** Those with a solid, always in the same order. */
  leaves: Leaf[];
}

/** Moves an assembly by the value of one of its own mates. */
export class Drive {
  readonly mate: Mate;
  readonly rest: Pose;
  private readonly structure: Structure;
  private readonly top: AssemblyDefinition;

  constructor(structure: Structure, id: string) {
    this.structure = structure;
    this.top = topOf(structure);
    const strange = this.top.otherMates?.find(({ suppressed }) => !suppressed);
    if (strange) {
      const why = strange.fault ?? `a ${strange.type} mate is not modelled here`;
      throw new Failure('CAPABILITY_BLOCKED', `Mate ${quoted(strange.id)} cannot be followed: ${why}.`, {
        next: 'Suppress that mate, if the motion does not depend on it.',
      });
    }
    const drivable = this.top.mates.filter(({ value }) => value !== undefined);
    const ids = drivable.map((each) => each.id);
    const mate = drivable.find((each) => each.id === id);
    if (!mate) {
      const next = ids.length > 0 ? `Name one of ${ids.slice(0, 20).join(', ')}.` : 'Add one to the top assembly.';
      throw new Failure(
        'INVALID_ARGUMENTS',
        `There is no angle or distance mate ${quoted(id)}.${suggestion(id, ids)}`,
        { next },
      );
    }
    this.mate = mate;
    this.rest = this.poseOf(mate.value!, this.top.components);
  }

  /** Null if the mates cannot hold there. `from` must be near, so that a linkage stays on its branch. */
  at(value: number, from: Pose): Pose | null {
    const mates = this.top.mates.map((each) => (each === this.mate ? { ...each, value } : each));
    try {
      const solved = solveMates({ components: from.components.filter(({ copy }) => !copy), mates }, true);
      return this.poseOf(value, withCopies(solved, this.top.patterns ?? []));
    } catch (error) {
      if (error instanceof Failure && error.code === 'MATE_CONFLICT') return null;
      throw error;
    }
  }

  private poseOf(value: number, components: Component[]): Pose {
    const leaves = solidLeavesOf(withTop(this.structure, { components }));
    return { value, components, leaves };
  }
}
