import { basename, dirname, join, posix, relative, sep } from 'node:path';
import { isInside } from '../../config/real-path.ts';
import type { Roots } from '../../config/roots.ts';
import { asFailure, Failure } from '../../core/failure.ts';
import { decodeText } from '../../core/text.ts';
import { linkedNames } from '../../model/step/linked.ts';
import { importFormatOf } from '../../plan/import-formats.ts';
import { readAnyPlan, type AnySource } from '../../plan/read.ts';
import { withFiles } from '../assembly/files.ts';
import { bytesOf, componentPath, pathFrom } from '../attachments.ts';
import { hasExtension, PLAN_EXTENSIONS } from '../formats.ts';
import { textToSave } from '../plan-file.ts';

/** A file of a pack. One with `text` is written anew, as its references have to lead elsewhere. */
export interface Packed {
  /** With "/" between folders. */
  name: string;
  from: string | null;
  text?: string;
}

/** Where a file lies, on the disk and in the pack. */
interface Spot {
  folder: string;
  name: string;
}

/** Gathers all that a file refers to, suppressed components included. What lies in a file's folder stays where it is. */
export class Contents {
  /** By name, in any case of letters, since the pack may be opened on Windows. */
  private readonly packed = new Map<string, Packed>();
  private readonly names = new Map<string, string>();
  private readonly roots: Roots;

  constructor(roots: Roots) {
    this.roots = roots;
  }

  get files(): Packed[] {
    return [...this.packed.values()];
  }

  /** A plan as it stands, whose paths start at the spot's folder. `text` is what it was read from. */
  async addPlan(source: AnySource, spot: Spot, from: string | null, text?: string): Promise<void> {
    const entry = this.admit({ name: spot.name, from });
    const written: string[] = [];
    withFiles(source, (file) => (written.push(file), file));
    const moved = new Map<string, string>();
    for (const file of new Set(written)) {
      const name = await this.referredTo(pathFrom(spot.folder, file), spot);
      moved.set(file, posix.relative(posix.dirname(spot.name), name));
    }
    if (text === undefined || [...moved].some(([was, is]) => was !== is))
      entry.text = textToSave({ source: withFiles(source, (file) => moved.get(file)!), text });
  }

  async addFile(path: string, name: string): Promise<void> {
    if (this.packed.get(name.toLowerCase())?.from === path) return;
    this.names.set(path, name);
    const [bytes, spot] = [await bytesOf(path), { folder: dirname(path), name }];
    if (hasExtension(path, PLAN_EXTENSIONS)) {
      const text = decodeText(bytes);
      return this.addPlan(readAnyPlan(text, basename(path)), spot, path, text);
    }
    this.admit({ name, from: path });
    if (importFormatOf(path) !== 'STEP' || !bytes.includes('DOCUMENT_FILE')) return;
    for (const linked of linkedNames(decodeText(bytes))) {
      const sibling = await componentPath(path, linked, this.roots);
      // A STEP file is not rewritten. Its readers look beside it for what is not where it says.
      await this.addFile(sibling, below(spot, sibling) ?? posix.join(posix.dirname(name), basename(sibling)));
    }
  }

  private async referredTo(given: string, spot: Spot): Promise<string> {
    try {
      const path = this.roots.resolve(given, 'read');
      if (!this.names.has(path)) await this.addFile(path, this.freeName(below(spot, path), path));
      return this.names.get(path)!;
    } catch (error) {
      const { code, message, details } = asFailure(error);
      throw new Failure(code, `${basename(spot.name)} cannot be packed whole. ${message}`, details);
    }
  }

  /** Files from elsewhere go under `external`, in a folder named after their own. */
  private freeName(wanted: string | undefined, path: string): string {
    let name = wanted;
    for (let count = 1; name === undefined || this.packed.has(name.toLowerCase()); count++)
      name = posix.join('external', basename(dirname(path)) + (count > 1 ? `-${count}` : ''), basename(path));
    return name;
  }

  private admit(entry: Packed): Packed {
    const rival = this.packed.get(entry.name.toLowerCase());
    if (rival)
      throw new Failure('EXPORT_FAILED', `${rival.from} and ${entry.from} would both be packed as ${entry.name}.`, {
        next: 'Rename one of them.',
      });
    this.packed.set(entry.name.toLowerCase(), entry);
    return entry;
  }
}

function below({ folder, name }: Spot, path: string): string | undefined {
  return isInside(folder, path) ? join(dirname(name), relative(folder, path)).replaceAll(sep, '/') : undefined;
}
