import { Failure } from '../../core/failure.ts';
import { cross, dot, scale, subtract, unit, type Vec3 } from '../../core/vector.ts';
import { parallel } from '../../model/carrier.ts';
import { isBoss } from '../../model/convexity.ts';
import { cameraOf, type Camera } from '../../picture/camera.ts';
import type { ViewPlan } from '../../plan/drawing/schema.ts';
import { Problem, quoted, suggestion, within } from '../../plan/problem.ts';
import { withinCircle, type Curve } from '../curves.ts';
import { holeGroupsOf } from '../holes.ts';
import { seen, type DrawnModel, type Projection } from '../model.ts';
import { find, middleOfFound, pointOf, type Found } from '../targets.ts';
import { brokenOutline, liesOnJoint, openingsCut, sectioning } from './sections.ts';
import { boundsOfCurves, cameraFrom, type View } from './view.ts';

type Shown = View['plan'];
type Aim = Omit<View, 'id' | 'plan' | 'projection' | 'bounds' | 'openings' | 'cutAt'> &
  Partial<View> & { joints?: Vec3[] };

/** Beyond this many, hidden lines say nothing. */
const MOST_HIDDEN = 600;
/** I, O and Q pass for figures. */
const LETTERS = [...'ABCDEFGHJKLMNPRSTUVWXYZ'];

const NOTHING: Projection = { visible: [], tangent: [], hidden: [], caps: [], byPart: [] };

export function viewNamed(views: View[], id: string): View {
  const found = views.find((view) => view.id === id);
  if (found) return found;
  throw new Problem(
    `No view before this has the id ${quoted(id)}.${suggestion(
      id,
      views.map((view) => view.id),
    )}`,
  );
}

/** Towards whoever sees a face: along a flat one's normal, out of a hole, or from the outer end of a boss. */
function facingOf(model: DrawnModel, found: Found): Vec3 {
  const {
    locus,
    faces: [face],
  } = found;
  if (!locus || locus.kind === 'sphere')
    throw new Problem('This needs a flat face, or a round one with an axis.', ['face']);
  if (locus.kind === 'plane') return locus.direction;
  const hole = isBoss(face!)
    ? undefined
    : holeGroupsOf(model)
        .flatMap(({ holes }) => holes)
        .find(({ wall }) => wall.includes(face!));
  if (hole) return scale(hole.axis, -1);
  const outward =
    dot(subtract(middleOfFound(found), scale(model.box.min, 0.5)), locus.direction) -
    dot(model.box.max, locus.direction) / 2;
  return scale(locus.direction, outward < 0 ? -1 : 1);
}

/** As it would be projected from its parent, with the paper folded along the face. */
function cameraFacing(parent: Camera, toViewer: Vec3): Camera {
  if (parallel(toViewer, parent.toViewer)) return cameraOf({ name: '', toViewer });
  const fold = unit(cross(parent.toViewer, toViewer));
  const [x, y] = seen(parent, fold);
  const away = cross(fold, toViewer);
  const combined = (a: number, b: number): Vec3 => subtract(scale(fold, a), scale(away, -b));
  return { right: combined(x, y), up: combined(y, -x), toViewer };
}

function aimOf(model: DrawnModel, plan: Shown, views: View[]): Aim {
  if (plan.type === 'standard') return { camera: cameraOf(plan.from) };
  if (plan.type === 'isometric') return { camera: cameraOf('isometric') };
  if (plan.type === 'flat_pattern') {
    const { outer, inner } = model.flat();
    return { camera: cameraOf('front'), projection: { ...NOTHING, visible: [outer, ...inner].flat() } };
  }
  const parent = within(['parent'], () => viewNamed(views, plan.parent));
  if (
    parent.plan.type === 'flat_pattern' ||
    (parent.circle && plan.type !== 'detail') ||
    (parent.plan.type === 'isometric' && plan.type !== 'detail')
  )
    throw new Problem(`A ${plan.type} view cannot be taken from a ${parent.plan.type.replace('_', ' ')} view.`, [
      'parent',
    ]);
  if (plan.type === 'projected') return { parent, from: plan.from, camera: cameraFrom(parent.camera, plan.from) };
  if (plan.type === 'section')
    return {
      parent,
      from: plan.style === 'removed' ? undefined : plan.from,
      camera: cameraFrom(parent.camera, plan.from),
      ...sectioning(model, plan, parent),
    };
  if (plan.type === 'auxiliary') {
    const found = find(model, { component: plan.component, face: plan.face }).each[0]!;
    const toViewer = facingOf(model, { ...found, each: [] });
    if (parallel(toViewer, parent.camera.toViewer))
      throw new Problem(`View "${parent.id}" looks along that face's normal already.`, ['face']);
    return {
      parent,
      camera: cameraFacing(parent.camera, toViewer),
      trace: [seen(parent.camera, middleOfFound(found))],
    };
  }
  const circle = { center: seen(parent.camera, pointOf(model, plan.around)), radius: plan.radius };
  const clipped = (curves: Curve[]): Curve[] =>
    curves.flatMap((curve) => withinCircle(curve, circle.center, circle.radius));
  const { visible, tangent, hidden, caps } = parent.projection;
  const projection = {
    ...NOTHING,
    visible: clipped(visible),
    tangent: clipped(tangent),
    hidden: plan.hidden === false ? [] : clipped(hidden),
    caps,
  };
  return { parent, camera: parent.camera, cutAt: parent.cutAt, circle, projection };
}

function projectionOf(model: DrawnModel, plan: Shown, { camera, cut, joints = [], parent }: Aim): Projection {
  const hidden = plan.hidden ?? (!cut && !model.isAssembly && plan.type !== 'isometric' && plan.type !== 'auxiliary');
  const whole = model.project(camera, { cut, hidden, byPart: model.isAssembly });
  if (cut && whole.caps.length === 0) throw new Problem('It cuts no material.');
  if (plan.type === 'section' && plan.style === 'removed')
    return { ...NOTHING, visible: whole.caps.flat(), caps: whole.caps };
  const isReal = (curve: Curve): boolean => joints.length === 0 || !liesOnJoint(curve, joints, camera, parent!.camera);
  return {
    ...whole,
    visible: whole.visible.filter(isReal),
    hidden: plan.hidden || whole.hidden.length <= MOST_HIDDEN ? whole.hidden : [],
  };
}

function viewOf(model: DrawnModel, plan: Shown, all: ViewPlan[], views: View[], letter: string | undefined): View {
  const aim = aimOf(model, plan, views);
  const openings = all.flatMap((each) => {
    if (each.type !== 'broken_out' || each.parent !== plan.id) return [];
    if (aim.cut || aim.projection) throw new Problem(`"${each.id}" cannot break out a ${plan.type} view.`);
    const center = seen(aim.camera, pointOf(model, each.around));
    return {
      outline: brokenOutline(center, each.radius),
      level: dot(pointOf(model, each.depth_to), aim.camera.toViewer),
    };
  });
  if (openings.length > 0) aim.cut = { remove: openingsCut(model, aim.camera, openings) };
  const projection = aim.projection ?? projectionOf(model, plan, aim);
  if (projection.visible.length === 0) throw new Problem('Nothing of the model is in it.');
  const cutAt = openings.map(({ level }) => scale(aim.camera.toViewer, level));
  const { center: [x, y] = [0, 0], radius } = aim.circle ?? {};
  const bounds = radius
    ? { min: [x - radius, y - radius] as const, max: [x + radius, y + radius] as const }
    : boundsOfCurves(projection.visible);
  return { id: plan.id, plan, cutAt, ...aim, letter, openings, projection, bounds };
}

/** Projects every view. A parent comes before its children. */
export function resolveViews(model: DrawnModel, plans: ViewPlan[], takenLetters: string[] = []): View[] {
  const views: View[] = [];
  const given = plans.flatMap((plan) => ('label' in plan && plan.label) || []);
  const free = LETTERS.filter((letter) => !given.includes(letter) && !takenLetters.includes(letter));
  plans.forEach((plan, index) =>
    within(['views', index], () => {
      if (plans.findIndex(({ id }) => id === plan.id) !== index) throw new Problem('This id is already taken.', ['id']);
      if (plan.type === 'broken_out') return void within(['parent'], () => viewNamed(views, plan.parent));
      const isLettered = plan.type === 'section' || plan.type === 'detail' || plan.type === 'auxiliary';
      const letter = isLettered ? (plan.label ?? free.shift() ?? `A${index}`) : undefined;
      if (letter && views.some((view) => view.letter === letter))
        throw new Problem('Another view has this label.', ['label']);
      try {
        views.push(viewOf(model, plan, plans, views, letter));
      } catch (error) {
        if (!(error instanceof Failure) || plan.type !== 'flat_pattern') throw error;
        throw new Failure('CAPABILITY_BLOCKED', `View "${plan.id}": ${error.message}`, {
          ...error.details,
          view: plan.id,
        });
      }
    }),
  );
  return views;
}
