import { basename } from 'node:path';
import type { Call } from '../../documents/backend.ts';
import { fileState } from '../../documents/file-state.ts';
import type { AssemblySource } from '../../plan/assembly/schema.ts';
import type { PlanSource } from '../../plan/plan.ts';
import { newDocumentId, type DocumentRecord } from '../../state/documents.ts';
import type { State } from '../../state/state.ts';
import type { Layout } from './assembly/layout.ts';
import type { Made } from './assembly/staging.ts';
import type { DocumentState } from './child/api.ts';

/** The model is the truth. This is only how we last saw it. */
export interface Body {
  seen: DocumentState;
  /** Whether it had unsaved changes then, and all of them were ours. */
  ours: boolean;
  /** Whether we made or opened it, and so may close it. */
  opened: boolean;
  /** The plan that describes it, for as long as nobody has changed it in another way. */
  source: PlanSource | null;
  drifted: boolean;
  /** The same for an assembly, with the layout that its plan came to. */
  planned?: { source: AssemblySource; layout: Layout };
  /** The files that we made for an assembly's components, by what they were made from. */
  made?: Record<string, Made>;
}

export type Tracked = DocumentRecord<Body>;

export const hasUsersChanges = ({ seen, ours }: Body): boolean => seen.dirty && !ours;

export function newRecord(body: Body, { chat, roots }: Call): Tracked {
  const { path, title, dirty } = body.seen;
  const type = body.seen.type === 'assembly' ? 'assembly' : 'part';
  const name = body.source?.name ?? (path ? basename(path).replace(/\.\w+$/, '') : title);
  const file = { path, revision: 1, savedRevision: dirty || !path ? null : 1, fileState: null };
  return { id: newDocumentId(), backend: 'solidworks', chat, folder: roots.base, name, type, body, ...file };
}

/** The record with a new body. `revised` counts it as a change. */
export function updated(record: Tracked, changes: Partial<Body>, revised: boolean): Tracked {
  const body = { ...record.body, ...changes };
  const revision = record.revision + Number(revised);
  const { path, dirty } = body.seen;
  return { ...record, body, revision, path, savedRevision: dirty || !path ? null : revision };
}

/** The record after a look at the model. Whatever differs is the user's doing. */
export function refreshed(record: Tracked, seen: DocumentState): Tracked {
  const last = record.body.seen;
  if (seen.stamp !== last.stamp) return updated(record, { seen, ours: false, source: null, planned: undefined }, true);
  // Colours and names set the save flag and leave the stamp alone.
  if (seen.dirty !== last.dirty || seen.written !== last.written) return updated(record, { seen, ours: false }, false);
  return seen.behind === last.behind ? record : updated(record, { seen }, false);
}

/** SolidWorks' lock does not stop a sync client, a vault or another machine from replacing the file. */
export async function withFileNoted(record: Tracked): Promise<Tracked> {
  return { ...record, fileState: record.path && (await fileState(record.path).catch(() => null)) };
}

const digestOf = async (path: string): Promise<string | undefined> =>
  (await fileState(path).catch(() => null))?.split('@')[0];

/** Notes which plan a saved file holds, so that it is still cross-checked after it has been closed and opened. */
export async function rememberPlan({ body: { seen, source, drifted } }: Tracked, { history }: State): Promise<void> {
  const digest = source && seen.path && !seen.dirty && (await digestOf(seen.path));
  if (digest) history.rememberPlan(digest, { source, drifted });
}

export async function recallPlan(
  path: string,
  { history }: State,
): Promise<Pick<Body, 'source' | 'drifted'> | undefined> {
  return history.planOf((await digestOf(path)) ?? '');
}
