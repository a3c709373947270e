import { totalVolume } from '../../../../lib/backends/embedded/kernel/body.ts';
import { EMPTY, type State } from '../../../../lib/backends/embedded/kernel/state.ts';
import { heldBy, solve } from '../assembly/model.ts';
import { ANGULAR_UNITS, INTEGER, LENGTH_UNIT, MM_IN_UNIT, UNIT_SYSTEM } from '../constants.ts';
import { solveStateOf } from '../sketch/solver.ts';
import { rebuildTree } from '../solid/rebuild.ts';
import { picksOf } from '../solid/traces.ts';
import { sameName, type Application } from './application.ts';
import { applyEquations } from './equations.ts';
import { translate, type Word } from './languages.ts';
import { sketchOf, type Dimension, type Feature, type Selectable, type Sketch } from './records.ts';

const LINEAR_UNITS = {
  [UNIT_SYSTEM.cgs]: LENGTH_UNIT.cm,
  [UNIT_SYSTEM.mks]: LENGTH_UNIT.metre,
  [UNIT_SYSTEM.ips]: LENGTH_UNIT.inch,
  [UNIT_SYSTEM.mmgs]: LENGTH_UNIT.mm,
};

export class Document {
  readonly app: Application;
  title: string;
  path = '';
  /** From swDocumentTypes_e. */
  type = 1;
  dirty = false;
  needsRebuild = false;
  stamp = 100;
  features: Feature[] = [];
  featuresMade = 0;
  equations: string[] = [];
  angularUnits: number;
  integers = new Map<number, number>();
  /** The paths of the files that it depends on. */
  references: string[] = [];
  /** Densities are in kg/m3. A material's own overrides the document's. */
  material: { name: string; density: number } | null = null;
  density = 1000;
  /** Whether the freeze bar is at the end of the tree. */
  freezeBar = false;
  selection: { subject: Selectable; mark: number }[] = [];
  /** Plain data that `subjects/` keep, by subject. */
  more: Record<string, unknown> = {};
  activeSketch: Sketch | null = null;
  addToDB = false;
  state: State = EMPTY;
  /** Faces, edges and bodies that were handed out under an earlier number are stale. */
  generation = 0;

  constructor(app: Application, title: string) {
    this.app = app;
    this.title = title;
    this.angularUnits = app.contrary ? ANGULAR_UNITS.radians : ANGULAR_UNITS.degrees;
  }

  readonly isOpen = (): boolean => this.app.documents.includes(this);

  /** In mm3. */
  get volume(): number {
    return totalVolume(this.state.bodies);
  }

  /** Millimetres in the unit that the document shows. */
  get unit(): number {
    return MM_IN_UNIT[this.integers.get(INTEGER.unitsLinear)!]!;
  }

  faces() {
    return picksOf(this.state, 'face');
  }

  edges() {
    return picksOf(this.state, 'edge');
  }

  /** `status` is from swConstrainedStatus_e. */
  sketches(): { name: string; status: number }[] {
    return this.features
      .filter(({ type }) => type === 'ProfileFeature')
      .map((feature) => ({ name: feature.name, status: solveStateOf(sketchOf(feature)!) }));
  }

  setUnitSystem(system: number): void {
    this.integers.set(INTEGER.unitSystem, system);
    if (system in LINEAR_UNITS) this.integers.set(INTEGER.unitsLinear, LINEAR_UNITS[system]!);
  }

  feature(name: string): Feature | undefined {
    return this.features.find((feature) => sameName(feature.name, name));
  }

  /** By `D1@feature`, with or without the model's name after it. */
  dimension(fullName: string): Dimension | undefined {
    const [name = '', owner = ''] = fullName.split('@');
    return this.feature(owner)?.dimensions.find((dimension) => sameName(dimension.name, name));
  }

  /** A feature with its default name, not yet in the tree. */
  draft(word: Word, type: string): Feature {
    const stem = translate(word, this.app.language);
    let number = 1;
    while (this.feature(stem + number)) number++;
    const flags = { suppressed: false, rolledBack: false, error: 0 };
    const id = String(++this.featuresMade);
    return { kind: 'feature', id, name: stem + number, type, ...flags, dimensions: [], definition: { is: 'inert' } };
  }

  /** At the end of the tree, but before a flat pattern. */
  append(feature: Feature): void {
    this.features.splice(this.features.findLastIndex(({ type }) => type !== 'FlatPattern') + 1, 0, feature);
  }

  select(subject: Selectable, mark = 0): void {
    const isSelected = this.selection.some((each) => each.subject === subject && each.mark === mark);
    if (!isSelected) this.selection.push({ subject, mark });
  }

  /** -1 stands for any mark. */
  selected(...marks: number[]): Selectable[] {
    return this.selection
      .filter(({ mark }) => marks.includes(mark) || marks.includes(-1))
      .map(({ subject }) => subject);
  }

  /** Records a change to the model. */
  touch(): void {
    this.dirty = true;
    this.stamp++;
  }

  /** Says whether all is well afterwards. */
  rebuild(): boolean {
    applyEquations(this);
    this.needsRebuild = false;
    if (this.type === 2) return solve(this);
    if (this.type === 3) return true;
    const state = rebuildTree(this);
    if (state.bodies !== this.state.bodies) {
      this.generation++;
      if (this.dirty) for (const other of this.app.documents) other.needsRebuild ||= heldBy(other).includes(this);
      this.selection = this.selection.filter(({ subject }) => !('entity' in subject));
    }
    this.state = state;
    return this.features.every(({ error }) => error === 0);
  }
}
