import { randomBytes } from 'node:crypto';
import { constants } from 'node:fs';
import { chmod, copyFile, mkdir, open, rename, rm, rmdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isInside } from '../config/real-path.ts';
import { asFailure, Failure } from '../core/failure.ts';
import { draftPath } from './drafts.ts';
import { fileState, type Target } from './file-state.ts';

export interface WrittenFile {
  path: string;
  bytes: number;
  /** Where the file that this one replaced is kept. */
  backup?: string;
}

async function flush(path: string): Promise<void> {
  const handle = await open(path, 'r+');
  await handle.sync().finally(() => handle.close());
}

/** Copies a file into the state folder, under its own name. */
async function backUp(path: string, stateFolder: string): Promise<string> {
  const stamp = `${new Date().toISOString().replace(/[:.]/g, '-')}-${randomBytes(2).toString('hex')}`;
  const backup = join(stateFolder, 'backups', stamp, basename(path));
  await mkdir(dirname(backup), { recursive: true });
  try {
    await copyFile(path, backup, constants.COPYFILE_EXCL);
    await flush(backup);
  } catch (error) {
    await rm(dirname(backup), { recursive: true, force: true });
    throw error;
  }
  return backup;
}

/** Backs up the file that is about to be replaced, provided that it is still the one that was judged. */
async function clearTheWay({ path, state }: Target, stateFolder: string): Promise<string | undefined> {
  const backup = state === null ? undefined : await backUp(path, stateFolder);
  if ((await fileState(path)) === state) return backup;
  throw new Failure('FILE_ERROR', `Something else changed ${path} during the call, so it was left alone.`);
}

/** Runs `work` with the folder of `path` in place, and removes the folders that this made if it fails. */
async function withFolderOf<T>(path: string, work: () => Promise<T>): Promise<T> {
  const firstMade = await mkdir(dirname(path), { recursive: true });
  try {
    return await work();
  } catch (error) {
    for (let folder = dirname(path); firstMade && isInside(firstMade, folder); folder = dirname(folder)) {
      await rmdir(folder).catch(() => undefined);
    }
    throw error;
  }
}

/** Puts a whole, checked file in place, or leaves everything as it was. `produce` writes the draft and reads it back. */
export function writeSafely(
  target: Target,
  { stateFolder, job }: { stateFolder: string; job: number },
  produce: (draft: string) => Promise<void>,
): Promise<WrittenFile> {
  const { path } = target;
  const draft = draftPath(path, job);
  return withFolderOf(path, async () => {
    try {
      await produce(draft);
      await flush(draft);
      const { size: bytes } = await stat(draft);
      const backup = await clearTheWay(target, stateFolder);
      if (backup) await chmod(draft, (await stat(path)).mode);
      await rename(draft, path);
      return { path, bytes, backup };
    } finally {
      await rm(draft, { force: true });
    }
  });
}

/** For a program that must write the file under its real name. If it fails, the old file is put back. */
export function writeInPlace(target: Target, stateFolder: string, write: () => Promise<void>): Promise<WrittenFile> {
  const { path, state } = target;
  return withFolderOf(path, async () => {
    const backup = await clearTheWay(target, stateFolder);
    try {
      await write();
      return { path, bytes: (await stat(path)).size, backup };
    } catch (error) {
      const { code, message, details } = asFailure(error);
      // A program that has not answered may still be writing.
      const restore = async (): Promise<void> => {
        if (details.unanswered || (await fileState(path)) === state) return;
        await (backup ? copyFile(backup, path) : rm(path, { force: true }));
      };
      const lost = await restore().then(
        () => '',
        () => ' The file could not be put back as it was.',
      );
      throw new Failure(code, message + lost, { ...details, backup });
    }
  });
}

/** Takes back files that were put in place, the latest first. */
export async function takeBack(written: WrittenFile[]): Promise<void> {
  for (const { path, backup } of written.toReversed())
    await (backup ? copyFile(backup, path) : rm(path, { force: true }));
}

/** Puts all of several files in place, or none. */
export async function writeAll(
  targets: Target[],
  where: { stateFolder: string; job: number },
  produce: (draft: string, index: number) => Promise<void>,
): Promise<WrittenFile[]> {
  const written: WrittenFile[] = [];
  try {
    for (const [index, target] of targets.entries())
      written.push(await writeSafely(target, where, (draft) => produce(draft, index)));
    return written;
  } catch (error) {
    await takeBack(written);
    throw error;
  }
}
