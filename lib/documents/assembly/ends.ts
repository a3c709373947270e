import type { FoundEnd } from '../../assembly/mates/from-plan.ts';
import { descend, type Component, type Definition, type PartDefinition } from '../../assembly/structure.ts';
import { Failure } from '../../core/failure.ts';
import { IDENTITY } from '../../core/transform.ts';
import { datumOf, placedLocus, type Locus, type LocusQuery } from '../../model/locus.ts';
import { holderOf } from '../../plan/assembly/evaluate.ts';
import type { Reference } from '../../plan/assembly/schema.ts';
import { quoted } from '../../plan/problem.ts';

type Locate = (part: PartDefinition, query: LocusQuery) => Promise<Locus>;

/** Finds what references point at. A thousand bolts ask their one part once. */
export class EndFinder {
  private readonly known = new Map<string, Locus>();
  private readonly definitions: Definition[];
  private readonly locate: Locate;

  constructor(definitions: Definition[], locate: Locate) {
    this.definitions = definitions;
    this.locate = locate;
  }

  async find(reference: Reference, components: Map<string, Component>, byAxis: boolean): Promise<FoundEnd> {
    const component = holderOf(reference);
    if (component === null) return { component, reference, locus: datumOf(reference)!, frame: IDENTITY };
    const holder = components.get(component)?.definition;
    if (holder === undefined || holder === null)
      throw new Failure('REFERENCE_UNRESOLVED', `${quoted(component)} is a pattern. Refer to its seed.`);
    const { index, frame } = descend(this.definitions, holder, reference.component!.split('/').slice(1));
    const locus = datumOf(reference) ?? (await this.locusOn(index, reference, byAxis));
    return { component, reference, locus: placedLocus(frame, locus), frame };
  }

  private async locusOn(index: number, reference: Reference, byAxis: boolean): Promise<Locus> {
    const part = this.definitions[index]!;
    const details = { instance: reference.component, file: part.file };
    if (part.kind === 'assembly') {
      const example = `${reference.component}/${part.components[0]?.id ?? 'part'}`;
      const next = `Name one of its parts, as in "${example}".`;
      throw new Failure('REFERENCE_UNRESOLVED', 'It is an assembly, which has no faces or edges of its own.', {
        ...details,
        next,
      });
    }
    const key = JSON.stringify([index, byAxis, { ...reference, component: null }]);
    const locus =
      this.known.get(key) ??
      (await this.locate(part, { reference, byAxis }).catch((error: unknown) => {
        throw error instanceof Failure
          ? new Failure(error.code, error.message, { ...error.details, ...details })
          : error;
      }));
    this.known.set(key, locus);
    return locus;
  }
}
