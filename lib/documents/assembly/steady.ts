import { topOf, type Structure } from '../../assembly/structure.ts';
import { anglesOf, isSamePlace, type Transform } from '../../core/transform.ts';
import { degrees } from '../../core/vector.ts';
import type { AssemblySource, ComponentSource } from '../../plan/assembly/schema.ts';
import { MILLIMETRES_PER, type Units } from '../../plan/plan.ts';
import type { Edit } from '../backend.ts';
import { buildAssembly } from './build.ts';
import type { Workplace } from './file-shelf.ts';

function written(transform: Transform, units: Units): Pick<ComponentSource, 'at' | 'rotate'> {
  const tidy = (value: number): number => Number(value.toFixed(8)) + 0;
  const turns = anglesOf(transform).map((angle, axis) => ({
    about: (['x', 'y', 'z'] as const)[axis]!,
    angle: tidy(degrees(angle)),
  }));
  const rotate = turns.filter(({ angle }) => angle !== 0);
  const [x, y, z] = transform.origin.map((each) => tidy(each / MILLIMETRES_PER[units]));
  return { at: [x!, y!, z!], rotate: rotate.length > 0 ? rotate : undefined };
}

/** A component that an edit sets free stays where it is: its place is written into the plan. */
export async function steadied(
  source: AssemblySource,
  edit: Edit,
  before: Structure,
  place: Workplace,
): Promise<AssemblySource> {
  if (!edit.suppress?.length && !edit.delete?.length) return source;
  const old = new Map(
    topOf(before).components.flatMap(({ id, definition, transform }) =>
      definition === null ? [] : [[id, transform] as const],
    ),
  );
  const { components } = topOf((await buildAssembly({ ...source, expect: undefined }, place)).structure);
  const hasMoved = components.some(
    ({ id, definition, transform }) =>
      definition !== null && old.has(id) && !isSamePlace(transform, old.get(id)!, 1e-4),
  );
  const isLeft = ({ id, fixed }: ComponentSource): boolean =>
    hasMoved && old.has(id) && !fixed && !Object.hasOwn(edit.change ?? {}, id);
  const held = source.components.map((each) =>
    isLeft(each) ? { ...each, ...written(old.get(each.id)!, source.units ?? 'mm') } : each,
  );
  return JSON.parse(JSON.stringify({ ...source, components: held })) as AssemblySource;
}
