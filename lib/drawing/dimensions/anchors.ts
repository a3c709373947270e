import { add, cross, dot, scale, subtract, unit, type Vec2, type Vec3 } from '../../core/vector.ts';
import { parallel, square } from '../../model/carrier.ts';
import { gap, leftOf, moved, towards, type Arc } from '../../plan/contour.ts';
import type { Target } from '../../plan/drawing/schema.ts';
import { arc, boundsAround, chordsOf, middleOf } from '../curves.ts';
import { extremeOf } from './stations.ts';
import { mouthOf, type Hole } from '../holes.ts';
import { seen, type DrawnModel } from '../model.ts';
import { axisOf, find, isRound, reachOf, type Found } from '../targets.ts';
import { arcsAbout, isNear, rimsOf, sightOf } from '../views/sight.ts';
import { SIDES, type View } from '../views/view.ts';
import type { Anchor } from './measured.ts';

/** More than this many only slow the search for a place down. */
const MOST = 12;

type Piece = Omit<Found, 'each'>;

/** Those furthest out, from which a leader has the shortest way. */
export function outermost<A extends Anchor>(view: View, anchors: A[]): A[] {
  const depthOf = (anchor: Anchor): number => {
    const at = 'center' in anchor ? anchor.center : anchor.at;
    return Math.min(
      ...([0, 1] as const).flatMap((axis) => [at[axis] - view.bounds.min[axis], view.bounds.max[axis] - at[axis]]),
    );
  };
  const sorted = anchors.toSorted((a, b) => depthOf(a) - depthOf(b));
  const outer = sorted.slice(
    0,
    Math.max(MOST, sorted.filter((each) => isNear(depthOf(each), depthOf(sorted[0]!))).length),
  );
  return outer.filter((_, index) => index % Math.ceil(outer.length / MOST) === 0);
}

/** Where the outline of something round lies, seen from the side. */
export function flanksOf({ camera }: Pick<View, 'camera'>, at: Vec3, axis: Vec3, radius: number): Vec2[] {
  const aside = unit(cross(axis, camera.toViewer));
  return [radius, -radius].map((offset) => seen(camera, add(at, scale(aside, offset))));
}

export function holeAnchors(view: View, holes: Hole[]): Anchor[] {
  for (const sight of ['end on', 'cut', 'hidden'] as const) {
    const anchors = holes
      .filter((hole) => sightOf(view, hole) === sight)
      .flatMap((hole): Anchor[] => {
        if (!square(hole.axis, view.camera.toViewer)) {
          const rims = rimsOf(view, hole, sight === 'hidden' ? 'hidden' : 'visible');
          return rims.filter(({ radius }) => radius === rims[0]!.radius);
        }
        return flanksOf(view, hole.entry, hole.axis, mouthOf(hole.form)).map((at) => ({ at }));
      });
    if (anchors.length > 0) return outermost(view, anchors);
  }
  return [];
}

/** The arcs that a view draws of a round face's own radius: a cylinder's ends, a sphere's outline, a torus' tube. */
export function arcsOn(
  view: Pick<View, 'camera' | 'projection'>,
  piece: Piece,
  lines: 'visible' | 'hidden' = 'visible',
): Arc[] {
  const { carrier, locus } = piece;
  if (!isRound(locus)) return [];
  const isEndOn = locus.kind === 'sphere' || parallel(locus.direction, view.camera.toViewer);
  const isTube = carrier.kind === 'torus';
  if (isTube ? !square(locus.direction, view.camera.toViewer) : !isEndOn) return [];
  const centers = isTube
    ? flanksOf(view, locus.origin, locus.direction, carrier.majorRadius)
    : [seen(view.camera, locus.origin)];
  const radius = isTube ? carrier.minorRadius : reachOf(piece);
  return centers
    .flatMap((center) => arcsAbout(view.projection[lines], center))
    .filter((each) => isNear(each.radius, radius));
}

/** The straight line that a flat face, a straight edge or a cone's flank makes in a view. */
export function profilesOf(view: Pick<View, 'camera'>, piece: Piece): [Vec2, Vec2][] {
  const { locus, points } = piece;
  if (isRound(locus) && locus.kind !== 'circle') {
    if (!square(locus.direction, view.camera.toViewer) || locus.kind === 'sphere' || locus.kind === 'torus') return [];
    const [low, high] = axisOf(piece).map((end) => {
      const ring = points.filter((at) => isNear(dot(subtract(at, end), locus.direction), 0));
      return flanksOf(view, end, locus.direction, reachOf({ locus, points: ring }));
    }) as [Vec2[], Vec2[]];
    return [
      [low[0]!, high[0]!],
      [low[1]!, high[1]!],
    ];
  }
  const flat = points.map((at) => seen(view.camera, at));
  const furthest = (from: Vec2): Vec2 => flat.reduce((best, at) => (gap(at, from) > gap(best, from) ? at : best));
  const [from, to] = [furthest(flat[0]!), furthest(furthest(flat[0]!))];
  const offLine = (at: Vec2): number => (at[0] - from[0]) * (to[1] - from[1]) - (at[1] - from[1]) * (to[0] - from[0]);
  return gap(from, to) > 0.01 && flat.every((at) => isNear(offLine(at) / gap(from, to), 0)) ? [[from, to]] : [];
}

export function isDrawnAt({ projection }: Pick<View, 'projection'>, at: Vec2): boolean {
  return projection.visible.some(
    (curve) =>
      curve.kind !== 'arc' &&
      chordsOf(curve).some(({ from, to }) => gap(from, at) + gap(at, to) - gap(from, to) < 1e-4),
  );
}

/** Points along the lines of a face, on the visible parts if there are any. */
export function alongProfiles(view: View, pieces: Piece[]): Anchor[] {
  const anchors = pieces
    .flatMap((piece) => profilesOf(view, piece))
    .flatMap(([from, to]) =>
      [0.5, 0.25, 0.75].map((share) => ({
        at: moved(from, towards(from, to), share * gap(from, to)),
        normal: leftOf(towards(from, to)),
      })),
    );
  const drawn = anchors.filter(({ at }) => isDrawnAt(view, at));
  return outermost(view, drawn.length > 0 ? drawn : anchors);
}

/** For a note or a symbol. A face that makes no line in the view is pointed at by its edge. */
export function anchorsOf(model: DrawnModel, view: View, target: Target): Anchor[] {
  if ('extreme' in target) {
    const { reach } = extremeOf(view, target.extreme);
    const middle = middleOf(boundsAround(reach));
    return [{ at: isDrawnAt(view, middle) ? middle : reach[0]!, normal: SIDES[target.extreme] }];
  }
  const { each, points } = find(model, target);
  const circles = each.flatMap((piece): Arc[] => {
    const isHidden = isRound(piece.locus) && parallel(piece.locus.direction, view.camera.toViewer);
    const drawn = arcsOn(view, piece);
    return drawn.length === 0 && isHidden ? [arc(seen(view.camera, piece.locus!.origin), reachOf(piece))] : drawn;
  });
  const anchors = circles.length > 0 ? outermost(view, circles) : alongProfiles(view, each);
  return anchors.length > 0
    ? anchors
    : outermost(
        view,
        points.map((at) => ({ at: seen(view.camera, at) })),
      );
}
