import { basename, extname } from 'node:path';
import * as z from 'zod';
import { digestOf } from '../../core/digest.ts';
import { Failure } from '../../core/failure.ts';
import { writeBytes } from '../../documents/bytes.ts';
import type { Drawn } from '../../documents/drawing-api.ts';
import { targetAt, type Target } from '../../documents/file-state.ts';
import {
  DRAWING_EXTENSIONS,
  exportFormatOf,
  hasExtension,
  NATIVE_DRAWING_EXTENSIONS,
} from '../../documents/formats.ts';
import { writeAll } from '../../documents/safe-write.ts';
import type { SheetFormatName } from '../../drawing/files/index.ts';
import { about, labelOf } from '../effects.ts';
import { requireExportable } from '../exporting.ts';
import { overwrite, writePaths } from '../fields.ts';
import { defineTool } from '../tool.ts';
import type { Workbench } from '../workbench.ts';
import { commissionOf, draw, drawFiles, drawingFields, type Commission } from './drafting.ts';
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

const isNative = (path: string): boolean => hasExtension(path, NATIVE_DRAWING_EXTENSIONS);

/** Each file's bytes, and what was read from them. With a native drawing, all but an SVG are SolidWorks' exports of that. */
async function filesFor(
  paths: string[],
  commission: Commission,
  bench: Workbench,
): Promise<{
  drawn: Drawn;
  files: { bytes: Uint8Array; read: object }[];
  dimensions: string[];
  unattached?: string[];
}> {
  const theirs = paths.some(isNative) ? paths.filter((path) => exportFormatOf(path) !== 'svg') : [];
  const ours = paths.filter((path) => !theirs.includes(path));
  const drawn = await drawFiles(
    { ...commission, isNative: theirs.length > 0 },
    bench,
    ours.map(exportFormatOf) as SheetFormatName[],
  );
  if (!drawn.native)
    return { drawn, files: drawn.files, dimensions: drawn.files[0]!.read.dimensions.map(({ text }) => text) };
  const { files, read, unattached } = await commission.model.drawNatively!(
    drawn.native,
    theirs.map((path) => extname(path).toLowerCase()),
  );
  const sheets = read.sheets.map((sheet) => ({
    ...sheet,
    views: sheet.views.map((view) => ({ ...view, model: basename(view.model) })),
  }));
  return {
    drawn,
    files: paths.map(
      (path) => drawn.files[ours.indexOf(path)] ?? { bytes: files[theirs.indexOf(path)]!, read: { sheets } },
    ),
    dimensions: [...drawn.native.dimensions.map(({ name }) => name), ...drawn.native.written],
    unattached,
  };
}

export const createDrawing = defineTool({
  name: 'create_drawing',
  tier: 'high',
  description: 'Writes a checked, dimensioned sheet, with a .verification.json beside each file. All or nothing.',
  input: z.strictObject({ ...drawingFields, output_paths: writePaths(DRAWING_EXTENSIONS, 6), overwrite }),
  async effects(args, bench) {
    const paths = [...new Set(args.output_paths)];
    const { model, source } = await commissionOf(args, bench);
    if (paths.some(isNative) && !model.drawNatively)
      throw new Failure('CAPABILITY_BLOCKED', `Only SolidWorks writes ${NATIVE_DRAWING_EXTENSIONS.join(' and ')}.`, {
        next: 'Write a .pdf, .svg or .dxf.',
      });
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
    const { drawn, files: made, ...figures } = await filesFor(paths, commission, bench);
    const { name, path } = commission.model.info();
    const model = { name, path: path ?? commission.named };
    const contents = [
      ...made.map(({ bytes }) => bytes),
      ...made.map((file, index) => recordOf(paths[index]!, file, drawn, model)),
    ];
    const where = { stateFolder: bench.state.folder, job: bench.call.job };
    const files = await writeAll(targets, where, (draft, index) => writeBytes(draft, contents[index]!));
    return about(bench, commission.model, { files, sheet: drawn.sheet, ...figures, plan: drawn.plan });
  },
});
