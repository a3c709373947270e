import { constants } from 'node:fs';
import { copyFile, mkdir, readFile, realpath, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { sha256 } from '../../core/digest.ts';
import { asFailure, Failure } from '../../core/failure.ts';
import { distance } from '../../core/vector.ts';
import { hasExtension, NATIVE_EXTENSIONS, safeName, SOLIDWORKS_EXTENSIONS } from '../formats.ts';
import type { AssemblyDocument, Backend, Call } from '../backend.ts';
import type { Target } from '../file-state.ts';
import { writeAll, writeSafely, type WrittenFile } from '../safe-write.ts';
import { scratchFolder } from '../scratch.ts';
import { Contents, type Packed } from './contents.ts';

const MANIFEST = 'manifest.json';

export interface Packer {
  backend: Backend;
  call: Call;
  stateFolder: string;
}

async function contentsOf(assembly: AssemblyDocument, { backend, call }: Packer): Promise<Packed[]> {
  const [{ path, name }, contents] = [assembly.info(), new Contents(call.roots)];
  const { unsaved } = await assembly.standing();
  if (backend.referencesOf) {
    if (unsaved || path === null)
      throw new Failure('EXPORT_FAILED', `${unsaved ?? name} has changes that are in no file yet.`, {
        next: 'Save it first.',
      });
    // SolidWorks looks beside an assembly for its components, and opens no two files of one name.
    for (const file of [path, ...(await backend.referencesOf(path, call))])
      await contents.addFile(call.roots.resolve(file, 'read'), basename(file));
  } else if (assembly.source && (unsaved || path === null)) {
    const spot = {
      folder: path ? dirname(path) : call.roots.base,
      name: path ? basename(path) : safeName(name) + NATIVE_EXTENSIONS.embedded.assembly,
    };
    await contents.addPlan(assembly.source, spot, null);
  } else await contents.addFile(path!, basename(path!));
  return contents.files;
}

/** An assembly with every file that it needs. */
export class Pack {
  /** The assembly's own file is first. */
  readonly files: Packed[];
  private readonly assembly: AssemblyDocument;
  private readonly packer: Packer;

  private constructor(files: Packed[], assembly: AssemblyDocument, packer: Packer) {
    this.files = files;
    this.assembly = assembly;
    this.packer = packer;
  }

  static async of(assembly: AssemblyDocument, packer: Packer): Promise<Pack> {
    await assembly.structure();
    return new Pack(await contentsOf(assembly, packer), assembly, packer);
  }

  get names(): string[] {
    return [...this.files.map(({ name }) => name), MANIFEST];
  }

  /** `targets` are in the order of `names`. */
  async intoFolder(targets: Target[]): Promise<WrittenFile[]> {
    const stage = await this.staged();
    await this.audit(stage);
    return writeAll(targets, this.where, async (draft, index) => {
      const staged = join(stage, this.names[index]!);
      await copyFile(staged, draft, constants.COPYFILE_EXCL);
      await requireSame(staged, draft);
    });
  }

  async intoArchive(target: Target): Promise<WrittenFile> {
    const { create, extract } = await import('tar');
    const [stage, unpacked] = [await this.staged(), await this.scratch()];
    return writeSafely(target, this.where, async (file) => {
      // To tar, a name that starts with @ is an archive to copy from.
      const names = this.names.map((name) => name.replace(/^@/, './@'));
      await create(
        { file, cwd: stage, gzip: !hasExtension(target.path, ['.tar']), portable: true, strict: true },
        names,
      );
      await extract({ file, cwd: unpacked, strict: true });
      for (const name of this.names) await requireSame(join(stage, name), join(unpacked, name));
      await this.audit(unpacked);
    });
  }

  private get where(): { stateFolder: string; job: number } {
    return { stateFolder: this.packer.stateFolder, job: this.packer.call.job };
  }

  private async scratch(): Promise<string> {
    return realpath(await scratchFolder(this.packer.stateFolder, this.packer.call));
  }

  private async staged(): Promise<string> {
    const stage = await this.scratch();
    const files: object[] = [];
    for (const { name, from, text } of this.files) {
      const bytes = text === undefined ? await readFile(from!) : Buffer.from(text);
      await mkdir(dirname(join(stage, name)), { recursive: true });
      await writeFile(join(stage, name), bytes, { flag: 'wx' });
      files.push({ path: name, bytes: bytes.length, sha256: sha256(bytes) });
    }
    const manifest = { version: 1, assembly: this.files[0]!.name, files };
    await writeFile(join(stage, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`, { flag: 'wx' });
    return stage;
  }

  /**
   * Opens the copy with nothing else in reach, and holds it to the original. SolidWorks cannot have both open, so there
   * the copy's own list of references is held to the pack.
   */
  private async audit(folder: string): Promise<void> {
    const { backend, call } = this.packer;
    const top = join(folder, this.files[0]!.name);
    const spoilt = (why: string): Failure =>
      new Failure('EXPORT_FAILED', `The packed copy does not stand alone: ${why}`);
    if (hasExtension(top, SOLIDWORKS_EXTENSIONS)) {
      const names = this.names.map((name) => name.toLowerCase());
      const missing = (await backend.referencesOf!(top, call)).find(
        (file) => !names.includes(basename(file).toLowerCase()),
      );
      if (missing) throw spoilt(`it needs ${missing}.`);
      return;
    }
    const copy = await backend.open(top, { ...call, roots: call.roots.only(folder) }).catch((error: unknown) => {
      call.signal.throwIfAborted();
      throw spoilt(asFailure(error).message);
    });
    const [wanted, found] = [await this.assembly.measure(), await copy.measure()];
    const apart = distance(wanted.center_of_mass_mm ?? [0, 0, 0], found.center_of_mass_mm ?? [0, 0, 0]);
    if (
      found.bodies !== wanted.bodies ||
      Math.abs(found.volume_mm3 - wanted.volume_mm3) > 1e-6 * wanted.volume_mm3 ||
      apart > 1e-3
    )
      throw spoilt('it measures otherwise than the assembly.');
  }
}

async function requireSame(original: string, copy: string): Promise<void> {
  if (!(await readFile(original)).equals(await readFile(copy)))
    throw new Failure('EXPORT_FAILED', `${basename(original)} did not read back as written.`);
}
