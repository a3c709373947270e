import { Failure } from '../../../../core/failure.ts';
import { dot, type Vec2, type Vec3 } from '../../../../core/vector.ts';
import { seen } from '../../../../drawing/model.ts';
import { UNATTACHED, type NativeDimension, type NativeView } from '../../../../drawing/native.ts';
import { gap, moved } from '../../../../plan/contour.ts';
import { CONSTANTS } from '../../api/index.ts';
import { required } from '../../com/client.ts';
import type { Com } from '../../com/typed.ts';
import { LiveEdge } from '../../part/edge.ts';
import type { Model } from '../documents.ts';
import { onSheet, Pad, plainText } from './pad.ts';
import { valueOf } from './read.ts';
import type { View } from './views.ts';

const PART = CONSTANTS.swDimensionTextParts_e;
/** In millimetres of the model, or degrees. */
export const SLACK = 0.005;

/** A straight or round edge as a view shows it, on the paper. */
interface Shown {
  edge: Com<'IEdge'>;
  /** The ends of what is seen as a line. */
  ends?: [Vec2, Vec2];
  round?: { center: Vec2; radius: number };
}

/** The edges of a part that a dimension can hang on. */
export function edgesIn(view: View, { camera, factor, shift }: NativeView): Shown[] {
  const paper = (at: Vec3): Vec2 => moved(shift, seen(camera, at), factor);
  const [LpViewComponent = null] = view.GetVisibleComponents();
  const EntityType = CONSTANTS.swViewEntityType_e.swViewEntityType_Edge;
  return view.GetVisibleEntities2({ LpViewComponent, EntityType }).flatMap((entity): Shown | [] => {
    const edge = entity.as('IEdge');
    const live = new LiveEdge(edge, () => []);
    const curve = live.curve();
    if (curve.kind === 'other') return [];
    if (curve.kind === 'line') return { edge, ends: live.ends().map(paper) as [Vec2, Vec2] };
    const [round, tilt] = [
      { center: paper(curve.center), radius: curve.radius * factor },
      Math.abs(dot(curve.axis, camera.toViewer)),
    ];
    if (tilt > 1e-6) return tilt > 1 - 1e-9 ? { edge, round } : [];
    const [x, y] = seen(camera, curve.axis);
    return {
      edge,
      round,
      ends: [moved(round.center, [-y, x], round.radius), moved(round.center, [y, -x], round.radius)],
    };
  });
}

/** The edges that give a dimension. A missing one has to be stood in for. */
function edgesFor(
  { type, points, prefix, value }: NativeDimension,
  edges: Shown[],
  factor: number,
): (Shown | undefined)[] {
  const isAt = (a: number, b: number): boolean => Math.abs(a - b) < (SLACK * factor) / 2;
  const [first, second] = points as [Vec2, Vec2];
  if (type === 'angle') return [undefined, undefined];
  if (type === 'diameter' || type === 'radius')
    return [
      edges.find(
        ({ round, ends }) =>
          round && !ends && isAt(gap(round.center, first), 0) && isAt(round.radius, gap(first, second)),
      ),
    ];
  const axis = type === 'horizontal' ? 0 : 1;
  const spans = ({ round, ends }: Shown): boolean =>
    Boolean(
      round &&
      ends &&
      isAt(round.center[axis], (first[axis] + second[axis]) / 2) &&
      isAt(Math.abs(ends[0][axis] - ends[1][axis]), value * factor),
    );
  const rim = prefix.endsWith('Ø') ? edges.find(spans) : undefined;
  if (rim) return [rim];
  return points.map((at) => {
    const placesOf = ({ ends, round }: Shown): Vec2[] => ends ?? [round!.center];
    const away = (each: Shown): number => Math.min(...placesOf(each).map((place) => gap(place, at)));
    const level = edges.filter((each) => placesOf(each).every((place) => isAt(place[axis], at[axis])));
    // Another edge at that level would give the same figure today, and another once the model changes.
    const reaches = ({ ends }: Shown): boolean =>
      ends !== undefined && gap(...ends) > 0.1 && gap(ends[0], at) + gap(ends[1], at) < gap(...ends) + 0.1;
    return level.find(reaches) ?? level.find((each) => !each.ends && away(each) < each.round!.radius + 4);
  });
}

/** Sketches what an edge would have given. Returns the way to select it. */
function standInFor({ type, points }: NativeDimension, index: number, pad: Pad): () => boolean {
  const [first, second] = points as [Vec2, Vec2];
  if (type === 'horizontal' || type === 'vertical') {
    const point = pad.point(points[index]!);
    return () => point.Select4({ Append: true, Data: null });
  }
  const end = points[index + 1]!;
  const segment =
    type === 'angle'
      ? pad.line(first, moved(first, [end[0] - first[0], end[1] - first[1]], Math.max(1, 5 / gap(first, end))))
      : pad.circle(first, gap(first, second));
  segment.ConstructionGeometry = true;
  return () => segment.Select4({ Append: true, Data: null });
}

/** Adds a view's dimensions, each measured by SolidWorks. Returns those that hang on sketch geometry, and not on the model. */
export function addDimensions(
  drawing: Model,
  view: View,
  { factor }: NativeView,
  wanted: NativeDimension[],
  edges: Shown[],
): string[] {
  const pad = new Pad(drawing, view);
  return wanted.flatMap((dimension) => {
    const { type, name, prefix, suffix, value, decimals, isBasic } = dimension;
    const found = edgesFor(dimension, edges, factor);
    const picks = found.map((each, index) =>
      each ? () => view.SelectEntity({ Entity: each.edge, AppendFlag: true }) : standInFor(dimension, index, pad),
    );
    drawing.ClearSelection2({ All: true });
    for (const pick of picks) pick();
    const at = onSheet(dimension.at);
    const add = {
      diameter: () => drawing.AddDiameterDimension2(at),
      radius: () => drawing.AddRadialDimension2(at),
      horizontal: () => drawing.AddHorizontalDimension2(at),
      vertical: () => drawing.AddVerticalDimension2(at),
    }[type as string];
    const isRim = picks.length === 1 && (type === 'horizontal' || type === 'vertical');
    const made = required(add && !isRim ? add() : drawing.AddDimension2(at), `dimension ${name}`);
    if (Math.abs(valueOf(made) - value) > SLACK)
      throw new Failure('EXPORT_FAILED', `SolidWorks measures ${valueOf(made)} where the drawing has ${name}.`, {
        view: dimension.view,
      });
    const isAttached = found.every(Boolean);
    made.SetPrecision3({ Primary: decimals, Dual: decimals, PrimaryTol: decimals, DualTol: decimals });
    made.SetText({ WhichText: PART.swDimensionTextPrefix, Text: plainText(prefix) });
    made.SetText({
      WhichText: PART.swDimensionTextSuffix,
      Text: plainText(suffix) + (isBasic ? ' BASIC' : '') + (isAttached ? '' : UNATTACHED),
    });
    return isAttached ? [] : name;
  });
}
