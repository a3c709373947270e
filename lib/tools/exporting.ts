import { join } from 'node:path';
import { billOf } from '../assembly/bill.ts';
import { Failure } from '../core/failure.ts';
import { IDENTITY } from '../core/transform.ts';
import { structureOf } from '../documents/assembly/structure-of.ts';
import type { Document } from '../documents/backend.ts';
import { writeBytes } from '../documents/bytes.ts';
import type { Target } from '../documents/file-state.ts';
import { exportFormatOf, FORMATS_OF, type ExportFormat, type MeshFileFormat } from '../documents/formats.ts';
import { writeSafely, type WrittenFile } from '../documents/safe-write.ts';
import { scratchFolder } from '../documents/scratch.ts';
import { pictureOf } from './capture.ts';
import { drawFiles } from './drawing/drafting.ts';
import { flatPatternFile, type FlatSummary } from './flat-pattern.ts';
import { asPart } from './kinds.ts';
import type { Workbench } from './workbench.ts';

export function formatFor(path: string, { backend }: Workbench): ExportFormat {
  const format = exportFormatOf(path);
  if (format && FORMATS_OF[backend.name].includes(format)) return format;
  throw new Failure(
    'CAPABILITY_BLOCKED',
    `The ${backend.name} backend exports only ${FORMATS_OF[backend.name].join(', ')}.`,
  );
}

export async function requireExportable(part: Document, paths: string[]): Promise<void> {
  const { unexportable, sources } = await part.standing();
  const source = paths.find((path) => sources?.includes(path));
  if (source) {
    throw new Failure(
      'EXPORT_FAILED',
      `The ${part.kind === 'part' ? "document's saved plan" : 'assembly'} is built on ${source}, so it must stay as it is.`,
      {
        next: 'Export under another name.',
      },
    );
  }
  if (unexportable) throw new Failure('DOCUMENT_BUSY', unexportable);
  if ((await part.measure()).bodies === 0) {
    throw new Failure('EXPORT_FAILED', 'The document has no solid to export.', { next: 'Build something first.' });
  }
}

/** What only some formats take. */
interface ExportOptions {
  k_factor?: number;
  indented?: boolean;
}

async function writeMeshes(part: Document, path: string, format: MeshFileFormat, bench: Workbench): Promise<void> {
  if (part.kind === 'assembly') return bench.kernel('writeStructure', await part.solids(), { path, format });
  const mesh = join(await scratchFolder(bench.state.folder, bench.call), 'part.stl');
  await part.export(mesh, 'stl');
  const { name } = part.info();
  const parts = [{ name, color: await part.color(), placement: IDENTITY, mesh }];
  await bench.kernel('writeMeshes', parts, { path, format, name });
}

async function writeDraft(
  part: Document,
  path: string,
  format: Exclude<ExportFormat, 'dxf'>,
  bench: Workbench,
  { indented = false }: ExportOptions,
): Promise<void> {
  if (format === 'png')
    return writeBytes(path, await pictureOf(bench, part, { views: ['isometric'], width: 1200, height: 900 }));
  if (format === 'pdf' || format === 'svg') {
    const { files } = await drawFiles({ model: part, source: { kind: 'drawing' } }, bench, [format]);
    return writeBytes(path, files[0]!.bytes);
  }
  if (format === 'csv') {
    const { billAsCsv } = await import('../assembly/bill-csv.ts');
    return writeBytes(path, billAsCsv(billOf(await structureOf(part, bench.kernel), indented)));
  }
  return format === '3mf' || format === 'glb' ? writeMeshes(part, path, format, bench) : part.export(path, format);
}

/** Puts a whole, checked file in the place of one that was judged, in the format that its name asks for. */
export async function exportTo(
  target: Target,
  part: Document,
  bench: Workbench,
  options: ExportOptions = {},
): Promise<WrittenFile & { flat?: FlatSummary }> {
  const format = formatFor(target.path, bench);
  const where = { stateFolder: bench.state.folder, job: bench.call.job };
  if (format !== 'dxf') return writeSafely(target, where, (draft) => writeDraft(part, draft, format, bench, options));
  const { bytes, flat } = await flatPatternFile(bench, asPart(part), options.k_factor);
  return { ...(await writeSafely(target, where, (draft) => writeBytes(draft, bytes))), flat };
}
