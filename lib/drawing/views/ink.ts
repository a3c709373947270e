import { add, dot, scale, type Vec2, type Vec3 } from '../../core/vector.ts';
import { parallel, square } from '../../model/carrier.ts';
import { gap, leftOf, moved, towards, TURN } from '../../plan/contour.ts';
import { arc, line, placedCurve, withinCircle, type Curve } from '../curves.ts';
import { farEndOf, holeGroupsOf, mouthOf } from '../holes.ts';
import { stroke, type Pen, type Stroke } from '../marks.ts';
import { seen, type DrawnModel } from '../model.ts';
import { roundsOf } from '../rounds.ts';
import { axisOf } from '../targets.ts';
import { tidied } from '../tidy.ts';
import { hatchOf } from './hatch.ts';
import { arcsAbout, endsOf, isCutAlong, isNear, rimsOf, sightOf } from './sight.ts';
import type { View } from './view.ts';

/** On paper: how far a centre line runs past what it belongs to. */
const OVERRUN = 2;
/** A field of holes gets small crosses, which do not run into each other. */
const CROWD = 40;

type Lines = [Pen, Curve][];

/** The model's own lines, which a CAD program draws by itself. */
export function outlineOf({ projection, circle }: View, factor: number): Stroke[] {
  const onPaper = (curves: Curve[]): Curve[] => curves.map((curve) => placedCurve(curve, factor, [0, 0]));
  const hatch = projection.caps.flatMap((edges, turn) => hatchOf(onPaper(edges), turn));
  const center = circle && moved([0, 0], circle.center, factor);
  return [
    ...(center ? hatch.flatMap((each) => withinCircle(each, center, circle.radius * factor)) : hatch).map((each) =>
      stroke('hatch', each),
    ),
    ...(['hidden', 'tangent', 'visible'] as const).flatMap((pen) =>
      onPaper(projection[pen]).map((curve) => stroke(pen, curve)),
    ),
    ...(center ? [stroke('thin', arc(center, circle.radius * factor))] : []),
  ];
}

/** Of those that share a centre or an axis, one is drawn, as far as the longest reaches. */
function centreLines(
  view: View,
  crosses: { center: Vec2; reach: number }[],
  axes: [Vec2, Vec2][],
  overrun: number,
): Lines {
  const widest = new Map(
    crosses
      .toSorted((a, b) => a.reach - b.reach)
      .map((each) => [each.center.map((part) => Math.round(part * 50)).join(), each]),
  );
  const arms = [...widest.values()].flatMap(({ center, reach }) =>
    (
      [
        [1, 0],
        [0, 1],
      ] as const
    ).map((way) => {
      const length = widest.size > CROWD ? Math.min(reach / 2, overrun) : reach + overrun;
      return line(moved(center, way, -length), moved(center, way, length));
    }),
  );
  const long = axes
    .filter(([a, b]) => gap(a, b) > 1e-3)
    .map(([a, b]) => line(moved(a, towards(b, a), overrun), moved(b, towards(a, b), overrun)));
  return tidied({ ...view.projection, visible: [], tangent: [], hidden: [...arms, ...long] }).hidden.map((curve) => [
    'center',
    curve,
  ]);
}

/** The thin lines that stand for a thread which is not modelled. */
function threadLines(model: DrawnModel, view: View): Lines {
  const { camera } = view;
  const tapped = holeGroupsOf(model).flatMap(({ holes, tappings, form }) =>
    tappings
      .filter(({ thread }) => !thread.modelled)
      .flatMap(({ thread, depth, isFar }) =>
        holes.map((hole) => ({
          at: isFar ? farEndOf(hole) : hole.entry,
          way: scale(hole.axis, isFar ? -1 : 1),
          length: depth === 'through' ? hole.length : depth,
          drawn: thread.major / 2,
          real: form.diameter / 2,
          inner: true,
          isWhole: depth === 'through',
        })),
      ),
  );
  const outside = model.callouts.flatMap(({ thread, internal, seats, diameter }) =>
    thread && !internal && !thread.modelled
      ? seats.map(({ position, direction, length = 0 }) => ({
          at: position,
          way: direction,
          length,
          drawn: thread.minor / 2,
          real: diameter / 2,
          inner: false,
          isWhole: false,
        }))
      : [],
  );
  return [...tapped, ...outside].flatMap(({ at, way, length, drawn, real, inner, isWhole }): Lines => {
    const [start, end] = [seen(camera, at), seen(camera, add(at, scale(way, length)))];
    // One that starts on the far side, and stops short, is not seen.
    const isEndOn =
      parallel(way, camera.toViewer) &&
      (isWhole || dot(way, camera.toViewer) < 0) &&
      arcsAbout(view.projection.visible, start).some(({ radius }) => isNear(radius, real));
    if (isEndOn) return [['thin', arc(start, drawn, 0.3 * TURN, 0.75 * TURN)]];
    const isOpen = isCutAlong(view, at, way) || (!inner && !view.cut);
    if (!square(way, camera.toViewer) || length === 0 || (!isOpen && view.projection.hidden.length === 0)) return [];
    const beside = (point: Vec2, offset: number): Vec2 => moved(point, leftOf(towards(start, end)), offset);
    const widest = Math.max(drawn, real);
    return [
      ...[drawn, -drawn].map((offset): Lines[number] => [
        isOpen ? 'thin' : 'hidden',
        line(beside(start, offset), beside(end, offset)),
      ]),
      [isOpen ? 'visible' : 'hidden', line(beside(end, widest), beside(end, -widest))],
    ];
  });
}

function flatLines(model: DrawnModel, view: View, overrun: number): Lines {
  const circles = view.projection.visible.flatMap((curve) =>
    curve.kind === 'arc' && Math.abs(curve.sweep) > TURN - 1e-6 ? { center: curve.center, reach: curve.radius } : [],
  );
  return [
    ...centreLines(view, circles, [], overrun),
    ...model.flat().bends.map(({ from, to }): Lines[number] => ['center', line(from, to)]),
  ];
}

function roundLines(model: DrawnModel, view: View, overrun: number): Lines {
  const { camera, projection } = view;
  const holes = holeGroupsOf(model).flatMap((group) => group.holes);
  const rounds = roundsOf(model).filter(({ hasCentre, locus }) => hasCentre && locus.kind === 'cylinder');
  const crosses = [
    ...holes
      .filter((hole) => rimsOf(view, hole).length > 0)
      .map(({ entry, form }) => ({ center: seen(camera, entry), reach: mouthOf(form) })),
    ...rounds.flatMap(({ locus, radius, isFull }) => {
      const center = seen(camera, locus.origin);
      const isDrawn =
        parallel(locus.direction, camera.toViewer) &&
        arcsAbout(projection.visible, center).some((each) => isNear(each.radius, radius));
      return isDrawn ? { center, reach: isFull ? radius : 0 } : [];
    }),
  ];
  const isAside = (axis: Vec3): boolean => square(axis, camera.toViewer);
  const axes = [
    ...holes.filter((hole) => isAside(hole.axis) && sightOf(view, hole)).map(endsOf),
    ...rounds
      .filter(
        ({ locus, isFull }) =>
          isFull && isAside(locus.direction) && (!view.cut || isCutAlong(view, locus.origin, locus.direction)),
      )
      .map(axisOf),
  ];
  return centreLines(
    view,
    crosses,
    axes.map(([a, b]) => [seen(camera, a), seen(camera, b)]),
    overrun,
  );
}

/** Centre marks, centre lines, bend lines and threads. */
export function guidesOf(model: DrawnModel, view: View, factor: number): Stroke[] {
  const { plan, circle } = view;
  if (plan.type === 'isometric' || (plan.type === 'section' && plan.style === 'removed')) return [];
  const centres =
    plan.centers === false
      ? []
      : (plan.type === 'flat_pattern' ? flatLines : roundLines)(model, view, OVERRUN / factor);
  return [...centres, ...(plan.type === 'flat_pattern' ? [] : threadLines(model, view))].flatMap(([pen, whole]) =>
    (circle ? withinCircle(whole, circle.center, circle.radius) : [whole]).map((curve) =>
      stroke(pen, placedCurve(curve, factor, [0, 0])),
    ),
  );
}
