import type { Definition, PartDefinition, Structure } from '../../../assembly/structure.ts';
import { asFailure, Failure } from '../../../core/failure.ts';
import { once } from '../../../core/once.ts';
import type { NativeFiles } from '../../../documents/assembly/shelf.ts';
import { hasExtension, SOLIDWORKS_EXTENSIONS, stemOf } from '../../../documents/formats.ts';
import type { Locus, LocusQuery } from '../../../model/locus.ts';
import type { DocumentState } from '../child/api.ts';
import type { AssemblyReading } from '../child/assembly/api.ts';
import { SolidWorksDocument } from '../document.ts';
import { newRecord } from '../tracked.ts';
import type { Shop } from './shop.ts';
import type { Made } from './staging.ts';

/** Reads SolidWorks' parts and assemblies as structures, and remembers which document each part is, for one call. */
export class Library implements NativeFiles {
  private readonly documents = new WeakMap<PartDefinition, () => Promise<SolidWorksDocument>>();
  private readonly shop: Shop;

  constructor(shop: Shop) {
    this.shop = shop;
  }

  async read(path: string, configuration: string | undefined): Promise<Structure | undefined> {
    if (!hasExtension(path, SOLIDWORKS_EXTENSIONS)) return undefined;
    const opened = await this.shop.open(path);
    if (opened.seen.type === 'assembly') {
      if (configuration !== undefined && configuration !== (await opened.configuration())) {
        throw new Failure(
          'CAPABILITY_BLOCKED',
          'A SolidWorks sub-assembly is used in the configuration that it shows.',
          {
            next: `Ask the user to show "${configuration}" in it.`,
          },
        );
      }
      return this.withSteps(await this.structureOf(opened.seen));
    }
    const document = once(() => this.partDocument(opened.seen, configuration));
    const facts = await this.shop.link.call(this.shop.call, 'partFacts', (await document()).seen);
    const part: PartDefinition = { kind: 'part', name: stemOf(path), file: path, steps: [], ...facts };
    this.documents.set(part, document);
    return this.withSteps({ definitions: [part], root: 0 });
  }

  async locusOn(part: PartDefinition, query: LocusQuery): Promise<Locus | undefined> {
    return this.documents.has(part) ? (await this.documentOf(part)).examine('locus', query) : undefined;
  }

  documentOf(part: PartDefinition): Promise<SolidWorksDocument> {
    return this.documents.get(part)!();
  }

  /** Has SolidWorks export the parts that are `wanted`. */
  async withSteps(structure: Structure, wanted: (index: number) => boolean = () => true): Promise<Structure> {
    for (const [index, part] of structure.definitions.entries()) {
      if (part.kind === 'part' && wanted(index)) part.steps = await (await this.documentOf(part)).steps();
    }
    return structure;
  }

  /** An open assembly as it stands. The files that we `made` go by the names in their plans. */
  async structureOf(seen: DocumentState, made: Made[] = []): Promise<Structure> {
    const { link, call } = this.shop;
    const reading = await link.call(call, 'readAssembly', seen, 'parts');
    this.requireWhole(reading, made);
    const definitions: Definition[] = [];
    for (const [index, found] of reading.structure.definitions.entries()) {
      const { seen: loaded, configuration, isUnread } = reading.models[index]!;
      const ours = made.find(({ path }) => path === found.file);
      const named = ours && {
        name: ours.name,
        parameters: ours.parameters,
        file: ours.isStaged ? ours.file : ours.path,
      };
      if (found.kind === 'assembly') {
        definitions.push({ ...found, ...named });
        continue;
      }
      const document = once(async () =>
        this.partDocument(loaded ?? (await this.shop.open(found.file!)).seen, configuration),
      );
      const part = {
        ...found,
        ...(isUnread && (await link.call(call, 'partFacts', (await document()).seen))),
        ...named,
      };
      // A material that SolidWorks' library lacks is only a density there.
      if (ours?.material && Math.abs((part.material?.density_kg_m3 ?? 1000) / ours.material.density_kg_m3 - 1) < 1e-4)
        part.material = ours.material;
      this.documents.set(part, document);
      definitions.push(part);
    }
    return { ...reading.structure, definitions };
  }

  private requireWhole({ structure, missing }: AssemblyReading, made: Made[]): void {
    const { name, file: assembly } = structure.definitions[structure.root]!;
    for (const [instance, file] of Object.entries(missing)) {
      throw new Failure(
        'FILE_NOT_FOUND',
        `Component "${instance}" of ${name} is missing: there is no file at ${file}.`,
        {
          ...{ instance, file, assembly },
          next: 'Put the file back, or ask the user to replace or delete that component.',
        },
      );
    }
    for (const { file } of structure.definitions) {
      try {
        if (file !== null && !made.some(({ path, isStaged }) => isStaged && path === file))
          this.shop.call.roots.resolve(file, 'read');
      } catch (error) {
        const { code, message, details } = asFailure(error);
        throw new Failure(code, `${name} refers to another file. ${message}`, details);
      }
    }
  }

  /** In another configuration it is a copy, so that the user's part goes on showing what it does. */
  private async partDocument(seen: DocumentState, configuration: string | undefined): Promise<SolidWorksDocument> {
    const record = newRecord({ seen, ours: false, opened: false, source: null, drifted: false }, this.shop.call);
    const document = new SolidWorksDocument(record, undefined, this.shop);
    const isShown = configuration === undefined || configuration === (await document.configuration());
    return isShown ? document : document.variant({ configuration });
  }
}
