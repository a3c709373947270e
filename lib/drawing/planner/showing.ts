import { dot, type Vec3 } from '../../core/vector.ts';
import { parallel, square } from '../../model/carrier.ts';
import { gap } from '../../plan/contour.ts';
import { arcsOn, isDrawnAt, profilesOf } from '../dimensions/anchors.ts';
import { legsOf } from '../dimensions/round.ts';
import { directionOf, stationOn } from '../dimensions/stations.ts';
import { seen } from '../model.ts';
import { isRound } from '../targets.ts';
import { isCutAlong, isNear, showsLevel, sightOf } from '../views/sight.ts';
import type { View } from '../views/view.ts';
import type { Need, Piece } from './needs.ts';

const isOutlined = (view: View, piece: Piece): boolean =>
  profilesOf(view, piece).some(([from, to]) =>
    [0.5, 0.2, 0.8].some((share) =>
      isDrawnAt(view, [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])]),
    ),
  );

export const axisIn = (view: View, { axis }: { axis: Vec3 }): 0 | 1 | undefined =>
  ([0, 1] as const).find((each) => parallel(directionOf(view, each), axis));

/** Whether a view shows one piece of a need in visible lines. */
export function showsPiece(view: View, need: Need, piece: Piece): boolean {
  const isEndOn = arcsOn(view, piece).length > 0;
  if (need.kind === 'radius') return isEndOn;
  if (need.kind === 'diameter')
    return (
      isEndOn ||
      (isOutlined(view, piece) && (!view.cut || isCutAlong(view, piece.locus!.origin, piece.locus!.direction)))
    );
  if (need.kind !== 'level') return legsOf(view, piece) !== undefined && isOutlined(view, piece);
  const axis = axisIn(view, need);
  const station = axis === undefined ? undefined : stationOn(piece, view, axis);
  return station !== undefined && (isRound(piece.locus) ? isEndOn : showsLevel(view, station.reach, axis!));
}

/** How well a view serves a need: 0 if it does not, and more for the view that a drafter would choose. */
export function meritOf(view: View, need: Need): number {
  if (need.kind === 'hole') {
    const { holes, hasSides } = need.group;
    const sights = holes.slice(0, 50).map((hole) => sightOf(view, hole));
    const isFromMouth = dot(holes[0]!.axis, view.camera.toViewer) < 0;
    if (sights.includes('end on') && (isFromMouth || !hasSides))
      return 2 + sights.filter((each) => each === 'end on').length / sights.length - (view.cut ? 0.5 : 0);
    return sights.includes('cut') ? 1 : 0;
  }
  if (need.kind === 'corner') {
    const at = seen(view.camera, need.piece.points[0]!);
    const isPoint = parallel(need.piece.locus!.direction, view.camera.toViewer);
    return isPoint && view.projection.visible.some(({ from, to }) => isNear(gap(from, at), 0) || isNear(gap(to, at), 0))
      ? 1
      : 0;
  }
  const piece = need.pieces.slice(0, 12).find((each) => showsPiece(view, need, each));
  if (!piece) return 0;
  // A turned part has its diameters where its lengths are.
  return need.kind === 'diameter' && need.pieces.length === 1 && square(piece.locus!.direction, view.camera.toViewer)
    ? 2
    : 1;
}
