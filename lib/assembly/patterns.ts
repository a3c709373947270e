import { Failure } from '../core/failure.ts';
import { compose, IDENTITY, rotation, translation, type Transform } from '../core/transform.ts';
import { add, radians, scale, type Vec3 } from '../core/vector.ts';
import { datumOf, placedLocus, type Locus } from '../model/locus.ts';
import { referencesIn } from '../plan/assembly/evaluate.ts';
import type { PatternPlan, Reference } from '../plan/assembly/schema.ts';
import { headingVector } from '../plan/frame.ts';
import { grouped, LIMITS } from '../plan/limits.ts';
import type { Heading } from '../plan/selector.ts';
import { isAxial, isFlat } from './mates/conditions.ts';
import type { Component, Pattern } from './structure.ts';

const steps = (count: number): number[] => Array.from({ length: count }, (_, step) => step);

/** From the seed to each place in the pattern, the seed's own first. */
function movesOf(pattern: PatternPlan, locate: (reference: Reference) => Locus): Transform[] {
  const unfit = (what: string): Failure =>
    new Failure('REFERENCE_UNRESOLVED', `Pattern "${pattern.id}" needs ${what}.`, { pattern: pattern.id });
  if (pattern.type === 'circular_pattern') {
    const { axis, count, angle } = pattern;
    const line = typeof axis === 'string' ? datumOf({ axis })! : locate(axis);
    if (!isAxial(line)) throw unfit('an axis, an edge or a round face to turn about');
    const pitch = radians(angle) / (Math.abs(angle) === 360 ? count : Math.max(count - 1, 1));
    return steps(count).map((step) => rotation(scale(line.direction, pitch * step), line.origin));
  }
  const rowOf = ({
    direction,
    count,
    spacing,
  }: {
    direction: Heading | Reference;
    count: number;
    spacing: number;
  }): Vec3[] => {
    const along = typeof direction === 'string' ? undefined : locate(direction);
    if (along && !isAxial(along) && !isFlat(along)) throw unfit('an axis, an edge or a face to run along');
    return steps(count).map((step) => scale(along?.direction ?? headingVector(direction as Heading), spacing * step));
  };
  const rows = pattern.second ? rowOf(pattern.second) : [IDENTITY.origin];
  return rows.flatMap((row) => rowOf(pattern).map((offset) => translation(add(row, offset))));
}

/**
 * The placed components, and then each pattern's copies. A copy is named by its pattern and its number, counted from the
 * seed as 1, with the seed's id between them where there are several. Naming an earlier pattern repeats its copies.
 */
export function withCopies(placed: Component[], patterns: Pattern[]): Component[] {
  const all = new Map(placed.map((each) => [each.id, each]));
  for (const pattern of patterns) {
    const locate = (reference: Reference): Locus => {
      const { component, locus } = pattern.ends[referencesIn(pattern).indexOf(reference)]!;
      return component === null ? locus : placedLocus(all.get(component)!.transform, locus);
    };
    const refuse = (reason: string): Failure =>
      new Failure('INVALID_PLAN', `Pattern "${pattern.id}" ${reason}.`, { pattern: pattern.id });
    const seeds = [...all.values()].filter(({ id, copy }) => pattern.components.includes(copy?.pattern ?? id));
    const places = pattern.count * (('second' in pattern && pattern.second?.count) || 1);
    if (all.size + seeds.length * (places - 1) > LIMITS.components)
      throw refuse(`takes the assembly past its limit of ${grouped(LIMITS.components)} components`);
    for (const [index, move] of [...movesOf(pattern, locate).entries()].slice(1)) {
      for (const seed of seeds) {
        const id = [pattern.id, ...(seeds.length > 1 ? [seed.id] : []), index + 1].join('-');
        if (all.has(id)) throw refuse(`names a copy "${id}", and that id is taken`);
        const copy = { pattern: pattern.id, seed: seed.id };
        all.set(id, { ...seed, id, transform: compose(move, seed.transform), fixed: false, copy });
      }
    }
  }
  return [...all.values()];
}
