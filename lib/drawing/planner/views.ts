import { add, dot, scale, type Vec3 } from '../../core/vector.ts';
import { parallel, square } from '../../model/carrier.ts';
import { axisName } from '../../model/describe.ts';
import type { Side, TargetSource, ViewPlan, ViewSource } from '../../plan/drawing/schema.ts';
import { axisVector } from '../../plan/frame.ts';
import { Problem } from '../../plan/problem.ts';
import { AXIS_NAMES } from '../checks/coverage.ts';
import type { DrawnModel } from '../model.ts';
import { roundsOf } from '../rounds.ts';
import { middleOfFound } from '../targets.ts';
import { resolveViews } from '../views/resolve.ts';
import { isNear } from '../views/sight.ts';
import { SIDES, type View } from '../views/view.ts';
import type { Need } from './needs.ts';
import { faceTarget } from './selectors.ts';
import { meritOf } from './showing.ts';

export type Evaluate = (views: ViewSource[]) => ViewPlan[];

const MOST_SECTIONS = 3;
const MOST_AUXILIARY = 3;
/** Beyond this many faces an isometric view takes longer than all the rest, and shows little. */
const CROWDED = 500;

const FRONT: ViewSource = { id: 'front', type: 'standard', from: 'front' };
const beside = (from: Side): ViewSource => ({ id: from, type: 'projected', parent: 'front', from });

/** The views that the planner has chosen so far. */
export class Choice {
  sources: ViewSource[] = [FRONT];
  views: View[];
  private readonly model: DrawnModel;
  private readonly evaluate: Evaluate;

  constructor(model: DrawnModel, evaluate: Evaluate) {
    this.model = model;
    this.evaluate = evaluate;
    this.views = resolveViews(model, evaluate(this.sources));
  }

  /** The view that this would add. Undefined if it cannot be made. */
  tried(source: ViewSource): View | undefined {
    try {
      return resolveViews(this.model, this.evaluate([...this.sources, source])).at(-1);
    } catch (error) {
      if (error instanceof Problem) return undefined;
      throw error;
    }
  }

  add(source: ViewSource): void {
    const view = this.tried(source);
    if (view)
      [this.sources, this.views] = [
        [...this.sources, source],
        [...this.views, view],
      ];
  }

  /** Takes away the sections that show nothing that later ones do not. */
  thinOut(needs: Need[]): void {
    for (const view of this.views.filter(({ cut }) => cut).slice(0, -1)) {
      const others = this.views.filter((each) => each !== view);
      const isServed = (need: Need, by: View[]): boolean => by.some((each) => meritOf(each, need) > 0);
      if (
        needs.some(
          (need) => isServed(need, [view]) && !isServed(need, isDeep(need) ? others.filter(({ cut }) => cut) : others),
        )
      )
        continue;
      [this.sources, this.views] = [this.sources.filter(({ id }) => id !== view.id), others];
    }
  }

  unmet(needs: Need[], least = 1): Need[] {
    return needs.filter((need) => this.views.every((view) => meritOf(view, need) < least));
  }
}

const worthOf = (view: View | undefined, needs: Need[]): number =>
  view ? needs.filter((need) => meritOf(view, need) >= (need.kind === 'hole' ? 2 : 1)).length : 0;

/** The front, then whichever of two opposite views shows more, then the others if a hole is seen only from there. */
function addOutside(choice: Choice, needs: Need[]): void {
  const holes = needs.filter(({ kind }) => kind === 'hole');
  const isDrilledFrom = (way: Vec3, wanted: Need[]): boolean =>
    wanted.some((need) => need.kind === 'hole' && parallel(need.group.holes[0]!.axis, way));
  for (const [usual, other] of [
    ['top', 'bottom'],
    ['right', 'left'],
  ] as const) {
    const open = [...choice.unmet(holes, 2), ...choice.unmet(needs)];
    const first = choice.tried(beside(usual));
    const isOther =
      worthOf(first, open) < open.length && worthOf(choice.tried(beside(other)), open) > worthOf(first, open);
    choice.add(beside(isOther ? other : usual));
  }
  const back: ViewSource = {
    id: 'back',
    type: 'projected',
    parent: choice.sources[2]!.id,
    from: choice.sources[2]!.id as Side,
  };
  for (const source of [...(Object.keys(SIDES) as Side[]).map(beside), back]) {
    const open = choice.unmet(holes, 2);
    const way = axisVector(source === back ? 'z' : source.id === 'top' || source.id === 'bottom' ? 'y' : 'x');
    if (
      !choice.sources.some(({ id }) => id === source.id) &&
      isDrilledFrom(way, open) &&
      worthOf(choice.tried(source), open) > 0
    )
      choice.add(source);
  }
}

/** Whether a plane across an axis would lay a need open, judged by boxes alone. */
function wouldOpen(need: Need, axis: Vec3, level: number): boolean {
  if (need.kind === 'hole')
    return need.group.holes.some((hole) => square(hole.axis, axis) && isNear(dot(hole.entry, axis), level));
  if (need.kind === 'level' && parallel(need.axis, axis)) return false;
  return (need.kind === 'corner' ? [need.piece] : need.pieces).some(({ points }) => {
    const levels = points.map((at) => dot(at, axis));
    return Math.min(...levels) < level - 0.01 && Math.max(...levels) > level + 0.01;
  });
}

interface Plane {
  axis: Vec3;
  level: number;
  /** Without it, the plane is the middle. */
  through?(): TargetSource | undefined;
}

function planesFor(model: DrawnModel, needs: Need[]): Plane[] {
  const [{ topology }, middle] = [model.parts[0]!, scale(add(model.box.min, model.box.max), 0.5)];
  const spots = needs.slice(0, 40).flatMap((need) => {
    if (need.kind === 'corner') return [];
    const [at, faces] =
      need.kind === 'hole'
        ? [need.group.holes[0]!.entry, need.group.holes[0]!.wall]
        : [middleOfFound(need.pieces[0]!), need.pieces[0]!.faces];
    return { at, through: (): TargetSource | undefined => faceTarget(topology, faces) };
  });
  const isInside = ({ axis, level }: Plane): boolean =>
    level > dot(model.box.min, axis) + 0.1 && level < dot(model.box.max, axis) - 0.1;
  return (['z', 'x', 'y'] as const)
    .map(axisVector)
    .flatMap((axis) => [
      { axis, level: dot(middle, axis) },
      ...spots.map(({ at, through }) => ({ axis, level: dot(at, axis), through })),
    ])
    .filter(isInside);
}

/** A section across an axis, taken from a view that sees its plane edge-on. */
function sectionAt(choice: Choice, { axis, through }: Plane, id: string, isReversed: boolean): ViewSource | undefined {
  const [parent] = choice.views
    .filter(({ plan, camera }) => plan.type !== 'section' && plan.type !== 'auxiliary' && square(camera.toViewer, axis))
    .sort(
      (a, b) =>
        b.projection.visible.filter(({ kind }) => kind === 'arc').length -
        a.projection.visible.filter(({ kind }) => kind === 'arc').length,
    );
  const [across, up] = [dot(parent!.camera.right, axis), dot(parent!.camera.up, axis)].map((part) =>
    isReversed ? -part : part,
  ) as [number, number];
  const from = (Object.keys(SIDES) as Side[]).find(
    (side) => isNear(SIDES[side][0], across) && isNear(SIDES[side][1], up),
  )!;
  const target = through?.();
  return through && !target
    ? undefined
    : { id, type: 'section', parent: parent!.id, from, ...(target && { through: [target] }) };
}

/** A hole that is more than a plain one is worth seeing in section, even if its mouth is in view. */
const isDeep = (need: Need): boolean => {
  const form = need.kind === 'hole' ? need.group.form : undefined;
  return Boolean(
    form && (form.counterbore ?? form.countersink ?? form.profile ?? form.intoBore ?? form.depth !== 'through'),
  );
};

function addSections(choice: Choice, model: DrawnModel, needs: Need[]): void {
  const bores = needs.filter(
    (need) =>
      need.kind === 'hole' &&
      roundsOf(model).some(
        ({ isFull, locus }) =>
          isFull && need.group.holes.length === 1 && parallel(locus.direction, need.group.holes[0]!.axis),
      ),
  );
  const tried = new Set<string>();
  for (let count = 0, attempts = 0; count < MOST_SECTIONS && attempts < 2 * MOST_SECTIONS; attempts++) {
    const open = choice.unmet(needs);
    // A turned part is cut along its bore first.
    const wanted =
      attempts === 0 && bores.length > 0 ? bores : [...open, ...open, ...(count === 0 ? needs.filter(isDeep) : [])];
    // A reader expects the cut through the middle, so another has to show twice as much.
    const gainOf = ({ axis, level, through }: Plane): number =>
      (through ? 1 : 2) * wanted.filter((need) => wouldOpen(need, axis, level)).length;
    const planes = planesFor(model, [...new Set(wanted)]).filter(
      ({ axis, level }) => !tried.has(`${axis} ${level.toFixed(2)}`),
    );
    const [best] = planes
      .map((plane) => ({ plane, gain: gainOf(plane) }))
      .filter(({ gain }) => gain > 0)
      .sort((a, b) => b.gain - a.gain);
    if (!best) return;
    tried.add(`${best.plane.axis} ${best.plane.level.toFixed(2)}`);
    const ways = (open.length > 0 ? [false, true] : [false]).flatMap(
      (isReversed) => sectionAt(choice, best.plane, `section${count + 1}`, isReversed) ?? [],
    );
    const scored = ways
      .map((source) => ({ source, view: choice.tried(source) }))
      .map(({ source, view }) => ({
        source,
        gain: view ? wanted.filter((need) => meritOf(view, need) > 0).length : 0,
      }));
    const [chosen] = scored.sort((a, b) => b.gain - a.gain);
    if (chosen?.gain) {
      choice.add(chosen.source);
      count++;
    }
  }
}

/** Each slanting hole that nothing shows gets a view along its axis. */
function addAuxiliary(choice: Choice, model: DrawnModel, needs: Need[]): void {
  const slanting = needs.filter((need) => need.kind === 'hole' && !axisName(need.group.holes[0]!.axis));
  for (const [index, need] of slanting.entries()) {
    if (need.kind !== 'hole' || choice.unmet([need], index < MOST_AUXILIARY ? 2 : 1).length === 0) continue;
    const [hole] = need.group.holes;
    const parent =
      choice.views.find(({ cut, letter, camera }) => !cut && !letter && square(camera.toViewer, hole!.axis)) ??
      choice.views[0]!;
    const target = faceTarget(model.parts[0]!.topology, hole!.wall);
    if (target && 'face' in target)
      choice.add({ id: `auxiliary${index + 1}`, type: 'auxiliary', parent: parent.id, face: target.face });
  }
}

/** More views than are needed. Those that end up with no dimension are dropped afterwards. */
export function chooseViews(model: DrawnModel, needs: Need[], evaluate: Evaluate): Choice {
  const choice = new Choice(model, evaluate);
  addOutside(choice, needs);
  addAuxiliary(choice, model, needs);
  if (model.isAssembly) addInsideOf(choice, model);
  else {
    addSections(choice, model, needs);
    choice.thinOut(needs);
  }
  return choice;
}

/** An assembly is cut through the middle if that shows parts that nothing else does. */
function addInsideOf(choice: Choice, model: DrawnModel): void {
  const shownBy = (views: View[]): number =>
    new Set(
      model.parts
        .filter((_, index) => views.some(({ projection }) => projection.byPart[index]?.length))
        .map(({ item }) => item),
    ).size;
  for (const name of AXIS_NAMES.toReversed()) {
    const before = shownBy(choice.views);
    const source =
      before < model.bill.length
        ? sectionAt(choice, { axis: axisVector(name), level: 0 }, `section_${name}`, false)
        : undefined;
    const view = source && choice.tried(source);
    if (view && shownBy([...choice.views, view]) > before) choice.add(source);
  }
}

export const isCrowded = ({ parts }: DrawnModel): boolean =>
  parts.reduce((sum, { topology }) => sum + topology.faces().length, 0) > CROWDED;
