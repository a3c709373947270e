import * as z from 'zod';
import { digestOf } from '../../core/digest.ts';
import { Failure } from '../../core/failure.ts';
import { writeBytes } from '../../documents/bytes.ts';
import { targetAt, type Target } from '../../documents/file-state.ts';
import { DRAWING_EXTENSIONS, exportFormatOf, hasExtension } from '../../documents/formats.ts';
import { writeAll } from '../../documents/safe-write.ts';
import type { SheetFormatName } from '../../drawing/files/index.ts';
import { about, labelOf } from '../effects.ts';
import { requireExportable } from '../exporting.ts';
import { overwrite, writePaths } from '../fields.ts';
import { defineTool } from '../tool.ts';
import { commissionOf, draw, drawFiles, drawingFields } from './drafting.ts';
import { recordOf, recordPathOf } from './record.ts';

export const previewDrawing = defineTool({
  name: 'preview_drawing',
  tier: 'read',
  description: 'Plans and checks a dimensioned sheet. Gives its picture, and its plan to adjust. Writes nothing.',
  input: z.strictObject({ ...drawingFields, width: z.int().min(400).max(3000).default(1400) }),
  async run(args, bench) {
    const commission = await commissionOf(args, bench);
    const { checks, sheet, plan, png } = await draw(commission, bench, { formats: [], width: args.width });
    const passed = checks.every(({ status }) => status === 'passed');
    return about(bench, commission.model, { passed, checks, sheet, plan, png });
  },
});

function formatOf(path: string): SheetFormatName {
  if (hasExtension(path, DRAWING_EXTENSIONS)) return exportFormatOf(path) as SheetFormatName;
  throw new Failure('CAPABILITY_BLOCKED', `A drawing is written as ${DRAWING_EXTENSIONS.join(', ')}, not as ${path}.`, {
    next: 'Write a .dxf, which SolidWorks opens as a drawing.',
  });
}

export const createDrawing = defineTool({
  name: 'create_drawing',
  tier: 'high',
  description: 'Writes a checked, dimensioned sheet, with a .verification.json beside each file. All or nothing.',
  input: z.strictObject({ ...drawingFields, output_paths: writePaths(DRAWING_EXTENSIONS.join(' '), 6), overwrite }),
  async effects(args, bench) {
    const paths = [...new Set(args.output_paths)];
    paths.forEach(formatOf);
    const { model, source } = await commissionOf(args, bench);
    await requireExportable(model, paths);
    const files: Target[] = [];
    for (const path of [...paths, ...paths.map((each) => bench.call.roots.resolve(recordPathOf(each), 'write'))])
      files.push(await targetAt(path, args.overwrite));
    const stamps = [(await model.standing()).stamp, digestOf(source)];
    const action = `Draw ${labelOf(model.info())}.`;
    return { tier: 'high', action, document: model.info().id, stamps, files, warnings: model.notices };
  },
  async run(args, bench, effects) {
    const [commission, targets] = [await commissionOf(args, bench), effects!.files];
    const paths = targets.slice(0, targets.length / 2).map(({ path }) => path);
    const drawn = await drawFiles(commission, bench, paths.map(formatOf));
    const { name, path } = commission.model.info();
    const model = { name, path: path ?? commission.named };
    const contents = [
      ...drawn.files.map(({ bytes }) => bytes),
      ...drawn.files.map((file, index) => recordOf(paths[index]!, file, drawn, model)),
    ];
    const where = { stateFolder: bench.state.folder, job: bench.call.job };
    const files = await writeAll(targets, where, (draft, index) => writeBytes(draft, contents[index]!));
    const dimensions = drawn.files[0]!.read.dimensions.map(({ text }) => text);
    return about(bench, commission.model, { files, sheet: drawn.sheet, dimensions, plan: drawn.plan });
  },
});
