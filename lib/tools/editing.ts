import * as z from 'zod';
import { Failure } from '../core/failure.ts';
import type { Document, Edit, Way } from '../documents/backend.ts';
import { changeEffects } from './effects.ts';
import { document, mapping, parameters } from './fields.ts';
import { aboutChange } from './sharing.ts';
import { defineTool, type Tool } from './tool.ts';

const ids = z.array(z.string()).optional();

const input = z.strictObject({
  document,
  parameters: parameters.optional().describe('New values, by name'),
  dimensions: z
    .record(z.string(), z.number())
    .optional()
    .describe('SolidWorks dimensions, as {"D1@Sketch1": 12}, in mm or degrees'),
  change: z
    .record(z.string(), mapping)
    .optional()
    .describe('New fields by id, as {"base": {"depth": 12}}; null removes one'),
  insert: z.strictObject({ before: z.string(), features: z.array(mapping).min(1) }).optional(),
  suppress: ids,
  unsuppress: ids,
  delete: ids,
  with_dependents: z.boolean().optional().describe('Also suppress or delete what depends on those'),
  rename: z.record(z.string(), z.string().min(1).max(64)).optional().describe('{"old": "new"}'),
  set: mapping
    .optional()
    .describe(
      'Plan keys: material, appearance, properties, units, configurations, configuration, parameters (adds new ones)',
    ),
  expect: mapping.optional().describe('As in a plan'),
});

/** The edit in full. Nothing is taken along unless the caller has been told of it, or has asked for that. */
async function editIn(
  { document: reference, with_dependents, ...given }: z.output<typeof input>,
  part: Document,
): Promise<Edit> {
  const edit: Edit = Object.fromEntries(
    Object.entries(given).filter(([key, value]) => key in input.shape && Object.keys(value ?? {}).length > 0),
  );
  if (Object.keys(edit).every((key) => key === 'expect')) {
    throw new Failure(
      'INVALID_ARGUMENTS',
      'There is nothing to change: give `parameters`, `change`, `set` or another of the fields.',
    );
  }
  for (const verb of ['delete', 'suppress'] as const) {
    const named = edit[verb];
    if (!named) continue;
    const found = await part.dependents(named, Object.keys(edit.change ?? {}));
    const dependents = found.filter((id) => !edit.delete?.includes(id));
    if (dependents.length > 0 && !with_dependents) {
      const message = `Nothing was changed: ${dependents.slice(0, 20).join(', ')} cannot stand without ${named.join(', ')}.`;
      throw new Failure('HAS_DEPENDENTS', message, { dependents });
    }
    edit[verb] = [...named, ...dependents];
  }
  return edit;
}

export const edit = defineTool({
  name: 'edit',
  tier: 'write',
  description:
    'Changes values, features, components, mates or settings, rebuilds and measures. If that fails, nothing changes.',
  input,
  async effects(args, bench) {
    const part = await bench.document(args.document);
    const { expect, ...changes } = await editIn(args, part);
    const effects = await changeEffects(`Apply ${JSON.stringify(changes).slice(0, 400)} to`, part);
    if (!changes.delete || (part.kind === 'assembly' ? part.source : (await part.plan()).steps.length > 0))
      return effects;
    const loss = `Deleting ${JSON.stringify(changes.delete)} cannot be undone, as no plan describes this ${part.info().type}. Suppressing can.`;
    return { ...effects, tier: 'high', warnings: [...effects.warnings, loss] };
  },
  async run(args, bench) {
    const part = await bench.document(args.document);
    const changes = await editIn(args, part);
    const along = args.with_dependents && { deleted: changes.delete, suppressed: changes.suppress };
    return aboutChange(bench, part, { ...(await part.edit(changes)), ...along });
  },
});

function travelling(way: Way, description: string): Tool {
  return defineTool({
    name: way,
    tier: 'write',
    description,
    input: z.strictObject({ document }),
    effects: async (args, bench) =>
      changeEffects(`${way === 'undo' ? 'Undo' : 'Redo'} one of our changes in`, await bench.document(args.document)),
    async run(args, bench) {
      const part = await bench.document(args.document);
      return aboutChange(bench, part, await part.travel(way));
    },
  });
}

export const undo = travelling(
  'undo',
  'Takes back our last build onto, or edit of, a document. Never undoes what the user did.',
);
export const redo = travelling('redo', 'Makes the last undone change again.');
