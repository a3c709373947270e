import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Roots } from '../../config/roots.ts';
import { Failure } from '../../core/failure.ts';
import { requireUnicode } from '../../core/text.ts';
import { importFormatOf } from '../../plan/import-formats.ts';
import type { PlanSource } from '../../plan/plan.ts';
import { readAnyPlan } from '../../plan/read.ts';
import { attachFiles, pathFrom, takeSnapshot } from '../attachments.ts';
import { readTextFile } from '../bytes.ts';
import { cannotOpen, hasExtension, IMPORT_EXTENSIONS, PLAN_EXTENSIONS, stemOf } from '../formats.ts';
import type { AskKernel } from '../kernel-api.ts';
import { importPlan } from '../plans.ts';
import { anchored } from './files.ts';
import type { NativeFiles, ReadyMade, Shelf, Written } from './shelf.ts';

export interface Workplace {
  roots: Roots;
  ask: AskKernel;
  natives?: NativeFiles;
}

/** Components from the disk, for one build. A file is read once, however often it is used. */
export class FileShelf implements Shelf {
  private readonly taken = new Map<string, Written | ReadyMade>();
  /** What was left out of the files, or could not be mended. */
  readonly notes: string[] = [];
  readonly natives: NativeFiles | undefined;
  private readonly roots: Roots;
  private readonly ask: AskKernel;

  constructor({ roots, ask, natives }: Workplace) {
    this.roots = roots;
    this.ask = ask;
    this.natives = natives;
  }

  async take(file: string, from: string | null, configuration: string | undefined): Promise<Written | ReadyMade> {
    const path = pathFrom(this.folderOf(from), file);
    const key = JSON.stringify([path, configuration]);
    if (!this.taken.has(key)) this.taken.set(key, await this.read(this.roots.resolve(path, 'read'), configuration));
    return this.taken.get(key)!;
  }

  async attach(part: PlanSource, from: string | null): Promise<PlanSource> {
    return { ...part, features: await attachFiles(part.features, this.folderOf(from), this.roots) };
  }

  private folderOf(plan: string | null): string {
    return plan === null ? this.roots.base : dirname(plan);
  }

  private async read(file: string, configuration: string | undefined): Promise<Written | ReadyMade> {
    if (!existsSync(file)) {
      const next =
        "Put the file back, or correct the component's `file`. In a plan's file a path starts at that file; in a tool's arguments, at the working folder.";
      throw new Failure('FILE_NOT_FOUND', `There is no file at ${file}.`, { next });
    }
    if (hasExtension(file, PLAN_EXTENSIONS)) {
      const text = await readTextFile(file);
      const read = readAnyPlan(text, basename(file));
      requireUnicode(text, basename(file), read);
      const source = { name: stemOf(file), ...read };
      return {
        file,
        source: source.kind === 'assembly' ? anchored(source, dirname(file)) : await this.attach(source, file),
      };
    }
    const native = await this.natives?.read(file, configuration);
    if (native) return { file, structure: native };
    if (configuration !== undefined) throw new Failure('INVALID_PLAN', `${basename(file)} has no configurations.`);
    if (importFormatOf(file) === 'STEP') {
      const { structure, notes } = await this.ask('stepStructure', await takeSnapshot(file, this.roots));
      this.notes.push(...notes);
      return { file, structure };
    }
    if (!hasExtension(file, IMPORT_EXTENSIONS.embedded)) throw cannotOpen(file, 'embedded');
    return { file, source: await this.attach(importPlan(file), file) };
  }
}
