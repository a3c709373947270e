import { cross, dot } from '../../../../lib/core/vector.ts';
import { DIMENSION_TYPES, MM } from '../constants.ts';
import type { Document } from '../model/document.ts';
import { field, View } from '../view.ts';
import { pickView } from '../views/topology.ts';
import { drawingOf, folded, inSketch, originOf } from './model.ts';

const transformView = (data: number[]): View =>
  new View({}, () => true).with('IMathTransform', { ArrayData: { get: () => [...data, 0, 0, 0] } });

export const noteView = (text: string): View => new View({}, () => true).with('INote', { GetText: () => text });

export function dimensionView(document: Document, dimension): View {
  const measured = new View(dimension, document.isOpen).with('IDimension', {
    GetType: () => (dimension.isAngle ? DIMENSION_TYPES.angle : DIMENSION_TYPES.length),
    SystemValue: { get: () => dimension.value },
  });
  return new View(dimension, document.isOpen).with('IDisplayDimension', {
    GetDimension2: () => measured,
    GetText: ({ WhichText }) => dimension.texts[WhichText] ?? '',
    SetText: ({ WhichText, Text }) => void (dimension.texts[WhichText] = Text),
    SetPrecision3: ({ Primary }) => (dimension.decimals = Primary) * 0,
  });
}

/** An edge as the view shows it, in the form that sketch entities have. */
function shown(view, edge) {
  const curve = edge.curve();
  if (curve.kind === 'line') return { ends: edge.ends().map((end) => inSketch(view, end)), isEdge: true };
  const [center, radius] = [inSketch(view, curve.center), curve.radius / MM];
  if (Math.abs(dot(curve.axis, cross(...view.axes))) > 0.5) return { center, radius, isEdge: true };
  const [x, y] = view.axes.map((axis) => dot(axis, curve.axis));
  return { ends: [1, -1].map((way) => [center[0] - way * y * radius, center[1] + way * x * radius]), isEdge: true };
}

export function viewView(document: Document, view): View | null {
  if (!view) return null;
  const { views } = drawingOf(document);
  const model = () => document.app.at(view.model);
  const section = new View(view, document.isOpen).with('IDrSection', {
    GetReversedCutDirection: () => view.reversed,
    SetReversedCutDirection({ Reversed }) {
      view.reversed = Reversed;
      view.axes = folded(
        view.parent,
        view.side.map((part) => (Reversed ? -part : part)),
      );
    },
  });
  const sketchTransform = () => {
    const factor = view.axes ? 1 / view.scale : 1;
    return transformView([1, 0, 0, 0, 1, 0, 0, 0, 1, -view.at[0] * factor, -view.at[1] * factor, 0, factor]);
  };
  return new View(view, document.isOpen).with('IView', {
    GetName2: () => view.name,
    Type: () => view.type,
    GetNextView: () => viewView(document, views[views.indexOf(view) + 1]),
    GetReferencedModelName: () => view.model ?? '',
    ReferencedConfiguration: field(view, 'configuration'),
    ScaleDecimal: field(view, 'scale'),
    /** One that lines up with its parent moves only along that line. */
    Position: {
      get: () => view.at,
      put: (at) => void (view.at = at.map((value, axis) => (view.locked === axis ? view.at[axis] : value))),
    },
    ModelToViewTransform: {
      get() {
        const columns = [...view.axes, cross(...view.axes)];
        return transformView([
          ...[0, 1, 2].flatMap((row) => columns.map((column) => column[row])),
          ...originOf(view),
          0,
          view.scale,
        ]);
      },
    },
    SetDisplayMode4: ({ Mode }) => (view.mode = Mode) >= 0,
    GetSketch: () =>
      new View(view, document.isOpen).with('ISketch', { ModelToSketchTransform: { get: sketchTransform } }),
    GetSection: () => (view.side ? section : null),
    GetVisibleComponents: () => [new View({}, document.isOpen).with('IComponent2', {})],
    /** Every edge of the whole part: the stand-in hides and cuts nothing. */
    GetVisibleEntities2: ({ LpViewComponent }) =>
      LpViewComponent &&
      model()
        .edges()
        .map((edge) => pickView(model(), edge)),
    SelectEntity({ Entity, AppendFlag }) {
      if (!AppendFlag) document.selection = [];
      document.select({ ...shown(view, Entity.entity), view });
      return true;
    },
    GetDisplayDimensions: () => view.dimensions.map((each) => dimensionView(document, each)),
    GetNotes: () => view.notes.map(noteView),
  });
}
