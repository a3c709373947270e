import { basename, dirname, relative, sep } from 'node:path';
import * as z from 'zod';
import { sha256 } from '../../core/digest.ts';
import { Failure } from '../../core/failure.ts';
import { readTextFile } from '../../documents/bytes.ts';
import type { Drawn } from '../../documents/drawing-api.ts';

export const recordPathOf = (drawing: string): string => `${drawing}.verification.json`;

/** The part of a record that verifying relies on. */
const recordSchema = z.looseObject({
  version: z.literal(1),
  drawing: z.looseObject({ sha256: z.string() }),
  /** `file` starts at the drawing's folder. */
  model: z.looseObject({ hash: z.string(), file: z.string().optional() }),
});

type DrawingRecord = z.output<typeof recordSchema>;

export function recordOf(
  path: string,
  { bytes, read }: { bytes: Uint8Array; read: object },
  { hash, sheet, checks, plan }: Drawn,
  model: { name: string; path: string | undefined },
): Uint8Array {
  const file = model.path && relative(dirname(path), model.path).replaceAll(sep, '/');
  const record: DrawingRecord = {
    version: 1,
    drawing: { file: basename(path), sha256: sha256(bytes) },
    model: { name: model.name, hash, file },
    sheet,
    checks,
    read,
    // A record travels with its drawing, so it holds no path of this machine.
    plan: { ...plan, model: file },
  };
  return Buffer.from(`${JSON.stringify(record, null, 1)}\n`);
}

export async function readRecord(path: string): Promise<DrawingRecord> {
  try {
    return recordSchema.parse(JSON.parse(await readTextFile(path)));
  } catch (error) {
    const isMissing = error instanceof Failure && error.code === 'FILE_NOT_FOUND';
    if (error instanceof Failure && !isMissing) throw error;
    throw new Failure(
      'VERIFICATION_FAILED',
      `${path} is ${isMissing ? 'missing' : 'damaged, or from a later release'}.`,
      {
        next: 'Put back the record that solidworks_create_drawing wrote beside the drawing, or make the drawing again.',
      },
    );
  }
}
