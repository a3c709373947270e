import { dirname } from 'node:path';
import { affectedBy } from '../../assembly/changes.ts';
import { withTop, type PartDefinition, type Structure } from '../../assembly/structure.ts';
import { Failure } from '../../core/failure.ts';
import { assemblyOutcome, buildAssembly, type BuiltAssembly } from '../../documents/assembly/build.ts';
import { editedAssembly, withAssemblyExpectationsKept } from '../../documents/assembly/edits.ts';
import type { Workplace } from '../../documents/assembly/file-shelf.ts';
import { relativeTo } from '../../documents/assembly/files.ts';
import { steadied } from '../../documents/assembly/steady.ts';
import type {
  AssemblyDocument,
  AssemblyDraft,
  Edit,
  Outcome,
  PartInUse,
  Variation,
  Way,
} from '../../documents/backend.ts';
import { labelOfEdit } from '../../documents/edits.ts';
import type { Target } from '../../documents/file-state.ts';
import type { BackendFormat } from '../../documents/formats.ts';
import { textToSave } from '../../documents/plan-file.ts';
import { planOutline } from '../../documents/plans.ts';
import type { WrittenFile } from '../../documents/safe-write.ts';
import type { Measurements } from '../../model/measurements.ts';
import { appendAssembly, assemblyDependents, labelOfAddition } from '../../plan/assembly/revise.ts';
import type { AssemblySource } from '../../plan/assembly/schema.ts';
import { evaluatePlan } from '../../plan/evaluate.ts';
import type { Plan } from '../../plan/plan.ts';
import { BASE_CONFIGURATION } from '../../plan/settings.ts';
import { StoredDocument } from './stored-document.ts';

/** Its structure and measurements are kept, so that reading them builds nothing. With no plan it cannot be changed. */
export type AssemblyBody = BuiltAssembly & Partial<AssemblyDraft>;

export class EmbeddedAssembly extends StoredDocument<AssemblyBody> implements AssemblyDocument {
  readonly kind = 'assembly';
  /** Why it no longer builds from its files. It then gives no figures, but can still be mended, saved and closed. */
  broken: Failure | undefined;

  async structure(): Promise<Structure> {
    if (this.broken) throw this.broken;
    const { body, path, name } = this.record;
    return withTop(body.structure, { name, file: path });
  }

  async measure(): Promise<Measurements> {
    if (this.broken) throw this.broken;
    return this.record.body.measurements;
  }

  solids(): Promise<Structure> {
    return this.structure();
  }

  async partOf({ source, steps }: PartDefinition): Promise<PartInUse> {
    return {
      plan: async () => evaluatePlan(source!),
      outline: async (page, feature) => planOutline(source!, page, feature),
      examine: async (name, query) => (await this.ask('examine', steps, name, query)) as never,
    };
  }

  get source(): AssemblySource | undefined {
    return this.record.body.source;
  }

  async plan(): Promise<Plan> {
    const { name, body } = this.record;
    const { units, parameters, properties } = body.source ?? {};
    return evaluatePlan({ name, units, parameters, properties, features: [] });
  }

  async extend(addition: AssemblySource): Promise<Outcome> {
    return this.advance(appendAssembly(this.planned, addition), labelOfAddition(addition));
  }

  async edit(edit: Edit): Promise<Outcome> {
    const next = editedAssembly(this.planned, edit, this.place.roots);
    return this.advance(await steadied(next, edit, this.record.body.structure, this.place), labelOfEdit(edit));
  }

  async dependents(ids: string[], spared: string[]): Promise<string[]> {
    return assemblyDependents(this.planned, ids, spared);
  }

  /** The history holds only plans, since the components' files may have changed in the meantime. */
  async travel(way: Way): Promise<Outcome & { step: string }> {
    const { state, call } = this.around;
    const step = state.history.next<AssemblySource>(this.info().id, way);
    const source = step.sides[way];
    const outcome = this.become(source, await this.build({ ...source, expect: undefined }));
    call.onCommit(() => state.history.travelled(step, way));
    return { step: step.label, ...outcome };
  }

  async variant({ configuration = BASE_CONFIGURATION, parameters = {} }: Variation): Promise<AssemblyDocument> {
    if (configuration !== BASE_CONFIGURATION)
      throw new Failure('INVALID_ARGUMENTS', 'An assembly plan has no configurations. Give it `parameters`.');
    if (Object.keys(parameters).length === 0) return this;
    const source = editedAssembly(this.planned, { parameters }, this.around.call.roots);
    const body = { ...(await this.build(source)), source };
    return new EmbeddedAssembly({ ...this.record, body }, undefined, this.around);
  }

  async configuration(): Promise<string> {
    return BASE_CONFIGURATION;
  }

  async configurations(): Promise<string[]> {
    return [BASE_CONFIGURATION];
  }

  async export(path: string, format: BackendFormat): Promise<void> {
    if (format !== 'step' && format !== 'stl') throw new Failure('CAPABILITY_BLOCKED', `Cannot write ${format}.`);
    await this.ask('writeStructure', await this.structure(), { path, format });
  }

  async save(target: Target): Promise<WrittenFile> {
    const source = relativeTo(this.planned, dirname(target.path));
    if (Object.hasOwn(this.record.body.files, target.path)) {
      const message = `${target.path} is one of its components, so it would contain itself.`;
      throw new Failure('INVALID_ARGUMENTS', message, { next: 'Choose another name.' });
    }
    if (this.broken) this.notices.push(this.broken.message);
    return this.write(target, textToSave({ source, text: this.record.body.text }));
  }

  protected sources(): string[] {
    return Object.keys(this.record.body.files);
  }

  protected isEmpty(): boolean {
    return this.record.body.source?.components.length === 0;
  }

  private get planned(): AssemblySource {
    const { name, body } = this.record;
    if (body.source) return body.source;
    throw new Failure('CAPABILITY_BLOCKED', `No plan describes ${JSON.stringify(name)}, so it stays as it is.`, {
      next: 'Use its file as a component of an assembly plan, or export it.',
    });
  }

  private get place(): Workplace {
    return { roots: this.around.call.roots, ask: this.ask };
  }

  private build(source: AssemblySource): Promise<BuiltAssembly> {
    return buildAssembly(source, this.place);
  }

  private async advance(next: AssemblySource, label: string): Promise<Outcome> {
    const { state, call } = this.around;
    const [undo, built] = [this.planned, await this.build(next)];
    const { source: redo, notes } = withAssemblyExpectationsKept(next, undo, built.measurements);
    const outcome = this.become(redo, built);
    call.onCommit(() => state.history.record(this.record.id, { label, sides: { undo, redo } }));
    return { ...outcome, notes: [...built.notes, ...(notes ?? [])] };
  }

  private become(source: AssemblySource, built: BuiltAssembly): Outcome {
    const { structure, text } = this.record.body;
    const affected = { affected: affectedBy(structure, built.structure) };
    this.moveTo({ ...built, source, text });
    this.broken = undefined;
    return { ...assemblyOutcome(built), ...affected };
  }
}
