import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { Failure } from '../../core/failure.ts';
import type { Call } from '../../documents/backend.ts';
import type { BackendFormat } from '../../documents/formats.ts';
import { show } from '../../model/show.ts';
import type { KernelWorker } from '../embedded/kernel-worker.ts';

/** Another kernel reads the STEP file, and SolidWorks' finest standard mesh is still coarse. */
const VOLUME_ERROR = { step: 0.002, stl: 0.03 };

/** The embedded kernel reads neither of these, so only their framing is checked. */
const IS_WHOLE = {
  // The last record counts the records of each section; there must be entities among them.
  iges: (text: string): boolean => /^S[ \d]{7}G[ \d]{7}D[ 0]*[1-9]\d*P[ 0]*[1-9]\d* +T[ \d]{7}\s*$/m.test(text),
  parasolid: (text: string): boolean => /^\*\*ABCDEFGHIJKLMNOPQRSTUVWXYZ[^]*\*\*END_OF_HEADER\**\s+\S/.test(text),
};

const IS_SHEET: Record<string, (text: string) => boolean> = {
  '.pdf': (text) => /^%PDF-[^]*%%EOF\s*$/.test(text),
  '.dxf': (text) => /ENTITIES[^]*\nEOF\s*$/.test(text),
  '.dwg': (text) => /^AC10\d\d/.test(text) && text.length > 1000,
};

const failed = (problem: string): Failure =>
  new Failure('EXPORT_FAILED', `SolidWorks reported success, but ${problem}.`);

const written = (path: string): Promise<Buffer> =>
  readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? failed('wrote no file') : error;
  });

/** A .slddrw has been reopened already. Of its exports only the framing is checked. */
export async function readSheetFile(path: string): Promise<Buffer> {
  const bytes = await written(path);
  if (IS_SHEET[extname(path)]?.(bytes.toString('latin1')) === false) throw failed('the file is cut short');
  return bytes;
}

/** SolidWorks can report success having written nothing, or a bare header. */
export async function readBack(
  path: string,
  format: BackendFormat,
  volume: number,
  kernel: KernelWorker,
  call: Call,
): Promise<void> {
  const bytes = await written(path);
  if (format === 'iges' || format === 'parasolid') {
    if (!IS_WHOLE[format](bytes.toString('latin1'))) throw failed('the file is cut short');
    return;
  }
  const read = await kernel.call(call, 'measureFile', path, format);
  if (Math.abs(read.volume / volume - 1) <= VOLUME_ERROR[format]) return;
  throw failed(`the file reads back as ${show(read.volume)} mm3, and the part has ${show(volume)}`);
}
