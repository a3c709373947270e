import { add, dot, scale, type Vec3 } from '../../core/vector.ts';
import { parallel, square } from '../../model/carrier.ts';
import type { Side, TargetSource, ViewSource } from '../../plan/drawing/schema.ts';
import { axisVector } from '../../plan/frame.ts';
import { AXIS_NAMES } from '../checks/coverage.ts';
import type { DrawnModel } from '../model.ts';
import { roundsOf } from '../rounds.ts';
import { middleOfFound } from '../targets.ts';
import { isNear } from '../views/sight.ts';
import { SIDES, type View } from '../views/view.ts';
import type { Need } from './needs.ts';
import { faceTarget } from './selectors.ts';
import { meritOf } from './showing.ts';
import { Choice, isDeep } from './choice.ts';

const MOST_SECTIONS = 3;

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

export function addSections(choice: Choice, model: DrawnModel, needs: Need[]): void {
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

/** An assembly is cut through the middle if that shows parts that nothing else does. */
export function addInsideOf(choice: Choice, model: DrawnModel): void {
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
