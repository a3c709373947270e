import type { Roots } from '../../config/roots.ts';
import { Failure } from '../../core/failure.ts';
import type { Measurements } from '../../model/measurements.ts';
import { changedComponent } from '../../plan/assembly/nested.ts';
import { assemblyWithParameters, headerOf, itemNamed, LISTS } from '../../plan/assembly/revise.ts';
import { withItemsRenamed, withoutItems } from '../../plan/assembly/revise.ts';
import type { AssemblySource } from '../../plan/assembly/schema.ts';
import type { PlanSource } from '../../plan/plan.ts';
import { isMapping, quoted, suggestion } from '../../plan/problem.ts';
import { readAnyPlan } from '../../plan/read.ts';
import type { Edit } from '../backend.ts';
import { expectationAfter, patched } from '../edits.ts';
import { missedExpectations, withExpectationsKept } from '../plans.ts';
import { anchored } from './files.ts';

type Fields = Record<string, unknown>;

const SETTABLE = ['name', 'parameters', 'properties', 'parts'];

const checked = (plan: object): AssemblySource => readAnyPlan({ ...plan, kind: 'assembly' }) as AssemblySource;

/** Each key takes the entries that are given and keeps the rest; so does a part that is written in place. */
function withEntries(source: AssemblySource, { parts, ...set }: Fields): Fields {
  const merged = patched(source, set);
  if (!isMapping(parts)) return parts === undefined ? merged : patched(merged, { parts });
  const each = Object.entries(parts).map(([name, own]) => [
    name,
    isMapping(own) ? patched(source.parts?.[name], own) : own,
  ]);
  return { ...merged, parts: patched(source.parts, Object.fromEntries(each), () => false) };
}

function withSettings(source: AssemblySource, set: Fields): AssemblySource {
  const stray = Object.keys(set).find((key) => !SETTABLE.includes(key));
  if (stray === undefined) return checked(withEntries(source, set));
  const message = `\`set\` of an assembly has no ${quoted(stray)}.${suggestion(stray, SETTABLE)} It takes ${SETTABLE.join(', ')}.`;
  throw new Failure('INVALID_ARGUMENTS', message);
}

function changedItem(item: Fields, patch: Fields): Fields {
  if ('id' in patch && patch.id !== item.id) throw new Failure('INVALID_ARGUMENTS', 'Change an id with `rename`.');
  if ('type' in patch && patch.type !== item.type) {
    const { id, suppressed, a, b, components } = item;
    return patched({ id, suppressed, a, b, components }, patch);
  }
  return changedComponent(item, patch);
}

function withChanges(source: AssemblySource, change: Record<string, Fields>): AssemblySource {
  const changed = new Map<unknown, Fields>();
  for (const [path, patch] of Object.entries(change)) {
    const [id, ...below] = path.split('/');
    const item = itemNamed(source, id!);
    changed.set(
      item,
      changedItem(changed.get(item) ?? item, below.length > 0 ? { change: { [below.join('/')]: patch } } : patch),
    );
  }
  const lists = LISTS.map((list) => [list, source[list]?.map((item) => changed.get(item) ?? item)]);
  return checked({ ...source, ...Object.fromEntries(lists) });
}

/** Each goes to the list of its kind: before the named item if that is in the same list, and else at its end. */
function withInserted(source: AssemblySource, { before, features }: NonNullable<Edit['insert']>): AssemblySource {
  const next = itemNamed(source, before);
  const listOf = ({ type }: Fields): string =>
    type === undefined ? 'components' : /_pattern$/i.test(String(type)) ? 'patterns' : 'mates';
  const lists = LISTS.flatMap((list) => {
    const [items, added] = [
      (source[list] ?? []) as unknown[],
      features.filter((item) => listOf(item as Fields) === list),
    ];
    const index = items.includes(next) ? items.indexOf(next) : items.length;
    return added.length > 0 ? [[list, items.toSpliced(index, 0, ...added)]] : [];
  });
  return checked({ ...source, ...Object.fromEntries(lists) });
}

/** An anchored plan after an edit, for either backend. New paths start at the project's folder. */
export function editedAssembly(source: AssemblySource, edit: Edit, roots: Roots): AssemblySource {
  const { parameters = {}, change = {}, suppress = [], unsuppress = [], rename = {}, set = {} } = edit;
  if (Object.keys(edit.dimensions ?? {}).length > 0) {
    const next = "Edit `parameters`, or `change` a mate's `distance` or `angle`.";
    throw new Failure('CAPABILITY_BLOCKED', 'An assembly plan has no named dimensions.', { next });
  }
  const flagged = (ids: string[], suppressed: unknown): Record<string, Fields> =>
    Object.fromEntries(ids.map((id) => [id, { suppressed }]));
  let plan = withChanges(assemblyWithParameters(withSettings(source, set), parameters), change);
  if (edit.insert) plan = withInserted(plan, edit.insert);
  plan = withChanges(
    withChanges(plan, flagged(suppress, true)),
    flagged(
      unsuppress.filter((id) => !id.includes('/')),
      null,
    ),
  );
  plan = withChanges(
    plan,
    flagged(
      unsuppress.filter((id) => id.includes('/')),
      false,
    ),
  );
  plan = withItemsRenamed(withoutItems(plan, edit.delete ?? []), rename);
  return anchored(checked({ ...plan, expect: expectationAfter(plan.expect, edit) }), roots.base);
}

/** A part's plan may expect a mass only if it names a material. */
const expecting = (source: AssemblySource): PlanSource => ({
  ...headerOf(source),
  material: { name: 'those of its parts', density_kg_m3: 1 },
});

export const missedByAssembly = (source: AssemblySource, measured: Measurements): string[] =>
  missedExpectations(expecting(source), measured);

/** Carries earlier expectations over a change, but for those that it made untrue. */
export function withAssemblyExpectationsKept(
  source: AssemblySource,
  previous: AssemblySource,
  measured: Measurements,
): { source: AssemblySource; notes?: string[] } {
  const { source: kept, notes } = withExpectationsKept(expecting(source), expecting(previous), measured);
  return { source: { ...source, expect: kept.expect }, notes };
}
