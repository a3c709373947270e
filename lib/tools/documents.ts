import * as z from 'zod';
import { Failure } from '../core/failure.ts';
import type { Document } from '../documents/backend.ts';
import { isVisible, listedForm } from '../state/documents.ts';
import { about, labelOf } from './effects.ts';
import { document, pageFields, readPath } from './fields.ts';
import { create } from './modelling.ts';
import { defineTool } from './tool.ts';
import type { Workbench } from './workbench.ts';

export const listDocuments = defineTool({
  name: 'list_documents',
  tier: 'read',
  description: "The open documents that this chat may name, the user's own in SolidWorks included.",
  input: z.strictObject(pageFields),
  async run({ offset, limit }, { backend, call, state }) {
    // First, as it also drops the records of documents that have been closed.
    const { documents: users, others } = await backend.usersDocuments(call);
    const known = state.documents.list(backend.name).filter((each) => isVisible(each, call.chat, call.roots));
    const all = [...known.map(listedForm), ...users];
    return {
      backend: backend.name,
      total: all.length,
      documents: all.slice(offset, offset + limit),
      outside_roots: others,
    };
  },
});

export const newDocument = defineTool({
  name: 'new_document',
  tier: 'write',
  description: 'Makes an empty part or assembly. Rarely needed: solidworks_build makes its own.',
  input: z.strictObject({
    kind: z.enum(['part', 'assembly']).optional(),
    name: z.string().min(1).max(128).optional(),
    units: z.enum(['mm', 'cm', 'm', 'in']).optional(),
  }),
  async run(args, bench) {
    const plan = args.kind === 'assembly' ? args : { ...args, features: [] };
    const { backend, document: made } = await create(await bench.readPlan({ plan }), bench);
    return { backend, document: made };
  },
});

export const openDocument = defineTool({
  name: 'open_document',
  tier: 'write',
  description: "Opens a file, measures it and makes it the chat's current document.",
  input: z.strictObject({ file_path: readPath('A saved part, assembly or plan') }),
  async run({ file_path }, bench) {
    const part = await bench.document(file_path);
    const measurements = await part.measure();
    await part.show();
    part.keep();
    return about(bench, part, measurements);
  },
});

async function toClose(args: { document?: string; all: boolean }, bench: Workbench): Promise<Document[]> {
  if (args.all && args.document) throw new Failure('INVALID_ARGUMENTS', 'Give `document` or `all`, not both.');
  // SolidWorks keeps a part loaded for as long as an assembly uses it.
  if (args.all) return (await bench.ownDocuments()).toSorted((a, b) => a.kind.localeCompare(b.kind));
  const part = await bench.document(args.document);
  // One that the user opened has no id either, but something is at stake in it.
  if (part.info().id === null && !(await part.standing()).closeRisk)
    throw new Failure('NO_DOCUMENT', `${part.info().path} is not open.`);
  return [part];
}

export const closeDocuments = defineTool({
  name: 'close_documents',
  tier: 'write',
  description: 'Closes a document. Discarding unsaved work needs solidworks_confirm.',
  input: z.strictObject({
    document,
    all: z.boolean().default(false).describe('Every one that this chat made or opened'),
  }),
  async effects(args, bench) {
    const parts = await toClose(args, bench);
    const found = await Promise.all(
      parts.map(async (part) => ({ label: labelOf(part.info()), ...(await part.standing()) })),
    );
    const warnings = found.flatMap(({ label, closeRisk }) => (closeRisk ? [`For ${label}, ${closeRisk}.`] : []));
    return {
      tier: warnings.length > 0 ? 'high' : 'write',
      action: `Close ${found.length} document${found.length === 1 ? '' : 's'} without saving.`,
      stamps: found.map(({ stamp }) => stamp).sort(),
      files: [],
      warnings,
    };
  },
  async run(args, bench) {
    const parts = await toClose(args, bench);
    for (const part of parts) await part.close();
    return { backend: bench.backend.name, closed: parts.map((part) => part.info()) };
  },
});
