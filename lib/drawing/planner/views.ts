import { type Vec3 } from '../../core/vector.ts';
import { parallel, square } from '../../model/carrier.ts';
import { axisName } from '../../model/describe.ts';
import type { Side, ViewSource } from '../../plan/drawing/schema.ts';
import { axisVector } from '../../plan/frame.ts';
import type { DrawnModel } from '../model.ts';
import { SIDES, type View } from '../views/view.ts';
import type { Need } from './needs.ts';
import { faceTarget } from './selectors.ts';
import { meritOf } from './showing.ts';
import { Choice, type Evaluate } from './choice.ts';
import { addInsideOf, addSections } from './sections.ts';

const MOST_AUXILIARY = 3;
/** Beyond this many faces an isometric view takes longer than all the rest, and shows little. */
const CROWDED = 500;

const beside = (from: Side): ViewSource => ({ id: from, type: 'projected', parent: 'front', from });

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

export const isCrowded = ({ parts }: DrawnModel): boolean =>
  parts.reduce((sum, { topology }) => sum + topology.faces().length, 0) > CROWDED;
