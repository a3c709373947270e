import { Failure } from '../../../core/failure.ts';
import { buildAssembly } from '../../../documents/assembly/build.ts';
import { editedAssembly, withAssemblyExpectationsKept } from '../../../documents/assembly/edits.ts';
import type { Workplace } from '../../../documents/assembly/file-shelf.ts';
import { steadied } from '../../../documents/assembly/steady.ts';
import type { AssemblyDocument, Edit, Outcome, Way } from '../../../documents/backend.ts';
import { labelOfEdit } from '../../../documents/edits.ts';
import { appendAssembly, labelOfAddition } from '../../../plan/assembly/revise.ts';
import type { AssemblySource } from '../../../plan/assembly/schema.ts';
import type { Arrangement } from '../child/assembly/api.ts';
import { differenceOf } from '../child/compare.ts';
import type { Body } from '../tracked.ts';
import { additionTo, editOf } from './foreign.ts';
import { arrangementBetween } from './layout.ts';
import type { Library } from './library.ts';
import type { Shop } from './shop.ts';
import { Staging } from './staging.ts';

/** A job, and what describes the assembly once it is done. */
export type Step = Pick<Body, 'planned' | 'made'> & { job: Arrangement; notes: string[] };

export interface Stepped {
  outcome: Outcome;
  inverse: Arrangement | null;
}

interface Subject {
  assembly: AssemblyDocument;
  body(): Body;
  run(step: Step): Promise<Stepped>;
}

/** One end of a change: a plan, or the job that leads there. */
type Side = { source: AssemblySource } | { job: Arrangement };

export const workplaceIn = ({ call, kernel }: Shop, natives: Library): Workplace => ({
  roots: call.roots,
  ask: kernel.askedBy(call),
  natives,
});

/** Turns additions, edits, undo and redo into arrangements, and keeps their history. */
export class AssemblyChanges {
  private readonly subject: Subject;
  private readonly shop: Shop;
  private readonly place: Workplace;

  constructor(subject: Subject, library: Library, shop: Shop) {
    this.subject = subject;
    this.shop = shop;
    this.place = workplaceIn(shop, library);
  }

  async extend(addition: AssemblySource): Promise<Outcome> {
    const [{ assembly }, label] = [this.subject, labelOfAddition(addition)];
    if (assembly.source) return this.byPlan(label, appendAssembly(assembly.source, addition));
    const structure = await (addition.expect ? assembly.solids() : assembly.structure());
    return this.byJob(label, (staging) => additionTo(structure, addition, this.place, staging));
  }

  async edit(edit: Edit): Promise<Outcome> {
    const [{ assembly }, label] = [this.subject, labelOfEdit(edit)];
    const [structure, next] = [
      await assembly.structure(),
      assembly.source && editedAssembly(assembly.source, edit, this.place.roots),
    ];
    if (next) return this.byPlan(label, await steadied(next, edit, structure, this.place));
    return this.byJob(label, (staging) => editOf(structure, edit, this.place, staging));
  }

  async travel(way: Way): Promise<Outcome & { step: string }> {
    const { state, call } = this.shop;
    const step = state.history.next<Side>(this.subject.assembly.info().id, way);
    const side = step.sides[way];
    const { outcome } = await this.subject.run(
      'job' in side ? { job: side.job, notes: [] } : await this.stepTo(side.source, false),
    );
    call.onCommit(() => state.history.travelled(step, way));
    return { step: step.label, ...outcome };
  }

  private async byPlan(label: string, to: AssemblySource): Promise<Outcome> {
    const from = this.subject.assembly.source!;
    const step = await this.stepTo(to, true);
    const { outcome } = await this.subject.run(step);
    this.remember(label, { source: from }, { source: step.planned!.source });
    return outcome;
  }

  private async byJob(label: string, jobWith: (staging: Staging) => Promise<Arrangement>): Promise<Outcome> {
    const staging = new Staging(this.shop, this.subject.body().made);
    const job = await jobWith(staging);
    const { outcome, inverse } = await this.subject.run({ job, made: staging.made, notes: staging.notes });
    if (inverse) this.remember(label, { job: inverse }, { job });
    else this.shop.call.onCommit(() => this.shop.state.history.clear(this.subject.assembly.info().id!));
    return inverse
      ? outcome
      : {
          ...outcome,
          notes: [...(outcome.notes ?? []), 'This cannot be undone, and neither can what came before it.'],
        };
  }

  /** The plan is built on the embedded kernel first, so that a faulty one fails before SolidWorks is touched. */
  private async stepTo(to: AssemblySource, isNew: boolean): Promise<Step> {
    const { planned, made } = this.subject.body();
    await this.requirePartsAsMade();
    const built = await buildAssembly(isNew ? to : { ...to, expect: undefined }, this.place);
    const { source, notes = [] } = isNew
      ? withAssemblyExpectationsKept(to, planned!.source, built.measurements)
      : { source: to };
    const staging = new Staging(this.shop, made, to.units);
    const layout = await staging.layoutOf(built.structure);
    const job = arrangementBetween(planned!.layout, layout);
    return {
      job,
      planned: { source, layout },
      made: staging.made,
      notes: [...built.notes, ...staging.notes, ...notes],
    };
  }

  private async requirePartsAsMade(): Promise<void> {
    const made = Object.values(this.subject.body().made ?? {});
    for (const part of (await this.subject.assembly.structure()).definitions) {
      const geometry = made.find(({ path }) => path === part.file)?.geometry;
      if (part.kind === 'assembly' || !geometry || !differenceOf(part.geometry, geometry)) continue;
      throw new Failure(
        'STALE_REVISION',
        `${part.file} was changed after it was built, so the plan no longer describes this assembly.`,
        {
          next: 'Save and close the assembly, then open its file and edit that.',
        },
      );
    }
  }

  private remember(label: string, undo: Side, redo: Side): void {
    const { state, call } = this.shop;
    call.onCommit(() => state.history.record(this.subject.assembly.info().id!, { label, sides: { undo, redo } }));
  }
}
