import type { Roots } from '../config/roots.ts';
import { Failure } from '../core/failure.ts';
import { namesIn, parseExpression } from '../plan/expression.ts';
import { planSchema, type Parameters, type PlanSource } from '../plan/plan.ts';
import { isMapping, suggestion } from '../plan/problem.ts';
import { readPlan } from '../plan/read.ts';
import { withParameters } from '../plan/revise.ts';
import { indexOfFeature, renamed, suppressing, without, type Uses } from '../plan/tree-edits.ts';
import { inUnits } from '../plan/units.ts';
import { attachFiles } from './attachments.ts';
import type { Edit } from './backend.ts';
import { keeping } from './plans.ts';

type Fields = Record<string, unknown>;

const SETTABLE = Object.keys(planSchema.shape).filter(
  (key) => !['version', 'kind', 'features', 'expect'].includes(key),
);
/** These take the entries that are given and keep the rest. So does each of the `configurations`. */
const MERGED = ['parameters', 'properties', 'configurations', 'sheet'];

export function patched(
  fields: unknown,
  patch: Fields,
  isMerged = (key: string): boolean => MERGED.includes(key),
): Fields {
  const changed = Object.entries(patch).map(([key, value]) => {
    if (!isMerged(key) || !isMapping(value)) return [key, value];
    const had = isMapping(fields) && Object.hasOwn(fields, key) ? fields[key] : undefined;
    return [key, patched(had, value, key === 'configurations' ? (): boolean => true : undefined)];
  });
  const entries = Object.entries({ ...(fields as Fields), ...Object.fromEntries(changed) });
  return Object.fromEntries(entries.filter(([, value]) => value !== null && value !== undefined));
}

function withSettings(source: PlanSource, { units, ...set }: Fields): PlanSource {
  const stray = Object.keys(set).find((key) => !SETTABLE.includes(key));
  if (stray)
    throw new Failure(
      'INVALID_ARGUMENTS',
      `\`set\` has no "${stray}".${suggestion(stray, SETTABLE)} It takes ${SETTABLE.join(', ')}.`,
    );
  const base = units === undefined ? source : inUnits(source, readPlan({ units, features: [] }).units ?? 'mm');
  if (!isMapping(set.parameters)) return readPlan(patched(base, set));
  // A new value for a parameter that is there already goes to the active configuration, as any other does.
  const isValue = ([name, value]: [string, unknown]): boolean =>
    value !== null && Object.hasOwn(base.parameters ?? {}, name);
  const given = Object.entries(set.parameters);
  const parameters = Object.fromEntries(given.filter((entry) => !isValue(entry)));
  const values = Object.fromEntries(given.filter(isValue)) as Parameters;
  return withParameters(readPlan(patched(base, { ...set, parameters })), values);
}

/** Whatever names a file in the caller's words is held to the roots. The files of other features stay as they were read. */
async function withFeatures(source: PlanSource, { change = {}, insert }: Edit, roots: Roots): Promise<PlanSource> {
  const features: unknown[] = [...source.features];
  const reading = new Set<unknown>(insert?.features);
  for (const [id, patch] of Object.entries(change)) {
    if ('id' in patch && patch.id !== id) throw new Failure('INVALID_ARGUMENTS', 'Change an id with `rename`.');
    const index = indexOfFeature(source, id);
    const isRetyped = 'type' in patch && patch.type !== source.features[index]!.type;
    features[index] = patched(isRetyped ? { id } : features[index], patch);
    if (/"(file|snapshot)":/.test(JSON.stringify(patch))) reading.add(features[index]);
  }
  if (insert) features.splice(indexOfFeature(source, insert.before), 0, ...insert.features);
  const read = readPlan({ ...source, features });
  for (const [index, given] of features.entries()) {
    if (reading.has(given)) read.features[index] = (await attachFiles([read.features[index]!], roots.base, roots))[0]!;
  }
  return read;
}

export const changesTree = (edit: Edit): boolean =>
  [edit.change, edit.insert, edit.suppress, edit.unsuppress, edit.delete].some(
    (each) => Object.keys(each ?? {}).length > 0,
  );

/**
 * The plan after an edit. While only its numbers change, it still expects its count of bodies and the figures that are
 * written in terms of its parameters. A plain number was for the old dimensions.
 */
export async function editedPlan(source: PlanSource, edit: Edit, roots: Roots): Promise<PlanSource> {
  const { parameters = {}, suppress = [], unsuppress = [], rename = {}, set = {} } = edit;
  let plan = await withFeatures(withParameters(withSettings(source, set), parameters), edit, roots);
  plan = renamed(without(suppressing(plan, suppress, unsuppress), edit.delete ?? []), rename);
  return readPlan({ ...plan, expect: expectationAfter(plan.expect, edit) });
}

export function expectationAfter(expect: PlanSource['expect'], edit: Edit): unknown {
  const usesParameter = (figure: unknown): boolean =>
    typeof figure === 'string' && namesIn(parseExpression(figure)).length > 0;
  const isReshaped =
    changesTree(edit) ||
    ['configuration', 'configurations', 'material', 'sheet', 'parts'].some((key) => key in (edit.set ?? {}));
  const lasting = isReshaped
    ? undefined
    : keeping(expect, (key, figure) => key === 'bodies' || [figure].flat().some(usesParameter));
  return edit.expect === undefined ? lasting : { ...lasting, ...(edit.expect as Fields) };
}

/** A few words for an edit, by which undo and redo name it. */
export function labelOfEdit({ expect, insert, set, ...rest }: Edit): string {
  const ids = insert?.features.map((feature) => (feature as Fields).id);
  const parts = Object.entries({ ...rest, set, insert: ids }).flatMap(([verb, what]) => {
    const names = Array.isArray(what) ? what : Object.keys(what ?? {});
    return names.length > 0 ? `${verb} ${names.join(', ')}` : [];
  });
  return parts.join('; ').slice(0, 200);
}

/** Tells of selectors that a change has moved onto the faces of other features. */
export function movedSelectors(before: Uses, after: Uses, { change = {}, rename = {} }: Edit): string[] {
  const makersOf = (faces: string[][]): string => [...new Set(faces.flat())].sort().join(', ');
  if (Object.keys(rename).length > 0) return [];
  return Object.entries(after).flatMap(([id, faces]) => {
    const [was, is] = [makersOf(Object.hasOwn(before, id) ? before[id]! : faces), makersOf(faces)];
    return was === is || id in change
      ? []
      : `Feature "${id}" now lies on faces of ${is}; before, of ${was}. Give its selector an \`of\` if that is wrong.`;
  });
}

/** The ids of the features that an edit gives in whole or in part. */
export const rewrittenBy = ({ change = {}, insert, rename = {} }: Edit): string[] =>
  [...Object.keys(change), ...(insert?.features ?? []).map((feature) => String((feature as Fields).id))].map((id) =>
    Object.hasOwn(rename, id) ? rename[id]! : id,
  );
