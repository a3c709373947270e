import { Failure } from '../../core/failure.ts';
import { compose, IDENTITY, placedBy, rotation, turnedBy } from '../../core/transform.ts';
import { cross, dot, magnitude, scale, unit, type Vec3 } from '../../core/vector.ts';
import type { AssemblyDefinition, Component, Mate } from '../structure.ts';
import { angleBetween, isAxial, isFlat } from './conditions.ts';
import { Linkage, type Places } from './linkage.ts';

type Assembly = Pick<AssemblyDefinition, 'components' | 'mates'>;

/** In radians. The small one gets off a dead centre without leaving the branch that the author drew. */
const SHAKES = [0.05, 0.6, 1.5, 1.5, 2.5, 2.5];
const MOST_TO_NARROW = 24;

const isFree = ({ definition, fixed, copy }: Component): boolean => definition !== null && !fixed && !copy;
const placesOf = (components: Component[]): Places => new Map(components.map(({ id, transform }) => [id, transform]));

/** Whether some start leads to all the mates holding. If none does, the bodies are left where they came nearest. */
function reach(moving: string[], mates: Mate[], places: Places, shakes: number[]): boolean {
  const linkage = new Linkage(moving, mates, places);
  const now = (): Places => new Map(moving.map((id) => [id, places.get(id)!]));
  const goTo = (saved: Places): void => saved.forEach((place, id) => places.set(id, place));
  const start = now();
  let best = { strain: Infinity, places: start };
  for (const [seed, size] of [0, ...shakes].entries()) {
    goTo(start);
    if (size > 0) linkage.shake(seed, size);
    linkage.settle();
    if (linkage.unmet().length === 0) {
      linkage.relax(start);
      return true;
    }
    if (linkage.strain() < best.strain * 0.999) best = { strain: linkage.strain(), places: now() };
  }
  goTo(best.places);
  return false;
}

/** The shortest turn that makes a component face as its first mate asks, so that it is not also spun about that axis. */
function face(id: string, mates: Mate[], places: Places): void {
  const faces = ({ type, ends }: Mate): boolean =>
    ['coincident', 'concentric', 'distance', 'parallel'].includes(type) &&
    (ends.every(({ locus }) => isFlat(locus)) || ends.every(({ locus }) => isAxial(locus)));
  const mate = mates.find((each) => faces(each) && each.align) ?? mates.find(faces);
  if (!mate) return;
  const [own, other] = mate.ends[0].component === id ? mate.ends : [mate.ends[1], mate.ends[0]];
  const place = places.get(id)!;
  const from = turnedBy(place, own.locus.direction);
  const theirs = turnedBy(places.get(other.component) ?? IDENTITY, other.locus.direction);
  const to = scale(theirs, (mate.align ? mate.align === 'same' : dot(from, theirs) > -1e-9) ? 1 : -1);
  // Half a turn has no shortest way; it goes about X, or about Y if it lies along X.
  const sideways: Vec3 = cross(from, cross(Math.abs(from[0]) < 0.9 ? [1, 0, 0] : [0, 1, 0], from));
  const axis = magnitude(cross(from, to)) > 1e-9 ? cross(from, to) : sideways;
  const turn = scale(unit(axis), angleBetween(from, to, undefined));
  places.set(id, compose(rotation(turn, placedBy(place, own.locus.origin)), place));
}

/** Brings each component to those that are already in place, outwards from the fixed ones. */
function placeInTurn(free: string[], mates: Mate[], places: Places): void {
  const matesOf = new Map<string | null, Mate[]>(free.map((id) => [id, []]));
  for (const mate of mates) for (const { component } of mate.ends) matesOf.get(component)?.push(mate);
  const waiting = new Set<string | null>(free);
  const isHeld = ({ ends }: Mate): boolean => ends.some(({ component }) => !waiting.has(component));
  const spread = (next: Set<string | null>): void => {
    for (const id of next) {
      if (id === null || !waiting.has(id)) continue;
      const held = matesOf.get(id)!.filter(isHeld);
      face(id, held, places);
      reach([id], held, places, SHAKES.slice(0, 3));
      waiting.delete(id);
      for (const { ends } of matesOf.get(id)!) for (const { component } of ends) next.add(component);
    }
  };
  spread(new Set(free.filter((id) => matesOf.get(id)!.some(isHeld))));
  for (const id of waiting) spread(new Set([id]));
}

/** Components that act on each other through mates, with those mates. Mates between fixed ones have none. */
function groupsOf(free: string[], mates: Mate[]): { moving: string[]; mates: Mate[] }[] {
  const groups = new Map<string | null, { moving: string[]; mates: Mate[] }>(
    free.map((id) => [id, { moving: [id], mates: [] }]),
  );
  const still: { moving: string[]; mates: Mate[] }[] = [];
  for (const mate of mates) {
    const [kept, other] = mate.ends
      .flatMap(({ component }) => groups.get(component) ?? [])
      .sort((a, b) => b.moving.length - a.moving.length);
    if (!kept) still.push({ moving: [], mates: [mate] });
    kept?.mates.push(mate);
    if (!kept || !other || other === kept) continue;
    kept.moving.push(...other.moving);
    kept.mates.push(...other.mates);
    for (const id of other.moving) groups.set(id, kept);
  }
  return [...still, ...new Set(groups.values())];
}

/** Where the mates come nearest, the strain lies in those that conflict. Any that is not needed for that is dropped. */
function conflictIn(moving: string[], mates: Mate[], places: Places): Failure {
  const strained = new Linkage(moving, mates, places).unmet();
  let culprits = mates.length <= MOST_TO_NARROW ? mates : strained;
  for (const mate of culprits.length <= MOST_TO_NARROW ? culprits : []) {
    const rest = culprits.filter((each) => each !== mate);
    const touched = moving.filter((id) => rest.some(({ ends }) => ends.some(({ component }) => component === id)));
    if (!reach(touched, rest, new Map(places), SHAKES.slice(0, 4))) culprits = rest;
  }
  const ids = culprits.slice(0, MOST_TO_NARROW).map(({ id }) => id);
  const components = [...new Set(culprits.flatMap(({ ends }) => ends.flatMap(({ component }) => component ?? [])))];
  const named = ids.map((id) => `"${id}"`).join(', ');
  const message =
    ids.length > 1
      ? `The mates ${named} cannot all hold.`
      : `Mate "${ids[0]}" cannot hold, as neither end can move to it.`;
  return new Failure('MATE_CONFLICT', message, { mates: ids, components: components.slice(0, MOST_TO_NARROW) });
}

/**
 * Moves the free components, as little as it can, to where every mate holds; throws `MATE_CONFLICT` if there is no such
 * place. With `follow` they are already near, as in a step of a motion, and must stay on that branch.
 */
export function solveMates({ components, mates }: Assembly, follow = false): Component[] {
  const places = placesOf(components);
  const free = components.filter(isFree).map(({ id }) => id);
  if (!follow) placeInTurn(free, mates, places);
  for (const group of groupsOf(free, mates)) {
    const shakes = follow || group.moving.length > 100 ? SHAKES.slice(0, 1) : SHAKES;
    if (!reach(group.moving, group.mates, places, shakes)) throw conflictIn(group.moving, group.mates, places);
  }
  return components.map((component) => ({ ...component, transform: places.get(component.id)! }));
}

/** The degrees of freedom that the mates leave, by component. One that a linkage shares is counted on one of its links. */
export function freedomOf({ components, mates }: Assembly): Map<string, number> {
  const free = components.filter(isFree).map(({ id }) => id);
  const places = placesOf(components);
  const counts = groupsOf(free, mates).flatMap((group) => [
    ...new Linkage(group.moving, group.mates, places).freedom(),
  ]);
  return new Map(counts.filter(([, count]) => count > 0));
}
