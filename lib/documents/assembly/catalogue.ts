import type { Component, Definition } from '../../assembly/structure.ts';
import { canonicalJson } from '../../core/digest.ts';
import { Failure } from '../../core/failure.ts';
import { grouped, LIMITS } from '../../plan/limits.ts';
import type { ReadyMade } from './shelf.ts';

/** The definitions of one structure, each made once and listed after those that it uses. */
export class Catalogue {
  readonly definitions: Definition[] = [];
  /** How many parts each definition stands for. */
  private readonly sizes: number[] = [];
  private readonly indexes = new Map<string, number>();

  /** Equal keys share one definition. */
  async define(key: string, make: () => Promise<Definition>): Promise<number> {
    if (this.indexes.has(key)) return this.indexes.get(key)!;
    const made = await make();
    const inside =
      made.kind === 'assembly' ? made.components.map(({ definition }) => this.sizes[definition ?? -1] ?? 0) : [1];
    const size = inside.reduce((sum, each) => sum + each, 0);
    if (size > LIMITS.instances)
      throw new Failure(
        'INVALID_PLAN',
        `An assembly may hold ${grouped(LIMITS.instances)} parts in all, not ${grouped(size)}.`,
      );
    this.sizes.push(size);
    this.indexes.set(key, this.definitions.length);
    return this.definitions.push(made) - 1;
  }

  /** Takes in a whole structure. Its parts that have files of their own are shared with others that use those. */
  adopt({ structure, file }: ReadyMade, index = structure.root): Promise<number> {
    const found = structure.definitions[index]!;
    const isOwnFile = found.file !== null && found.file !== file;
    const key = isOwnFile
      ? [found.file, found.name, found.configuration]
      : [file, found.name, found.configuration, index];
    return this.define(canonicalJson(index === structure.root ? key.slice(0, 3) : key), async () => {
      if (found.kind === 'part') return found;
      const components: Component[] = [];
      for (const { definition, ...rest } of found.components)
        components.push({
          ...rest,
          definition: definition === null ? null : await this.adopt({ structure, file }, definition),
        });
      return { ...found, components };
    });
  }
}
