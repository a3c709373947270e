import { rotation } from '../../core/transform.ts';
import { add, distance, dot, scale, type Vec2, type Vec3 } from '../../core/vector.ts';
import type { Camera } from '../../picture/camera.ts';
import { cross2, dot2, gap, leftOf, minus, moved, polar, towards, TURN } from '../../plan/contour.ts';
import type { ViewPlan } from '../../plan/drawing/schema.ts';
import { Problem } from '../../plan/problem.ts';
import { grown, isInside, middleOf, type Curve } from '../curves.ts';
import { seen, type Cut, type DrawnModel, type Prism } from '../model.ts';
import { pointOf } from '../targets.ts';
import { SIDES, type View } from './view.ts';

type SectionPlan = Extract<ViewPlan, { type: 'section' }>;

export interface Sectioning {
  cut: Cut;
  trace: Vec2[];
  cutAt: Vec3[];
  /** Points at which the cut steps or turns. The edges that this leaves are not drawn. */
  joints: Vec3[];
}

export const inSpace = ({ right, up, toViewer }: Camera, [x, y]: Vec2, level: number): Vec3 =>
  add(add(scale(right, x), scale(up, y)), scale(toViewer, level));

const reachOf = ({ box }: DrawnModel): number => 2 * distance(box.min, box.max);

export const levelOfMiddle = ({ box }: DrawnModel, { toViewer }: Camera): number =>
  dot(add(box.min, box.max), toViewer) / 2;

function prismOver(
  model: DrawnModel,
  camera: Camera,
  outline: Vec2[],
  level = levelOfMiddle(model, camera) - reachOf(model),
): Prism {
  return {
    outline: outline.map((at) => inSpace(camera, at, level)),
    along: camera.toViewer,
    length: 2 * reachOf(model),
  };
}

/** Where a ray from inside the view leaves it. */
function exitOf({ bounds: { min, max } }: View, from: Vec2, way: Vec2): Vec2 {
  const reaches = ([0, 1] as const).flatMap((axis) =>
    Math.abs(way[axis]) > 1e-9 ? ((way[axis] > 0 ? max : min)[axis] - from[axis]) / way[axis] : [],
  );
  return moved(from, way, Math.min(...reaches));
}

/** The cutting line of each style, from one end to the other. `run` is the way that a straight one goes. */
function traceOf({ style }: SectionPlan, parent: View, points: Vec2[], toViewer: Vec2): Vec2[] {
  const run: Vec2 = [Math.abs(toViewer[1]), Math.abs(toViewer[0])];
  const back = moved([0, 0], run, -1);
  const [first = middleOf(parent.bounds)] = points;
  if (style === 'aligned') {
    const [start, pivot, end] = points;
    if (
      !start ||
      !pivot ||
      !end ||
      points.length > 3 ||
      Math.abs(dot2(minus(start, pivot), toViewer)) > 1e-3 ||
      gap(start, pivot) < 1e-3 ||
      gap(end, pivot) < 1e-3
    )
      throw new Problem(
        'An aligned section goes `through` three places: one, then the pivot square across from it, then one at an angle.',
        ['through'],
      );
    return [exitOf(parent, pivot, towards(pivot, start)), pivot, exitOf(parent, pivot, towards(pivot, end))];
  }
  if (style !== 'offset' && points.length > 1)
    throw new Problem(`A ${style} section goes \`through\` one place. For more, use \`style: offset\`.`, ['through']);
  if (style === 'half') return [exitOf(parent, first, toViewer), first, exitOf(parent, first, run)];
  if (style === 'offset' && points.length < 2)
    throw new Problem('An offset section goes `through` two places or more.', ['through']);
  const stations = (points.length > 0 ? points : [first]).toSorted((a, b) => dot2(a, run) - dot2(b, run));
  const steps = stations.slice(1).flatMap((to, index) => {
    const [from, half] = [stations[index]!, dot2(minus(to, stations[index]!), run) / 2];
    if (half < 1e-3)
      throw new Problem('Two of its places lie behind each other. Look `from` another side.', ['through']);
    return Math.abs(dot2(minus(to, from), toViewer)) < 1e-3 ? [] : [moved(from, run, half), moved(to, run, -half)];
  });
  return [exitOf(parent, stations[0]!, back), ...steps, exitOf(parent, stations.at(-1)!, run)];
}

export function sectioning(model: DrawnModel, plan: SectionPlan, parent: View): Sectioning {
  const { camera } = parent;
  const points = (plan.through ?? []).map((spot) => seen(camera, pointOf(model, spot)));
  if (!points.every((at) => isInside({ min: at, max: at }, grown(parent.bounds, -1e-3))))
    throw new Problem(`The cutting line misses the inside of view "${parent.id}".`, ['through']);
  const [toViewer, far] = [SIDES[plan.from], reachOf(model)];
  const trace = traceOf(plan, parent, points, toViewer);
  const beyond = (from: Vec2, to: Vec2): Vec2 => moved(to, towards(from, to), far);
  const [start, end, inner] = [beyond(trace[1]!, trace[0]!), beyond(trace.at(-2)!, trace.at(-1)!), trace.slice(1, -1)];
  const spatial = (at: Vec2): Vec3 => inSpace(camera, at, levelOfMiddle(model, camera));
  const common = {
    trace,
    joints: inner.map(spatial),
    cutAt: (plan.style === 'offset' ? trace : [trace[1]!]).map(spatial),
  };
  if (plan.style !== 'aligned') {
    const closing =
      plan.style === 'half'
        ? [moved(end, toViewer, 2 * far)]
        : [moved(end, toViewer, 2 * far), moved(start, toViewer, 2 * far)];
    return { ...common, cut: { remove: [prismOver(model, camera, [start, ...inner, end, ...closing])] } };
  }
  const pivot = inner[0]!;
  const [straight, slanted] = [towards(start, pivot), towards(pivot, end)];
  const turn = Math.atan2(cross2(slanted, straight), dot2(slanted, straight));
  const behind = dot2(leftOf(straight), toViewer) > 0 ? -far : far;
  const quadrant = (a: Vec2, b: Vec2): Prism => {
    const deep = leftOf(towards(a, b));
    return prismOver(model, camera, [a, b, moved(b, deep, behind), moved(a, deep, behind)]);
  };
  const turned = rotation(scale(camera.toViewer, turn), spatial(pivot));
  return {
    ...common,
    cut: { keep: [{ prism: quadrant(start, pivot) }, { prism: quadrant(pivot, end), turn: turned }] },
  };
}

/** A circle, made uneven so that it reads as a break and not as a hole. */
export const brokenOutline = (center: Vec2, radius: number): Vec2[] =>
  Array.from({ length: 36 }, (_, step) =>
    polar(
      center,
      radius * (1 + 0.04 * Math.sin((5 * step * TURN) / 36) + 0.03 * Math.sin((8 * step * TURN) / 36)),
      (step * TURN) / 36,
    ),
  );

export const openingsCut = (model: DrawnModel, camera: Camera, openings: View['openings']): Prism[] =>
  openings.map(({ outline, level }) => prismOver(model, camera, outline, level));

/** Whether a line runs along a joint of the cut, straight away from the parent. */
export function liesOnJoint(curve: Curve, joints: Vec3[], camera: Camera, parent: Camera): boolean {
  const axis = Math.abs(dot(camera.right, parent.toViewer)) > 0.5 ? 1 : 0;
  return (
    curve.kind === 'line' &&
    joints.some((joint) => [curve.from, curve.to].every((at) => Math.abs(at[axis] - seen(camera, joint)[axis]) < 2e-3))
  );
}
