import { startOf } from '../../../assembly/start.ts';
import {
  idsIn,
  topOf,
  withTop,
  type AssemblyDefinition,
  type Component,
  type Structure,
} from '../../../assembly/structure.ts';
import { Failure } from '../../../core/failure.ts';
import { isSamePlace } from '../../../core/transform.ts';
import { assemble } from '../../../documents/assembly/assemble.ts';
import { FileShelf, type Workplace } from '../../../documents/assembly/file-shelf.ts';
import { anchored } from '../../../documents/assembly/files.ts';
import type { Edit } from '../../../documents/backend.ts';
import { patched } from '../../../documents/edits.ts';
import { checkExpectation } from '../../../model/expectation.ts';
import { evaluateAssembly } from '../../../plan/assembly/evaluate.ts';
import {
  componentChange,
  mateChange,
  type AssemblySource,
  type ComponentChange,
} from '../../../plan/assembly/schema.ts';
import { evaluatePlan, readSelector } from '../../../plan/evaluate.ts';
import { isMapping, located, quoted, suggestion } from '../../../plan/problem.ts';
import { readPlan } from '../../../plan/read.ts';
import { colorOf } from '../../../plan/settings.ts';
import type { Arrangement, Placing, Showing } from '../child/assembly/api.ts';
import { arrangementBetween, NO_LAYOUT } from './layout.ts';
import type { Staging } from './staging.ts';

const IN_MILLIMETRES = evaluatePlan({ features: [] });

const joinedBy = ({ mates, otherMates = [] }: AssemblyDefinition): { id: string; components: (string | null)[] }[] => [
  ...mates.map(({ id, ends }) => ({ id, components: ends.map(({ component }) => component) })),
  ...otherMates,
];

/** A change inside a sub-assembly is a change to its file, and to every assembly that uses that. */
function requireOwn(structure: Structure, path: string): void {
  const [top, [id = '', ...below]] = [topOf(structure), path.split('/')];
  if (!idsIn(top).includes(id))
    throw new Failure(
      'INVALID_ARGUMENTS',
      `The assembly has no component or mate ${quoted(id)}.${suggestion(id, idsIn(top))}`,
    );
  if (below.length === 0) return;
  const file = structure.definitions[top.components.find((each) => each.id === id)?.definition ?? -1]?.file;
  throw new Failure(
    'CAPABILITY_BLOCKED',
    `${quoted(path)} belongs to the sub-assembly ${quoted(id)}, not to this one.`,
    {
      next: `Edit ${quoted(below.join('/'))} with ${file ?? "that sub-assembly's file"} as \`document\`, and save that.`,
    },
  );
}

export function matesOn(structure: Structure, ids: string[]): string[] {
  for (const id of ids) requireOwn(structure, id);
  return joinedBy(topOf(structure)).flatMap(({ id, components }) =>
    !ids.includes(id) && ids.some((each) => components.includes(each)) ? id : [],
  );
}

/** Adds to an assembly that no plan describes. What a mate of an unmodelled kind holds stays where it is. */
export async function additionTo(
  structure: Structure,
  addition: AssemblySource,
  place: Workplace,
  staging: Staging,
): Promise<Arrangement> {
  const top = topOf(structure);
  const held = (top.otherMates ?? []).flatMap(({ components, suppressed }) => (suppressed ? [] : components));
  const components = top.components.map((each) => ({ ...each, fixed: each.fixed || held.includes(each.id) }));
  const base = { structure: withTop(structure, { components }), file: top.file ?? '' };
  const whole = await assemble({ source: addition, file: null }, new FileShelf(place), place.ask, base);
  if (addition.expect)
    checkExpectation(evaluateAssembly(addition, idsIn(top)).expect, await place.ask('measureStructure', whole));
  const before = new Map(top.components.map(({ id, transform }) => [id, transform]));
  const layout = await staging.layoutOf(whole, new Set(before.keys()));
  const job = arrangementBetween(NO_LAYOUT, { ...layout, mates: layout.mates.slice(top.mates.length) });
  const moved = topOf(whole).components.filter(
    ({ id, transform }) => before.has(id) && !isSamePlace(transform, before.get(id)!, 1e-7),
  );
  return { ...job, place: [...moved.map(({ id, transform }) => ({ id, transform })), ...job.place!] };
}

function placingOf({ id, transform }: Component, { at, rotate, fixed, color }: ComponentChange): Placing {
  const turned = rotate ? startOf({ rotate }) : transform;
  return {
    id,
    transform: at || rotate ? { ...turned, origin: at ?? transform.origin } : undefined,
    fixed,
    color: color === undefined ? undefined : located(undefined, () => colorOf(color)),
  };
}

async function showingOf(
  id: string,
  fields: Pick<ComponentChange, 'file' | 'parameters' | 'configuration'>,
  place: Workplace,
  staging: Staging,
): Promise<Showing> {
  const source = anchored({ kind: 'assembly', components: [{ id, ...fields }] }, place.roots.base);
  const { seats } = await staging.layoutOf(await assemble({ source, file: null }, new FileShelf(place), place.ask));
  return { id, path: seats[0]!.path, configuration: seats[0]!.configuration };
}

/** Edits an assembly that no plan describes. SolidWorks solves its mates. */
export async function editOf(
  structure: Structure,
  edit: Edit,
  place: Workplace,
  staging: Staging,
): Promise<Arrangement> {
  const { change = {}, suppress, unsuppress, rename, delete: remove, set: { properties, ...set } = {}, ...rest } = edit;
  const [stray] = [...Object.keys(rest), ...Object.keys(set)];
  if (stray) {
    throw new Failure(
      'CAPABILITY_BLOCKED',
      `No plan describes this assembly, so an edit of it takes no \`${stray}\`.`,
      {
        next: "`change` a component or a mate's `distance` or `angle`. Add to it with solidworks_build.",
      },
    );
  }
  const top = topOf(structure);
  for (const id of [...Object.keys(change), ...Object.keys(rename ?? {}), ...(unsuppress ?? [])])
    requireOwn(structure, id);
  const job = { values: {} as Record<string, number>, place: [] as Placing[], replace: [] as Showing[] };
  for (const [id, patch] of Object.entries(change)) {
    const component = top.components.find((each) => each.id === id);
    if (!component) {
      const { distance, angle } = readSelector(mateChange, patch, IN_MILLIMETRES);
      const key = [...top.mates, ...(top.otherMates ?? [])].find((each) => each.id === id)!.type.replace('limit ', '');
      const value = { distance, angle }[key];
      if (value === undefined)
        throw new Failure('INVALID_ARGUMENTS', `${quoted(id)} is a ${key} mate, and has no such value.`);
      if (value < 0) {
        throw new Failure('INVALID_ARGUMENTS', `SolidWorks gives a mate's ${key} without a sign, and keeps its side.`, {
          next: 'For the other side, delete the mate and add a new one with solidworks_build.',
        });
      }
      job.values[id] = value;
      continue;
    }
    const fields = readSelector(componentChange, patched({}, patch), IN_MILLIMETRES);
    const {
      file = structure.definitions[component.definition ?? -1]?.file ?? undefined,
      parameters,
      configuration,
    } = fields;
    job.place.push({
      ...placingOf(component, fields),
      ...(patch.color === null && { color: null }),
      ...(patch.fixed === null && { fixed: false }),
    });
    if (fields.file ?? parameters ?? configuration)
      job.replace.push(await showingOf(id, { file, parameters, configuration }, place, staging));
  }
  const given = Object.entries(isMapping(properties) ? properties : {});
  const { properties: texts } = evaluatePlan(
    readPlan({ properties: Object.fromEntries(given.filter(([, value]) => value !== null)), features: [] }),
  );
  // SolidWorks takes a component's mates out of force with it, and brings them back with it.
  const along = new Set(matesOn(structure, suppress ?? []));
  const emptied = Object.fromEntries(given.map(([name]) => [name, null]));
  return {
    ...job,
    remove: remove?.toReversed(),
    suppress: suppress?.filter((id) => !along.has(id)),
    unsuppress,
    rename,
    properties: { ...emptied, ...texts },
  };
}
