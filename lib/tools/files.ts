import * as z from 'zod';
import { Failure } from '../core/failure.ts';
import type { Document } from '../documents/backend.ts';
import { targetAt, type Target } from '../documents/file-state.ts';
import { EXPORT_EXTENSIONS, hasExtension, NATIVE_EXTENSIONS, SAVE_EXTENSIONS } from '../documents/formats.ts';
import { about, labelOf } from './effects.ts';
import { exportTo, formatFor, requireExportable } from './exporting.ts';
import { document, indented, overwrite, writePath } from './fields.ts';
import { kFactor } from './flat-pattern.ts';
import { sharingWarnings, usedBy } from './sharing.ts';
import { defineTool, type Effects } from './tool.ts';

async function writeEffects(verb: string, part: Document, target: Target): Promise<Effects> {
  const { stamp } = await part.standing();
  return {
    tier: 'high',
    action: `${verb} ${labelOf(part.info())}.`,
    document: part.info().id,
    stamps: [stamp],
    files: [target],
    warnings: part.notices,
  };
}

/** The file exactly as it was judged, so that a change since then is noticed. */
function judgedTarget(effects: Effects | undefined): Target {
  const [target] = effects?.files ?? [];
  if (!target) throw new Error('A file was about to be written without being judged.');
  return target;
}

export const saveDocument = defineTool({
  name: 'save_document',
  tier: 'high',
  description:
    'Saves a document as an editable file: .sldprt or .sldasm from SolidWorks, .plan.yaml from the embedded backend.',
  input: z.strictObject({
    document,
    file_path: writePath('Default: its own file', SAVE_EXTENSIONS).optional(),
    overwrite,
  }),
  async effects(args, bench) {
    const part = await bench.document(args.document);
    const own = part.info().path;
    const extension = NATIVE_EXTENSIONS[bench.backend.name][part.kind];
    const next = `Pass a file_path that ends in ${extension}.`;
    const named = args.file_path ?? own;
    if (named === null) throw new Failure('INVALID_ARGUMENTS', 'The document has never been saved.', { next });
    const path = bench.call.roots.resolve(named, 'write');
    const isOwnPlan = path === own && bench.backend.name === 'embedded' && hasExtension(path, ['.yaml', '.yml']);
    if (!isOwnPlan && !hasExtension(path, [extension])) {
      const code = args.file_path ? 'CAPABILITY_BLOCKED' : 'INVALID_ARGUMENTS';
      throw new Failure(
        code,
        `The ${bench.backend.name} backend saves this ${part.kind} as ${extension}, not as ${path}.`,
        {
          next,
        },
      );
    }
    const target = await targetAt(path, args.overwrite || args.file_path === undefined || path === own);
    const { knownFile = target.state, changeRisk, unsavable } = await part.standing();
    if (unsavable) throw new Failure('DOCUMENT_BUSY', unsavable);
    const warnings = changeRisk ? [`Careful: ${changeRisk}.`] : [];
    if (path === own && target.state !== null && target.state !== knownFile) {
      // A save by the user cannot be told from a replacement that came after it.
      const unless = bench.backend.name === 'solidworks' ? ', unless they were saved from this SolidWorks' : '';
      warnings.push(`Something else changed that file since it was opened; those changes are lost${unless}.`);
    }
    warnings.push(...sharingWarnings(await bench.backend.usesOf(path, bench.call, part)));
    const components = part.kind === 'assembly' ? await part.componentFiles?.(path, args.overwrite) : undefined;
    return { ...(await writeEffects('Save', part, target)), files: [target, ...(components ?? [])], warnings };
  },
  async run(args, bench, effects) {
    const part = await bench.document(args.document);
    const target = judgedTarget(effects);
    const uses = usedBy(await bench.backend.usesOf(target.path, bench.call, part));
    return about(bench, part, { file: await part.save(target, effects!.files.slice(1)), ...uses });
  },
});

export const exportDocument = defineTool({
  name: 'export',
  tier: 'high',
  description: 'Exports a document and checks the file by reading it back. The extension chooses the format.',
  input: z.strictObject({
    document,
    output_path: writePath(EXPORT_EXTENSIONS.join(' '), EXPORT_EXTENSIONS),
    overwrite,
    k_factor: kFactor,
    indented,
  }),
  async effects(args, bench) {
    const format = formatFor(args.output_path, bench);
    const part = await bench.document(args.document);
    await requireExportable(part, [args.output_path]);
    return writeEffects(`Export as ${format.toUpperCase()}`, part, await targetAt(args.output_path, args.overwrite));
  },
  async run(args, bench, effects) {
    const format = formatFor(args.output_path, bench);
    const part = await bench.document(args.document);
    return about(bench, part, { format, file: await exportTo(judgedTarget(effects), part, bench, args) });
  },
});
