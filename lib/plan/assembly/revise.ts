import { Failure } from '../../core/failure.ts';
import { canonicalJson } from '../../core/digest.ts';
import type { Parameters, PlanSource } from '../plan.ts';
import { quoted, suggestion } from '../problem.ts';
import { appendPlan, withParameters } from '../revise.ts';
import { referencesIn } from './evaluate.ts';
import type { AssemblySource, MatePlan, PatternPlan } from './schema.ts';

export const LISTS = ['components', 'mates', 'patterns'] as const;
export type Item = NonNullable<AssemblySource[(typeof LISTS)[number]]>[number];

export const itemsOf = (source: AssemblySource): Item[] => LISTS.flatMap((list): Item[] => source[list] ?? []);

export function itemNamed(source: AssemblySource, id: string): Item {
  const items = itemsOf(source);
  const found = items.find((item) => item.id === id);
  if (found) return found;
  const pattern = source.patterns?.find((each) => id.startsWith(`${each.id}-`));
  const hint = pattern
    ? ` A copy follows its seed and its pattern, ${quoted(pattern.id)}: change one of those.`
    : suggestion(
        id,
        items.map((item) => item.id),
      );
  throw new Failure('INVALID_ARGUMENTS', `The plan has no component, mate or pattern ${quoted(id)}.${hint}`);
}

/** The keys that an assembly shares with a part, as a part's plan, so that one set of rules serves both. */
export const headerOf = ({ name, units, parameters, properties, expect }: AssemblySource): PlanSource =>
  JSON.parse(JSON.stringify({ name, units, parameters, properties, expect, features: [] }));

export function assemblyWithParameters(source: AssemblySource, values: Parameters): AssemblySource {
  const { parameters } = withParameters(headerOf(source), values);
  return parameters ? { ...source, parameters } : source;
}

/** The old `expect` described the old assembly, so only the addition's is kept. */
export function appendAssembly(base: AssemblySource, addition: AssemblySource): AssemblySource {
  const own = base.components.length > 0 ? { units: 'mm' as const, ...headerOf(base) } : headerOf(base);
  const { name, units, parameters, properties, expect } = appendPlan(own, headerOf(addition));
  for (const [name, part] of Object.entries(addition.parts ?? {})) {
    if (Object.hasOwn(base.parts ?? {}, name) && canonicalJson(base.parts![name]) !== canonicalJson(part)) {
      const next = 'Give the new one another name, or change it with `set: { parts }` of solidworks_edit.';
      throw new Failure('INVALID_PLAN', `The document has another part named ${quoted(name)}.`, { next });
    }
  }
  const lists = LISTS.filter((list) => addition[list]).map((list) => [
    list,
    [...(base[list] ?? []), ...addition[list]!],
  ]);
  return {
    ...base,
    ...{ name, units: base.units ?? (addition.units && units), parameters, properties, expect },
    ...(addition.parts && { parts: { ...base.parts, ...addition.parts } }),
    ...Object.fromEntries(lists),
  };
}

/** The references of an item as it is written. Their `component` may be changed in place. */
const writtenReferences = (item: Item): { component?: string }[] =>
  'type' in item ? referencesIn(item as MatePlan | PatternPlan) : [];

/** The mates and patterns that cannot stand without `ids`, which may be paths. Those `spared` are about to be rewritten. */
export function assemblyDependents(source: AssemblySource, ids: string[], spared: string[]): string[] {
  for (const id of ids) itemNamed(source, id.split('/')[0]!);
  const gone = new Set(ids);
  const isGone = (path = ''): boolean =>
    path.split('/').some((_, last, steps) => gone.has(steps.slice(0, last + 1).join('/')));
  for (const item of itemsOf(source).filter(({ id }) => !spared.includes(id))) {
    const isSeedless = 'components' in item && item.components.every((id) => gone.has(id));
    if (isSeedless || writtenReferences(item).some(({ component }) => isGone(component))) gone.add(item.id);
  }
  return [...gone].slice(new Set(ids).size);
}

/** A pattern that has other seeds goes on with those. */
export function withoutItems(given: AssemblySource, ids: string[]): AssemblySource {
  for (const id of ids) itemNamed(given, id);
  const source = structuredClone(given);
  for (const pattern of source.patterns ?? [])
    pattern.components = pattern.components.filter((id) => !ids.includes(id));
  const lists = LISTS.filter((list) => source[list]).map((list) => [
    list,
    source[list]!.filter(({ id }) => !ids.includes(id)),
  ]);
  return { ...source, ...Object.fromEntries(lists) };
}

/** Everything that names a renamed component or pattern follows it. */
export function withItemsRenamed(given: AssemblySource, names: Record<string, string>): AssemblySource {
  for (const id of Object.keys(names)) itemNamed(given, id);
  const newId = (id: string): string => (Object.hasOwn(names, id) ? names[id]! : id);
  const source: AssemblySource = JSON.parse(JSON.stringify(given));
  for (const item of itemsOf(source)) {
    item.id = newId(item.id);
    if ('components' in item) item.components = item.components.map(newId);
    for (const reference of writtenReferences(item))
      if (reference.component) reference.component = reference.component.replace(/^[^/]+/, newId);
  }
  return source;
}

/** A few words for an addition, by which undo and redo name it. */
export const labelOfAddition = (addition: AssemblySource): string =>
  `build ${itemsOf(addition)
    .map(({ id }) => id)
    .join(', ')}`.slice(0, 200);
