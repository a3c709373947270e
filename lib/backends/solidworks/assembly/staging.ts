import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import type { AssemblyDefinition, Definition, PartDefinition, Structure } from '../../../assembly/structure.ts';
import { canonicalJson, sha256 } from '../../../core/digest.ts';
import { asFailure, Failure } from '../../../core/failure.ts';
import { hasExtension, NATIVE_EXTENSIONS, safeName, SOLIDWORKS_EXTENSIONS } from '../../../documents/formats.ts';
import type { Units } from '../../../plan/plan.ts';
import type { DocumentState } from '../child/api.ts';
import { arrangementBetween, NO_LAYOUT, refuseUnselectable, type Layout, type Seat } from './layout.ts';
import type { Shop } from './shop.ts';

/** A file that we made for a component, with what its plan says that the file does not. */
export interface Made
  extends Pick<Definition, 'name' | 'file' | 'parameters'>, Partial<Pick<PartDefinition, 'material' | 'geometry'>> {
  path: string;
  /** Whether it is still in the state folder. */
  isStaged: boolean;
}

/**
 * SolidWorks assembles only files, and a build writes none of the user's. So what a plan or a STEP file describes is
 * built and saved in the state folder, and moves beside the assembly when that is saved.
 */
export class Staging {
  readonly made: Record<string, Made>;
  readonly notes: string[] = [];
  private readonly shop: Shop;
  private readonly units: Units;

  constructor(shop: Shop, made: Record<string, Made> = {}, units: Units = 'mm') {
    this.shop = shop;
    this.made = { ...made };
    this.units = units;
  }

  /** `standing` are components that are there already, and need no file. */
  async layoutOf({ definitions, root }: Structure, standing = new Set<string>()): Promise<Layout> {
    for (const each of definitions) if (each.kind === 'assembly') each.mates.forEach(refuseUnselectable);
    const paths = new Map<number, string>();
    const layoutOf = async (
      { components, mates, patterns, properties }: AssemblyDefinition,
      skipped?: Set<string>,
    ): Promise<Layout> => {
      const seats: Seat[] = [];
      for (const { id, definition: index, transform, fixed, color = null, copy } of components) {
        if (index === null || skipped?.has(id)) continue;
        const found = definitions[index]!;
        const isNative = found.file !== null && hasExtension(found.file, SOLIDWORKS_EXTENSIONS);
        if (!paths.has(index)) paths.set(index, isNative ? found.file! : await fileFor(found, id));
        const configuration = isNative ? found.configuration : undefined;
        seats.push({ id, path: paths.get(index)!, configuration, transform, fixed, color, copy });
      }
      return { seats, mates, patterns, properties };
    };
    const fileFor = async (found: Definition, id: string): Promise<string> => {
      try {
        return await (found.kind === 'part' ? this.part(found) : this.subAssembly(found, await layoutOf(found)));
      } catch (error) {
        const { code, message, details } = asFailure(error);
        const instance = [id, details.instance].filter(Boolean).join('/');
        throw new Failure(code, `In component "${id}"${found.file ? ` (${found.file})` : ''}: ${message}`, {
          file: found.file,
          ...details,
          instance,
        });
      }
    };
    return layoutOf(definitions[root] as AssemblyDefinition, standing);
  }

  private part(part: PartDefinition): Promise<string> {
    return this.stage(part, part.source, async () => {
      const { document, outcome } = await this.shop.make(part.source!);
      this.notes.push(...(outcome.notes ?? []).map((note) => `"${part.name}": ${note}`));
      return document.seen;
    });
  }

  private subAssembly(assembly: AssemblyDefinition, layout: Layout): Promise<string> {
    const { link, call } = this.shop;
    return this.stage(assembly, layout, async () =>
      link.call(
        call,
        'createAssembly',
        await this.shop.instance(),
        arrangementBetween(NO_LAYOUT, layout),
        this.units,
        false,
      ),
    );
  }

  private async stage(found: Definition, content: unknown, build: () => Promise<DocumentState>): Promise<string> {
    const { link, call, state } = this.shop;
    const { name, file, parameters } = found;
    const print = sha256(canonicalJson([name, file, parameters, content]));
    if (this.made[print] && existsSync(this.made[print].path)) return this.made[print].path;
    await mkdir(join(state.folder, 'components'), { recursive: true });
    // SolidWorks opens no two files of one name.
    const own = `${safeName(name)}-${randomBytes(4).toString('hex')}${NATIVE_EXTENSIONS.solidworks[found.kind]}`;
    const path = join(await realpath(join(state.folder, 'components')), own);
    let seen = await build();
    try {
      const facts = found.kind === 'part' && {
        material: found.material,
        geometry: (await link.call(call, 'partFacts', seen)).geometry,
      };
      seen = await link.call(call, 'save', seen, path);
      this.made[print] = { name, file, parameters, ...facts, path, isStaged: true };
      return path;
    } finally {
      await link.call({ ...call, signal: AbortSignal.timeout(30_000) }, 'close', seen);
    }
  }
}
