import { createHash, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, isAbsolute, join, relative, sep } from 'node:path';
import type { Roots } from '../config/roots.ts';
import { asFailure, Failure } from '../core/failure.ts';
import { snapshotPath, type PlanFile } from '../core/snapshots.ts';
import { withComponents } from '../model/step/linked.ts';
import { completeText, readStep } from '../model/importing/step.ts';
import { unreadable } from '../model/importing/unreadable.ts';
import { markedIn } from '../plan/conform.ts';
import { feature as featureSchema } from '../plan/features.ts';
import { importFormatOf } from '../plan/import-formats.ts';
import { grouped, LIMITS } from '../plan/limits.ts';
import type { PlanSource } from '../plan/plan.ts';
import { hasExtension } from './formats.ts';

type Features = PlanSource['features'];

/** The mappings in `features` that name a file, to be changed in place. */
export function filesIn(features: Features): { holder: PlanFile; extensions: readonly string[]; id: string }[] {
  return features.flatMap((feature) =>
    markedIn(featureSchema, feature, 'file').map(({ path, mark }) => ({
      holder: path.slice(0, -1).reduce((node, key) => Reflect.get(node, key), feature as object) as PlanFile,
      extensions: mark.extensions,
      id: feature.id,
    })),
  );
}

export const filesReadBy = (features: Features): string[] => filesIn(features).map(({ holder }) => holder.file);

export async function bytesOf(path: string): Promise<Buffer> {
  const stats = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Failure('FILE_NOT_FOUND', `There is no file at ${path}.`) : error;
  });
  if (!stats.isFile()) throw new Failure('FILE_ERROR', `${path} is not a file.`, { next: 'Name a file.' });
  checkSize(path, stats.size);
  return readFile(path);
}

function checkSize(what: string, size: number): void {
  if (size <= LIMITS.fileBytes) return;
  throw new Failure(
    'PAYLOAD_TOO_LARGE',
    `${what} has ${grouped(size)} bytes; the limit is ${grouped(LIMITS.fileBytes)}.`,
    {
      next: 'Export a smaller part of it.',
    },
  );
}

/** The file that an assembly names: where it says, or else beside it, in any case of letters. */
export async function componentPath(assembly: string, name: string, roots: Roots): Promise<string> {
  const [folder, written] = [dirname(assembly), name.replaceAll('\\', sep)];
  const beside = (await readdir(folder)).find((each) => each.toLowerCase() === basename(written).toLowerCase());
  const stated = join(folder, written);
  return roots.resolve(
    roots.canRead(stated) && existsSync(stated) ? stated : join(folder, beside ?? basename(written)),
    'read',
  );
}

/** A file's bytes. A STEP assembly is given with the files of its components in it. */
async function contentOf(path: string, roots?: Roots, within: readonly string[] = []): Promise<Buffer> {
  const bytes = await bytesOf(path);
  if (!roots || importFormatOf(path) !== 'STEP' || !bytes.includes('DOCUMENT_FILE')) return bytes;
  if (within.includes(path)) throw unreadable(`${basename(path)} is a component of itself.`);
  const textOf = (file: string, content: Buffer): string =>
    readStep({ name: basename(file), format: 'STEP', bytes: content }).text;
  let size = bytes.length;
  const whole = await withComponents(completeText(basename(path), bytes), async (name) => {
    const file = await componentPath(path, name, roots);
    if (!existsSync(file)) {
      throw new Failure(
        'FILE_NOT_FOUND',
        `${basename(path)} is an assembly, and its component ${name} is not beside it.`,
        {
          next: 'Put its files in one folder, or export the assembly as a single STEP file.',
        },
      );
    }
    const content = await contentOf(file, roots, [...within, path]);
    checkSize(`${path} with its components`, (size += content.length));
    return textOf(file, content);
  });
  return whole === undefined ? bytes : Buffer.from(whole);
}

const nameOf = (bytes: Buffer, path: string): string =>
  createHash('sha256').update(bytes).digest('hex') + extname(path).toLowerCase();

/** Copies a file into the state folder, unless it is there already. The files that it refers to are held to `roots`. */
export async function takeSnapshot(file: string, roots?: Roots): Promise<Required<PlanFile>> {
  const bytes = await contentOf(file, roots);
  const taken = { file, snapshot: nameOf(bytes, file) };
  const path = snapshotPath(taken);
  if (existsSync(path)) return utimes(path, new Date(), new Date()).then(() => taken);
  await mkdir(dirname(path), { recursive: true });
  const draft = `${path}.${randomBytes(4).toString('hex')}`;
  try {
    await writeFile(draft, bytes, { flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  return taken;
}

/** Where a path in a plan that lies in `folder` leads. Plans travel between systems, and Windows users write backslashes. */
export function pathFrom(folder: string, written: string): string {
  const file = written.replaceAll('\\', sep);
  return isAbsolute(file) || /^(~[\\/]|[a-z]:)/i.test(file) ? file : join(folder, file);
}

/** The features with each file held to the roots and read in. Relative paths start at `folder`. */
export async function attachFiles(given: Features, folder: string, roots: Roots): Promise<Features> {
  const features = structuredClone(given);
  for (const { holder, extensions, id } of filesIn(features)) {
    try {
      const path = roots.resolve(pathFrom(folder, holder.file), 'read');
      if (!hasExtension(path, extensions)) {
        throw new Failure('INVALID_PLAN', `It reads ${extensions.join(', ')} files, and ${basename(path)} is not one.`);
      }
      Object.assign(holder, await takeSnapshot(path, roots));
    } catch (error) {
      const { code, message, details } = asFailure(error);
      throw new Failure(code, `Feature "${id}": ${message}`, { ...details, feature: id });
    }
  }
  return features;
}

/** The features as a person would write them in a plan that lies in `folder`, or with full paths. */
export function detachFiles(given: Features, folder?: string): Features {
  const features = structuredClone(given);
  for (const { holder } of filesIn(features)) {
    delete holder.snapshot;
    if (folder !== undefined) holder.file = relative(folder, holder.file).replaceAll(sep, '/');
  }
  return features;
}

/** The files that no longer hold what was read from them. */
export async function changedFiles(features: Features, roots: Roots): Promise<string[]> {
  const changed = new Set<string>();
  for (const { holder } of filesIn(features)) {
    const { file, snapshot } = holder;
    const bytes = roots.canRead(file) ? await contentOf(file, roots).catch(() => undefined) : undefined;
    if (!bytes || nameOf(bytes, file) !== snapshot) changed.add(file);
  }
  return [...changed];
}
