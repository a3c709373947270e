/** Taken from the API's enum tables and not from the product, so that a wrong constant there shows. */
export const TOGGLE = {
  inputDimValOnCreate: 10,
  stlBinary: 69,
  stlShowInfo: 70,
  stlDontTranslate: 71,
  stlPreview: 191,
  automaticScaling: 86,
  pdfViewOnSave: 617,
  dxfDontShowMap: 21,
};
export const INTEGER = { unitsLinear: 47, stepAP: 75, stlQuality: 78, stlUnits: 211, unitSystem: 263 };
export const STRING = { templateFolders: 6, partTemplate: 8, assemblyTemplate: 9, drawingTemplate: 10 };
export const DOUBLE = { density: 7 };
export const STL_QUALITY = { coarse: 1, fine: 2 };

export const LENGTH_UNIT = { mm: 0, cm: 1, metre: 2, inch: 3 };
/** By swLengthUnit_e. */
export const MM_IN_UNIT = [1, 10, 1000, 25.4, 304.8, 25.4, 1e-7, 1e-6, 1e-3, 0.0254, 0.0000254];
export const UNIT_SYSTEM = { cgs: 1, mks: 2, ips: 3, custom: 4, mmgs: 5 };
export const ANGULAR_UNITS = { degrees: 1, radians: 2 };

export const DOCUMENT_TYPES: Record<string, number> = { '.sldprt': 1, '.sldasm': 2, '.slddrw': 3 };
export const LOAD_ERROR = { notFound: 2, invalidType: 1024, futureVersion: 8192, sameTitle: 65536 };
export const LOAD_WARNING = { alreadyOpen: 128 };
export const SAVE_ERROR = { generic: 1, readOnly: 2, emptyName: 4, atSign: 8, extension: 256, tooLong: 2048 };
export const SAVE_OPTION = { silent: 1, copy: 2 };
export const DELETE_OPTION = { children: 1 };

export const END = {
  blind: 0,
  throughAll: 1,
  throughNext: 2,
  upToSurface: 4,
  offsetFromSurface: 5,
  midPlane: 6,
  throughAllBoth: 9,
  upToSelection: 10,
  upToNext: 11,
};
export const START = { sketchPlane: 0, offset: 3 };
export const PLANE = { coincident: 4, distance: 8, flip: 256 };
export const BODY_OPERATIONS: Record<number, 'intersect' | 'cut' | 'add'> = {
  15901: 'intersect',
  15902: 'cut',
  15903: 'add',
};
export const FILLET = { uniformRadius: 2, simple: 0 };
export const CHAMFER = { angleDistance: 1, twoDistances: 2 };
export const FEATURE_ERROR = { unknown: 1, noEdge: 13, radiusTooBig: 18, badGeometry: 32, badContour: 37 };

export const SOLVE = { under: 2, full: 3, over: 4, noSolution: 5 };
export const SET_VALUE = { done: 0, invalid: 2, driven: 3, frozen: 5 };
export const DRIVEN_STATE = { driven: 1, driving: 2 };
export const DIMENSION_TYPES = { length: 0, angle: 1, count: 2 };
export const RELATION = {
  horizontal: 4,
  vertical: 5,
  tangent: 6,
  parallel: 7,
  perpendicular: 8,
  coincident: 9,
  concentric: 10,
  midpoint: 12,
  equal: 14,
  horizontalPoints: 25,
  verticalPoints: 26,
  collinear: 27,
  merge: 42,
};

export const SELECT_TYPES = {
  edge: 1,
  face: 2,
  plane: 4,
  axis: 5,
  sketch: 9,
  segment: 10,
  point: 11,
  feature: 22,
  body: 76,
};
export const SURFACE_TYPES = { plane: 4001, cylinder: 4002, cone: 4003, sphere: 4004, torus: 4005, other: 4006 };
export const CURVE_TYPES = { line: 3001, circle: 3002, other: 3005 };

/** Millimetres in a metre. The API speaks metres; the kernel and the sketches are in millimetres. */
export const MM = 1000;
