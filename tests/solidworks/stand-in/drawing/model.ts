import { add, cross, dot, scale, unit } from '../../../../lib/core/vector.ts';
import { MM } from '../constants.ts';
import type { Document } from '../model/document.ts';

/** From swDrawingViewTypes_e. */
export const VIEW_TYPES = { sheet: 1, section: 2, detail: 3, projected: 4, auxiliary: 5, named: 7 };

/** In the order of swStandardViews_e: the paper's right and up, in the model. */
const STANDARD = [
  [
    [1, 0, 0],
    [0, 1, 0],
  ],
  [
    [-1, 0, 0],
    [0, 1, 0],
  ],
  [
    [0, 0, 1],
    [0, 1, 0],
  ],
  [
    [0, 0, -1],
    [0, 1, 0],
  ],
  [
    [1, 0, 0],
    [0, 0, -1],
  ],
  [
    [1, 0, 0],
    [0, 0, 1],
  ],
  [unit([1, 0, -1]), unit([-1, 2, -1])],
];

const VIEW_NAMES = {
  english: '*Normal To,*Front,*Back,*Left,*Right,*Top,*Bottom,*Isometric,*Trimetric,*Dimetric',
  german: '*Normal auf,*Vorderseite,*Rückseite,*Links,*Rechts,*Oben,*Unten,*Isometrisch,*Trimetrisch,*Dimetrisch',
  chinese: '*正视于,*前视,*后视,*左视,*右视,*上视,*下视,*等轴测,*上下二等角轴测,*左右二等角轴测',
  'made-up': '*Ŝ0,*Ŝ1,*Ŝ2,*Ŝ3,*Ŝ4,*Ŝ5,*Ŝ6,*Ŝ7,*Ŝ8,*Ŝ9',
};

export const viewNamesOf = ({ app }: Document): string[] => VIEW_NAMES[app.language].split(',');
export const standardAxes = (document: Document, name: string) => STANDARD[viewNamesOf(document).indexOf(name) - 1];

/** Plain data, saved with the file. Its first view is the sheet. Places on the paper are in metres. */
export function drawingOf(document: Document) {
  const sheet = { name: '图纸1', type: VIEW_TYPES.sheet, at: [0, 0], scale: 1, notes: [], dimensions: [], segments: 0 };
  return (document.more.drawing ??= { size: [0.42, 0.297], firstAngle: false, views: [sheet], active: 0, made: 0 });
}

export function addView(document: Document, fields) {
  const drawing = drawingOf(document);
  const view = { ...fields, name: `工程图视图${++drawing.made}`, notes: [], dimensions: [], segments: 0 };
  drawing.views.push(view);
  document.touch();
  return view;
}

/** The axes of what is seen from one side of a view, with the paper folded square to that side. */
export function folded({ axes: [right, up] }, [x, y]) {
  const [front, side, fold] = [
    cross(right, up),
    add(scale(right, x), scale(up, y)),
    add(scale(right, -y), scale(up, x)),
  ];
  const turned = (axis) => add(scale(fold, dot(axis, fold)), scale(front, -dot(axis, side)));
  return [turned(right), turned(up)];
}

/** Where the model's origin lies on the paper. A view's position is that of its `middle`, a point of the model in mm. */
export const originOf = ({ at, axes, scale: factor, middle }) =>
  [0, 1].map((axis) => at[axis] - (dot(middle, axes[axis]) / MM) * factor);

/** A point of the model in a view's sketch, which is at the model's size about the view's position. */
export const inSketch = ({ axes, middle }, point) => axes.map((axis) => (dot(point, axis) - dot(middle, axis)) / MM);

/** A sheet's exports have a true frame, and nothing of the drawing in it. */
export const SHEET_EXPORTS = {
  '.pdf': '%PDF-1.4\n%%EOF\n',
  '.dxf': '0\nSECTION\n2\nENTITIES\n0\nENDSEC\n0\nEOF\n',
  '.dwg': 'AC1015'.padEnd(2000, '\0'),
};
