import { affectedBy } from '../../../assembly/changes.ts';
import type { Motor, MotionStudy } from '../../../assembly/motion-study.ts';
import { unmetMates, type Unmet } from '../../../assembly/report.ts';
import { leavesOf, topOf, withTop, type PartDefinition, type Structure } from '../../../assembly/structure.ts';
import { Failure, messageOf } from '../../../core/failure.ts';
import { isSquare } from '../../../core/transform.ts';
import { assemblyOutcome } from '../../../documents/assembly/build.ts';
import type {
  AssemblyDocument,
  Edit,
  Outcome,
  PartInUse,
  Standing,
  Variation,
  Way,
} from '../../../documents/backend.ts';
import type { Target } from '../../../documents/file-state.ts';
import type { BackendFormat } from '../../../documents/formats.ts';
import type { AskKernel } from '../../../documents/kernel-api.ts';
import type { WrittenFile } from '../../../documents/safe-write.ts';
import type { Measurements } from '../../../model/measurements.ts';
import { assemblyDependents, headerOf } from '../../../plan/assembly/revise.ts';
import type { AssemblySource } from '../../../plan/assembly/schema.ts';
import { evaluatePlan } from '../../../plan/evaluate.ts';
import type { Plan } from '../../../plan/plan.ts';
import { TrackedDocument } from '../tracked-document.ts';
import { hasUsersChanges, updated, type Tracked } from '../tracked.ts';
import { AssemblyChanges, type Step, type Stepped } from './changes.ts';
import { matesOn } from './foreign.ts';
import { Library } from './library.ts';
import { componentTargets, withComponentsSaved } from './saving.ts';
import type { Shop } from './shop.ts';
import type { Made } from './staging.ts';

export class SolidWorksAssembly extends TrackedDocument implements AssemblyDocument {
  readonly kind = 'assembly';
  private readonly shop: Shop;
  private readonly library: Library;
  private readonly changes: AssemblyChanges;
  private read: Promise<Structure> | undefined;

  constructor(record: Tracked, stored: Tracked | undefined, shop: Shop) {
    super(record, stored, shop);
    this.shop = shop;
    this.library = new Library(shop);
    const subject = { assembly: this, body: () => this.record.body, run: (step: Step) => this.run(step) };
    this.changes = new AssemblyChanges(subject, this.library, shop);
  }

  get source(): AssemblySource | undefined {
    return this.record.body.planned?.source;
  }

  /** Its places and figures are SolidWorks' own. While a plan describes it, its mates keep that plan's senses. */
  structure(): Promise<Structure> {
    return (this.read ??= this.library.structureOf(this.seen, this.made).then((structure) => {
      const { name, body } = this.record;
      if (!body.planned || this.seen.behind) return withTop(structure, { name });
      const { mates, patterns, seats } = body.planned.layout;
      const copies = new Map(seats.map(({ id, copy }) => [id, copy]));
      const components = topOf(structure).components.map((each) =>
        copies.get(each.id) ? { ...each, copy: copies.get(each.id), fixed: false } : each,
      );
      const faulty = topOf(structure).otherMates?.filter(({ fault }) => fault) ?? [];
      const sound = mates.filter(({ id }) => !faulty.some((each) => each.id === id));
      return withTop(structure, { name, components, mates: sound, patterns, otherMates: faulty });
    }));
  }

  async solids(): Promise<Structure> {
    return this.library.withSteps(await this.structure());
  }

  partOf(part: PartDefinition): Promise<PartInUse> {
    return this.library.documentOf(part);
  }

  async measure(): Promise<Measurements> {
    const structure = await this.structure();
    const askew = new Set(
      leavesOf(structure).flatMap(({ definition, transform }) => (isSquare(transform) ? [] : definition)),
    );
    return this.kernel('measureStructure', await this.library.withSteps(structure, (index) => askew.has(index)));
  }

  async outcome(notes: string[]): Promise<Outcome> {
    return assemblyOutcome({ structure: await this.structure(), measurements: await this.measure(), notes });
  }

  async plan(): Promise<Plan> {
    return evaluatePlan({ ...(this.source && headerOf(this.source)), expect: undefined, features: [] });
  }

  configurations(): Promise<string[]> {
    return this.ask('configurations', this.seen);
  }

  async variant({ configuration, parameters = {} }: Variation): Promise<AssemblyDocument> {
    if (configuration === undefined && Object.keys(parameters).length === 0) return this;
    throw new Failure('CAPABILITY_BLOCKED', 'A SolidWorks assembly is exported only as it stands.', {
      next: 'Edit it, then export it.',
    });
  }

  /** Closing an assembly unloads the components that have no window of their own. */
  override async standing(): Promise<Standing> {
    const own = await super.standing();
    const unsaved = (await this.unsavedComponents()).slice(0, 20);
    const loss =
      unsaved.length > 0 &&
      `the unsaved changes in ${unsaved.map((title) => JSON.stringify(title)).join(', ')} may be lost`;
    const closeRisk = [own.closeRisk, loss].filter(Boolean).join(', and ') || undefined;
    return { ...own, stamp: `${own.stamp}:${unsaved}`, closeRisk, unsaved: own.unsaved ?? unsaved[0] };
  }

  extend(addition: AssemblySource): Promise<Outcome> {
    return this.changes.extend(addition);
  }

  edit(edit: Edit): Promise<Outcome> {
    return this.changes.edit(edit);
  }

  travel(way: Way): Promise<Outcome & { step: string }> {
    return this.changes.travel(way);
  }

  async dependents(ids: string[], spared: string[]): Promise<string[]> {
    return this.source ? assemblyDependents(this.source, ids, spared) : matesOn(await this.structure(), ids);
  }

  /** Rebuilds it after a change to one of its parts, unless it holds changes of the user's. No plan describes it then. */
  async follow(): Promise<Unmet[] | undefined> {
    if (hasUsersChanges(this.record.body)) return undefined;
    this.noteMarks({ seen: await this.ask('rebuild', this.judged()), ours: true, planned: undefined }, true);
    this.around.state.database.transaction(() => this.around.state.history.clear(this.record.id));
    return unmetMates((await this.ask('readAssembly', this.seen, 'mates')).structure);
  }

  motionStudies(): Promise<MotionStudy[]> {
    return this.ask('motionStudies', this.seen);
  }

  async addMotor(motor: Motor): Promise<MotionStudy> {
    return this.settle(await this.ask('addMotor', this.judged(), motor), () => ({})).study;
  }

  override async export(path: string, format: BackendFormat): Promise<void> {
    if (format !== 'step' && format !== 'stl') return super.export(path, format);
    await this.kernel('writeStructure', await this.solids(), { path, format });
  }

  componentFiles(path: string, overwrite: boolean): Promise<Target[]> {
    return componentTargets(this.seen, this.made, { path, overwrite }, this.shop);
  }

  override async save(target: Target, components: Target[] = []): Promise<WrittenFile> {
    const before = this.record;
    const written = await withComponentsSaved(this.seen, this.made, components, this.shop, async (moved) => {
      const [{ made = {}, planned }, seen] = [
        before.body,
        moved.size > 0 ? await this.ask('state', this.seen) : this.seen,
      ];
      const now = (each: Made): Made =>
        moved.has(each.path) ? { ...each, path: moved.get(each.path)!, isStaged: false } : each;
      const seats = planned?.layout.seats.map((seat) => ({ ...seat, path: moved.get(seat.path) ?? seat.path }));
      const files = Object.fromEntries(Object.entries(made).map(([print, each]) => [print, now(each)]));
      this.record = updated(
        before,
        { seen, made: files, planned: planned && { ...planned, layout: { ...planned.layout, seats: seats! } } },
        false,
      );
      return super.save(target);
    }).catch(async (error: unknown) => {
      this.record = before;
      if (components.length > 0) this.noteMarks({ seen: await this.ask('state', this.seen) });
      throw error;
    });
    const unsaved = await this.unsavedComponents();
    if (unsaved.length > 0)
      this.notices.push(
        `These components have changes that are not saved: ${unsaved.join(', ')}. Save each by its path.`,
      );
    return written;
  }

  private get made(): Made[] {
    return Object.values(this.record.body.made ?? {});
  }

  private get kernel(): AskKernel {
    return this.shop.kernel.askedBy(this.shop.call);
  }

  private async unsavedComponents(): Promise<string[]> {
    const { models } = await this.ask('readAssembly', this.seen, 'tree');
    const isOurs = (path: string | null): boolean => this.made.some((each) => each.isStaged && each.path === path);
    return [
      ...new Set(models.slice(0, -1).flatMap(({ seen }) => (seen?.dirty && !isOurs(seen.path) ? seen.title : []))),
    ];
  }

  private async run({ job, notes, ...description }: Step): Promise<Stepped> {
    const before = await this.structure();
    const { inverse } = this.settle(await this.ask('arrange', this.judged(), job), () => description);
    this.read = undefined;
    const measured = async (): Promise<Outcome> => {
      const affected = { affected: affectedBy(before, await this.structure()) };
      return { ...(await this.outcome(notes)), ...affected };
    };
    // The change has been made and checked by now, and must not be reported as a failure.
    const unmeasured = (error: unknown): Outcome =>
      ({
        notes: [...notes, `The change was made, but the whole could not be measured: ${messageOf(error)}`],
      }) as Outcome;
    const outcome = await measured().catch(unmeasured);
    return { outcome, inverse };
  }
}
