import { add, scale } from '../../../../lib/core/vector.ts';
import { MM, TOGGLE } from '../constants.ts';
import type { Document } from '../model/document.ts';
import { field, View } from '../view.ts';
import { addView, drawingOf, folded, standardAxes, VIEW_TYPES } from './model.ts';
import { dimensionView, noteView, viewView } from './views.ts';

const NOT_ALIGNED = 1;
const NO_TEMPLATE = 13;

const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const wayOf = ({ ends: [a, b] }) => [0, 1].map((axis) => (b[axis] - a[axis]) / apart(a, b));

/** What is sketched goes to the active view, and can be selected. */
export function sketchManagerOf(document: Document): View {
  const drawing = drawingOf(document);
  const sketched = (shape, face = 'ISketchSegment'): View | null => {
    const entity = { ...shape, view: drawing.views[drawing.active] };
    entity.view.segments++;
    const Select4 = ({ Append }) => {
      if (!Append) document.selection = [];
      document.select(entity);
      return true;
    };
    const members = { Select4, Style: field(entity, 'style'), ConstructionGeometry: field(entity, 'construction') };
    return document.addToDB ? new View(entity, document.isOpen).with(face, members) : null;
  };
  return new View({}, document.isOpen).with('ISketchManager', {
    ActiveSketch: () => new View({}, document.isOpen).with('ISketch', {}),
    AddToDB: field(document, 'addToDB'),
    CreatePoint: ({ X, Y }) => sketched({ center: [X, Y] }, 'ISketchPoint'),
    CreateLine: ({ X1, Y1, X2, Y2 }) =>
      sketched({
        ends: [
          [X1, Y1],
          [X2, Y2],
        ],
      }),
    CreateCircleByRadius: ({ XC, YC, Radius }) => sketched({ center: [XC, YC], radius: Radius }),
    CreateArc: ({ XC, YC, X1, Y1 }) => sketched({ center: [XC, YC], radius: apart([XC, YC], [X1, Y1]) }),
  });
}

/** Measures what is selected. */
export function dimensionInDrawing(document: Document, kind?: string): View | null {
  const picked = document.selected(-1);
  const [a, b] = picked;
  const measures = {
    diameter: () => 2 * a.radius,
    radius: () => a.radius,
    horizontal: () => Math.abs((a.center ?? a.ends[0])[0] - (b.center ?? b.ends[0])[0]),
    vertical: () => Math.abs((a.center ?? a.ends[0])[1] - (b.center ?? b.ends[0])[1]),
    any: () => (b ? Math.acos(wayOf(a)[0] * wayOf(b)[0] + wayOf(a)[1] * wayOf(b)[1]) : apart(...a.ends)),
  };
  if (!a || picked.some(({ view }) => view !== a.view)) return null;
  const value = measures[kind ?? 'any']() * (document.app.quirks.dimensionsOff ? 1.01 : 1);
  a.view.dimensions.push({
    value,
    isAngle: !kind && Boolean(b),
    isAttached: picked.every(({ isEdge }) => isEdge),
    texts: {},
  });
  document.selection = [];
  return dimensionView(document, a.view.dimensions.at(-1));
}

export function deleteInDrawing(document: Document): boolean {
  const { views } = drawingOf(document);
  const doomed = document.selected(-1).filter((each) => views.includes(each));
  for (const view of doomed) views.splice(views.indexOf(view), 1);
  document.selection = [];
  return doomed.length > 0;
}

export function drawingMembers(document: Document) {
  const { app } = document;
  const drawing = drawingOf(document);
  const [sheet] = drawing.views;
  const child = (parent, type, at, more) => {
    const view = addView(document, {
      model: parent.model,
      middle: parent.middle,
      scale: parent.scale,
      type,
      at,
      parent,
      ...more,
    });
    if (view.locked !== undefined) view.at[view.locked] = parent.at[view.locked];
    document.selection = [];
    return viewView(document, view);
  };
  /** Seen from the left of the longest selected line, or under `contrary` from its right. */
  const across = (type, at, isAligned, isFlipped) => {
    const lines = document.selected(-1).filter(({ ends }) => ends);
    if (lines.length === 0) return null;
    const isHalf =
      lines.length === 2 &&
      Math.abs(wayOf(lines[0])[0] * wayOf(lines[1])[0] + wayOf(lines[0])[1] * wayOf(lines[1])[1]) < 1e-9;
    const [x, y] = wayOf(lines[isHalf ? 1 : 0]);
    const side = [-y, x].map((part) => part * app.sense * (isFlipped ? -1 : 1));
    const locked = isAligned ? Number(Math.abs(y) > 0.5) : undefined;
    return child(lines[0].view, type, at, { side, reversed: false, locked, axes: folded(lines[0].view, side) });
  };
  return {
    SetupSheet6({ Name, TemplateIn, Scale1, Scale2, FirstAngle, Width, Height }) {
      if (Name !== sheet.name || TemplateIn !== NO_TEMPLATE) return false;
      Object.assign(drawing, { size: [Width, Height], firstAngle: FirstAngle });
      return (sheet.scale = Scale1 / Scale2) > 0;
    },
    GetCurrentSheet: () =>
      new View(sheet, document.isOpen).with('ISheet', {
        GetName: () => sheet.name,
        GetProperties2: () => [12, NO_TEMPLATE, sheet.scale, 1, Number(drawing.firstAngle), ...drawing.size, 0],
      }),
    GetSheetNames: () => [sheet.name],
    ActivateSheet: ({ Name }) => Name === sheet.name,
    ActivateView({ ViewName }) {
      drawing.active = Math.max(
        0,
        drawing.views.findIndex(({ name }) => name === ViewName),
      );
      return drawing.active > 0;
    },
    GetFirstView: () => viewView(document, sheet),
    CreateDrawViewFromModelView3({ ModelName, ViewName, LocX, LocY }) {
      const [model, axes] = [app.at(ModelName), standardAxes(document, ViewName)];
      if (!model || !axes) return null;
      if (drawing.views.length === 1 && app.toggles.get(TOGGLE.automaticScaling)) sheet.scale = 0.37;
      const { min = [0, 0, 0], max = [0, 0, 0] } = model.state.bodies[0]?.box() ?? {};
      document.references = [model.path];
      // As on SolidWorks, an untitled drawing takes the name of its first model.
      if (!document.path) document.title = `${model.title} - ${sheet.name}`;
      const fields = { model: model.path, axes, middle: scale(add(min, max), 0.5), scale: sheet.scale };
      return viewView(document, addView(document, { ...fields, type: VIEW_TYPES.named, at: [LocX, LocY] }));
    },
    CreateUnfoldedViewAt3({ X, Y, NotAligned }) {
      const [parent] = document.selected(-1);
      if (!parent?.axes) return null;
      const [x, y] = [X - parent.at[0], Y - parent.at[1]].map((part) => part * (drawing.firstAngle ? -1 : 1));
      const side = Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y)];
      return child(parent, VIEW_TYPES.projected, [X, Y], {
        axes: folded(parent, side),
        locked: NotAligned ? undefined : Math.abs(side[0]),
      });
    },
    CreateSectionViewAt5: ({ X, Y, Options }) => across(VIEW_TYPES.section, [X, Y], !(Options & NOT_ALIGNED), false),
    CreateAuxiliaryViewAt2: ({ X, Y, Flip }) => across(VIEW_TYPES.auxiliary, [X, Y], false, Flip),
    CreateDetailViewAt4({ X, Y, Scale1, Scale2 }) {
      const [{ view: parent, center, radius } = {}] = document.selected(-1);
      if (!radius) return null;
      const middle = parent.axes.reduce((sum, axis, index) => add(sum, scale(axis, center[index] * MM)), parent.middle);
      return child(parent, VIEW_TYPES.detail, [X, Y], { axes: parent.axes, middle, scale: Scale1 / Scale2 });
    },
    /** Codes in a note are replaced by what they stand for. */
    CreateText2({ TextString }) {
      const text = TextString.replace(/<\/?[a-z][^>]*>|\$PRP\w*:"[^"]*"/gi, '');
      drawing.views[drawing.active].notes.push(text);
      return noteView(text);
    },
  };
}
