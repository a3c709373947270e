import { Failure } from '../../../../core/failure.ts';
import { distance, dot, type Vec2, type Vec3 } from '../../../../core/vector.ts';
import type { NativeView } from '../../../../drawing/native.ts';
import { gap, minus, moved } from '../../../../plan/contour.ts';
import { CONSTANTS, MM_PER_METRE } from '../../api/index.ts';
import { required } from '../../com/client.ts';
import type { Com } from '../../com/typed.ts';
import { activeConfiguration } from '../configurations.ts';
import type { Model } from '../documents.ts';
import { extensionOf } from '../settings.ts';
import { onSheet, Pad } from './pad.ts';

export type View = Com<'IView'>;

const { swStandardViews_e: NAMED, swCreateSectionViewAtOptions_e: SECTION, swDisplayMode_e: MODE } = CONSTANTS;

/** The model lists its views in this order, in the user's language, after "Normal To". */
const STANDARD = {
  front: NAMED.swFrontView,
  back: NAMED.swBackView,
  left: NAMED.swLeftView,
  right: NAMED.swRightView,
  top: NAMED.swTopView,
  bottom: NAMED.swBottomView,
  isometric: NAMED.swIsometricView,
};

const STYLES = {
  full: 0,
  offset: 0,
  half: SECTION.swCreateSectionView_Partial,
  aligned: SECTION.swCreateSectionView_OffsetSection,
  removed: SECTION.swCreateSectionView_NotAligned | SECTION.swCreateSectionView_DisplaySurfaceCut,
};

/** How a view really shows the model. */
function poseOf(view: View): { right: Vec3; up: Vec3; toViewer: Vec3; factor: number; shift: Vec2 } {
  const m = required(view.ModelToViewTransform, 'view transform').ArrayData;
  const column = (at: number): Vec3 => [m[at]!, m[at + 3]!, m[at + 6]!];
  return {
    right: column(0),
    up: column(1),
    toViewer: column(2),
    factor: m[12]!,
    shift: [m[9]! * MM_PER_METRE, m[10]! * MM_PER_METRE],
  };
}

const looksBack = (view: View, { camera }: NativeView): boolean => dot(poseOf(view).toViewer, camera.toViewer) < 0;

function select(drawing: Model, view: View): void {
  extensionOf(drawing).SelectByID2({ Name: view.GetName2(), Type: 'DRAWINGVIEW' });
}

function selectAll(segments: Com<'ISketchSegment'>[]): void {
  segments.forEach((segment, index) => segment.Select4({ Append: index > 0, Data: null }));
}

/** Which way a section or an auxiliary view looks is not documented, so each is made, looked at, and turned if need be. */
function make(drawing: Model, model: Model, wanted: NativeView, parent: View | undefined): View | null {
  const [{ plan, letter, factor, line, circle }, sheet, place] = [
    wanted,
    drawing.as('IDrawingDoc'),
    onSheet(wanted.start),
  ];
  if (plan.type === 'standard' || plan.type === 'isometric') {
    const ViewName = model.GetModelViewNames()[STANDARD[plan.type === 'standard' ? plan.from : plan.type]] ?? '';
    const view = sheet.CreateDrawViewFromModelView3({
      ModelName: model.GetPathName(),
      ViewName,
      LocX: place.X,
      LocY: place.Y,
      LocZ: 0,
    });
    if (view) view.ReferencedConfiguration = activeConfiguration(model);
    return view;
  }
  const pad = new Pad(drawing, parent);
  if (plan.type === 'projected') {
    select(drawing, parent!);
    return sheet.CreateUnfoldedViewAt3({ ...place, NotAligned: plan.at !== undefined });
  }
  const segments = circle ? [pad.circle(circle.center, circle.radius)] : pad.lines(line);
  selectAll(segments);
  if (plan.type === 'detail') {
    const Showtype = CONSTANTS.swDetCircleShowType_e.swDetCircleCIRCLE;
    return sheet.CreateDetailViewAt4({
      ...place,
      Scale1: factor,
      Scale2: 1,
      LabelIn: letter,
      Showtype,
      FullOutline: true,
    });
  }
  if (plan.type === 'section') {
    const Options = STYLES[plan.style] | (plan.at ? SECTION.swCreateSectionView_NotAligned : 0);
    const view = sheet.CreateSectionViewAt5({ ...place, SectionLabel: letter, Options });
    const section = view && looksBack(view, wanted) ? view.GetSection() : null;
    section?.SetReversedCutDirection({ Reversed: !section.GetReversedCutDirection() });
    return view;
  }
  const auxiliary = (Flip: boolean): View | null =>
    sheet.CreateAuxiliaryViewAt2({ ...place, NotAligned: true, Label: letter, Showarrow: true, Flip });
  const first = auxiliary(false);
  if (!first || !looksBack(first, wanted)) return first;
  select(drawing, first);
  extensionOf(drawing).DeleteSelection2({ DeleteOptions: 0 });
  selectAll(segments);
  return auxiliary(true);
}

/** Makes a view, moves it to its place, and fails unless it then shows the model as the plan does. */
export function addView(drawing: Model, model: Model, wanted: NativeView, parent: View | undefined): View {
  const failed = (problem: string): Failure =>
    new Failure('EXPORT_FAILED', `SolidWorks ${problem}.`, { view: wanted.id });
  const view = make(drawing, model, wanted, parent);
  if (!view) throw failed(`did not make view "${wanted.id}"`);
  if (Math.abs(view.ScaleDecimal / wanted.factor - 1) > 1e-6) view.ScaleDecimal = wanted.factor;
  view.SetDisplayMode4({ Mode: wanted.hidden ? MODE.swHIDDEN_GREYED : MODE.swHIDDEN, CThreadHighQuality: true });
  drawing.EditRebuild3();
  const [x = 0, y = 0] = view.Position;
  view.Position = [...moved([x, y], minus(wanted.shift, poseOf(view).shift), 1 / MM_PER_METRE)];
  drawing.EditRebuild3();
  const { right, up, factor, shift } = poseOf(view);
  if (distance(right, wanted.camera.right) + distance(up, wanted.camera.up) > 1e-4)
    throw failed(`made view "${wanted.id}" from another direction; the model's standard views may have been redefined`);
  if (Math.abs(factor / wanted.factor - 1) > 1e-6 || gap(shift, wanted.shift) > 0.02)
    throw failed(`did not give view "${wanted.id}" its scale and place`);
  return view;
}
