import { basename } from 'node:path';
import { Failure } from '../../../../core/failure.ts';
import { CONSTANTS } from '../../api/index.ts';
import { required } from '../../com/client.ts';
import type { Com } from '../../com/typed.ts';
import { stopIfCancelled, type Change } from '../change.ts';
import { load, pathOf, show } from '../documents.ts';
import { deleteSelected } from './add-mates.ts';
import type { Showing } from './api.ts';
import { componentsOf, fileOf, isSuppressed, named, select, type Instance } from './components.ts';
import { matesOf } from './read-mates.ts';

/** An assembly that is being changed. */
export type Work = Pick<Change, 'visit' | 'model' | 'undoWith'>;

type Member = { component: Instance } | { mate: Com<'IFeature'> };

const {
  swComponentSuppressionState_e: STATE,
  swFeatureSuppressionAction_e: ACTION,
  swReplaceComponentsConfiguration_e: CHOICE,
} = CONSTANTS;

/** Components and mates, by id. They are asked for afresh, since most changes leave their pointers stale. */
export const membersOf = ({ model }: Work): Map<string, Member> =>
  new Map<string, Member>([
    ...[...matesOf(model)].map(([id, mate]): [string, Member] => [id, { mate }]),
    ...[...componentsOf(model)].map(([id, component]): [string, Member] => [id, { component }]),
  ]);

function each(work: Work, ids: string[], act: (member: Member, id: string) => void): void {
  const members = ids.length > 0 ? membersOf(work) : new Map<string, Member>();
  for (const id of ids) act(named(members, id, 'component or mate'), id);
}

const isOff = (member: Member): boolean =>
  'mate' in member ? member.mate.IsSuppressed() : isSuppressed(member.component);

function switchOff(member: Member, off: boolean): void {
  const SuppressionState = off ? ACTION.swSuppressFeature : ACTION.swUnSuppressFeature;
  const Config_opt = CONSTANTS.swInConfigurationOpts_e.swThisConfiguration;
  if ('mate' in member) member.mate.SetSuppression2({ SuppressionState, Config_opt, Config_names: null });
  else member.component.SetSuppression2({ State: off ? STATE.swComponentSuppressed : STATE.swComponentFullyResolved });
}

/** Returns those that it changed. */
export function setSuppressed(work: Work, ids: string[], off: boolean): string[] {
  const changed: string[] = [];
  work.undoWith(() => each(work, changed.toReversed(), (member) => switchOff(member, !off)));
  each(work, ids, (member, id) => {
    if (isOff(member) === off) return;
    // Suppressing unloads the part.
    if (off && 'component' in member) requireSaved(member.component, id);
    changed.push(id);
    switchOff(member, off);
    if (isOff(member) !== off)
      throw new Failure('FEATURE_FAILED', `SolidWorks did not ${off ? '' : 'un'}suppress "${id}".`);
  });
  return changed;
}

function requireSaved(component: Instance, id: string): void {
  const model = component.GetModelDoc2();
  if (!model?.GetSaveFlag() || model.Visible) return;
  throw new Failure(
    'DOCUMENT_BUSY',
    `${fileOf(component)} has unsaved changes, which taking "${id}" out could discard.`,
    { next: 'Save that file first.' },
  );
}

const labelOf = (member: Member): string => ('mate' in member ? member.mate.Name : member.component.ComponentReference);

function label(member: Member, text: string): void {
  if ('mate' in member) member.mate.Name = text;
  else member.component.ComponentReference = text;
}

export function rename(work: Work, names: Record<string, string>): void {
  const old = new Map<string, string>();
  work.undoWith(() => each(work, [...old.keys()], (member, id) => label(member, old.get(id)!)));
  const taken = Object.keys(names).length > 0 ? new Set(membersOf(work).keys()) : new Set();
  each(work, Object.keys(names), (member, id) => {
    const [before, name] = [labelOf(member), names[id]!];
    if (!taken.has(name) && !name.includes('/')) label(member, name);
    if (taken.has(name) || labelOf(member) !== name)
      throw new Failure('INVALID_ARGUMENTS', `"${id}" cannot be named "${name}": that is taken, or not allowed.`);
    old.set(name, before);
    taken.add(name);
  });
}

/** A component takes its mates with it. */
export function remove(work: Work, ids: string[]): void {
  if (ids.length === 0) return;
  work.model.ClearSelection2({ All: true });
  each(work, ids, (member) =>
    'mate' in member ? member.mate.Select2({ Append: true, Mark: 0 }) : select(member.component, true),
  );
  deleteSelected(work.model);
  const left = membersOf(work);
  const kept = ids.find((id) => left.has(id));
  if (kept) throw new Failure('FEATURE_FAILED', `SolidWorks did not delete "${kept}".`);
}

/** SolidWorks inserts only what is loaded. The windows that this opens close again, and the assembly keeps what it uses. */
function withLoaded(work: Work, paths: string[], insert: () => void): void {
  const { visit, model } = work;
  const loaded = new Set(visit.app.GetDocuments().map(pathOf));
  const opened: string[] = [];
  try {
    for (const path of new Set(paths)) if (!loaded.has(path)) opened.push(load(visit, path).GetPathName());
    show(visit, model);
    insert();
  } finally {
    for (const Name of opened) visit.app.CloseDoc({ Name });
    show(visit, model);
  }
}

function configure(component: Instance, { id, configuration }: Showing): void {
  component.ComponentReference = id;
  if (configuration === undefined || component.ReferencedConfiguration === configuration) return;
  component.ReferencedConfiguration = configuration;
  if (component.ReferencedConfiguration !== configuration)
    throw new Failure('INVALID_ARGUMENTS', `${fileOf(component)} has no configuration "${configuration}".`);
}

export function add(work: Work, additions: Showing[]): void {
  if (additions.length === 0) return;
  const { visit, model } = work;
  const known = new Set(componentsOf(model).keys());
  work.undoWith(() =>
    remove(
      work,
      [...componentsOf(model).keys()].filter((id) => !known.has(id)),
    ),
  );
  withLoaded(
    work,
    additions.map(({ path }) => path),
    () =>
      additions.forEach((addition, done) => {
        stopIfCancelled(visit);
        visit.report({ done, total: additions.length, message: `component ${addition.id}` });
        const made = model.as('IAssemblyDoc').AddComponent5({ CompName: addition.path });
        configure(required(made, `component "${addition.id}" from ${addition.path}`), addition);
      }),
  );
}

function swap(work: Work, to: Showing): void {
  const before = componentsOf(work.model);
  const old = named(before, to.id, 'component');
  if (fileOf(old) === to.path) return configure(old, to);
  requireSaved(old, to.id);
  before.delete(to.id);
  select(old);
  const UseConfigChoice = to.configuration
    ? CHOICE.swReplaceComponentsConfiguration_ManuallySelect
    : CHOICE.swReplaceComponentsConfiguration_MatchName;
  const replacement = { FileName: to.path, ConfigName: to.configuration ?? '', UseConfigChoice };
  work.model.as('IAssemblyDoc').ReplaceComponents2({ ...replacement, ReplaceAllInstance: false, ReAttachMates: true });
  const [, made] =
    [...componentsOf(work.model)].find(([id, each]) => !before.has(id) && fileOf(each) === to.path) ?? [];
  if (made) return configure(made, to);
  throw new Failure(
    'FEATURE_FAILED',
    `SolidWorks did not replace "${to.id}" with ${basename(to.path)}. It takes no file of a name that is open already.`,
  );
}

/** Each keeps its id, its place and its mates. Returns the way back. */
export function replace(work: Work, replacements: Showing[]): Showing[] {
  return replacements.map((to) => {
    const old = named(componentsOf(work.model), to.id, 'component');
    const back = { id: to.id, path: fileOf(old), configuration: old.ReferencedConfiguration };
    work.undoWith(() => swap(work, back));
    swap(work, to);
    return back;
  });
}
