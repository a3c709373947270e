import * as z from 'zod';
import { Failure } from '../core/failure.ts';
import { isAssemblyDraft, type AssemblyDraft, type Draft } from '../documents/backend.ts';
import { about, changeEffects, plainEffects } from './effects.ts';
import { documentField, planFields } from './fields.ts';
import { asAssembly, asPart } from './kinds.ts';
import { aboutChange } from './sharing.ts';
import { defineTool, type Output } from './tool.ts';
import type { Workbench } from './workbench.ts';

export async function create(draft: Draft | AssemblyDraft, bench: Workbench): Promise<Output> {
  const { backend, call } = bench;
  const made = await (isAssemblyDraft(draft) ? backend.createAssembly(draft, call) : backend.create(draft, call));
  return about(bench, made.document, made.outcome);
}

export const preview = defineTool({
  name: 'preview',
  tier: 'read',
  description: 'Builds and measures a plan on the embedded kernel, and keeps nothing.',
  input: z.strictObject(planFields),
  async run(args, bench) {
    return { backend: 'embedded', ...(await bench.preview(await bench.readPlan(args))) };
  },
});

export const build = defineTool({
  name: 'build',
  tier: 'write',
  makesDocument: true,
  description: 'Builds a whole plan in one call and measures the result. If any feature fails, nothing changes.',
  input: z.strictObject({ ...planFields, document: documentField('Append to this one; default: make a new one') }),
  async effects(args, bench) {
    if (args.document !== undefined) return changeEffects('Add to', await bench.document(args.document));
    return plainEffects('write', 'Build a new document.');
  },
  async run(args, bench) {
    const draft = await bench.readPlan(args).catch((error: unknown) => {
      if (!args.document || !args.parameters || !(error instanceof Failure)) throw error;
      const next = "`parameters` overrides only this plan's own; solidworks_edit changes the document's.";
      throw new Failure(error.code, error.message, { ...error.details, next });
    });
    if (args.document === undefined) return create(draft, bench);
    const target = await bench.document(args.document);
    if (isAssemblyDraft(draft)) return aboutChange(bench, target, await asAssembly(target).extend(draft.source));
    const next = 'An assembly takes `components`, `mates` and `patterns`. Leave `document` out to make a new part.';
    return aboutChange(bench, target, await asPart(target, next).append(draft.source));
  },
});
