import * as z from 'zod';
import { size, type Evaluated } from '../formula.ts';
import { modelPoint } from '../point.ts';
import { edgeSelector, faceSelector } from '../selector.ts';

const id = z.string().min(1).max(64);
const text = z.string().max(2000);

/** Millimetres on the paper. */
const onSheet = z.tuple([z.number(), z.number()]);

/** As "1:2" or 0.5. */
const scale = z.union([z.string(), z.number()]);
const side = z.enum(['top', 'bottom', 'left', 'right']);

/** In an assembly, the path of the part that a selector is about. */
const component = z.string().optional();

/** Something of the model, which is found again whenever the drawing is made. */
const target = z.union([
  z.strictObject({ component, face: faceSelector }),
  z.strictObject({ component, edge: edgeSelector }),
  /** The furthest that the model reaches that way in the view. */
  z.strictObject({ extreme: side }),
]);
const spot = z.union([target, modelPoint]);

/** `at` is the middle of the view on the sheet. Without it the view is placed for you. */
const view = { id, at: onSheet.optional(), hidden: z.boolean().optional(), centers: z.boolean().optional() };
const child = { ...view, parent: id };
const lettered = { ...child, label: z.string().min(1).max(3).optional() };

const viewSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('standard'),
    ...view,
    from: z.enum(['front', 'back', 'top', 'bottom', 'left', 'right']),
    scale: scale.optional(),
  }),
  /** Seen `from` that side of its parent. The sheet's projection angle decides on which side it is drawn. */
  z.strictObject({ type: z.literal('projected'), ...child, from: side }),
  z.strictObject({ type: z.literal('isometric'), ...view, scale: scale.optional() }),
  z.strictObject({
    type: z.literal('section'),
    ...lettered,
    style: z.enum(['full', 'half', 'offset', 'aligned', 'removed']).prefault('full'),
    from: side,
    /** What the cutting line passes through, in order. With none, the middle of the parent. */
    through: z.array(spot).optional(),
    scale: scale.optional(),
  }),
  /** Opens up its parent, and is no view of its own. */
  z.strictObject({ type: z.literal('broken_out'), id, parent: id, around: spot, radius: size, depth_to: spot }),
  z.strictObject({ type: z.literal('detail'), ...lettered, around: spot, radius: size, scale: scale.optional() }),
  /** Square on to a flat face that its parent sees edge-on, or along a round face's axis. */
  z.strictObject({ type: z.literal('auxiliary'), ...lettered, component, face: faceSelector }),
  z.strictObject({ type: z.literal('flat_pattern'), ...view, scale: scale.optional() }),
]);

/** ± one figure, [upper, lower], a fit such as "H7", "basic" or "reference". In the sheet's units, or degrees. */
const tolerance = z.union([z.number(), z.string(), z.tuple([z.number(), z.number()])]).optional();

/** Without a `side` of its view it is placed for you. */
const annotation = { view: id, side: side.optional() };
/** `text` follows the figure, which is always measured. */
const dimension = { ...annotation, tolerance, text: text.optional() };
const along = z.enum(['horizontal', 'vertical']);

const dimensionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('overall'), ...dimension, along }),
  /** How far each lies from the left or the bottom of the view. A hole stands for all that are like it. */
  z.strictObject({
    type: z.literal('position'),
    ...dimension,
    along,
    of: z.array(target).min(1),
    style: z.enum(['baseline', 'ordinate']).optional(),
  }),
  z.strictObject({
    type: z.literal('distance'),
    ...dimension,
    from: target,
    to: target,
    along: along.optional(),
  }),
  z.strictObject({ type: z.literal('diameter'), ...dimension, of: target }),
  z.strictObject({ type: z.literal('radius'), ...dimension, of: target }),
  z.strictObject({ type: z.literal('chamfer'), ...dimension, of: target }),
  z.strictObject({ type: z.literal('angle'), ...dimension, from: target, to: target }),
  /** One callout for every hole that is like the one named. */
  z.strictObject({ type: z.literal('hole'), ...dimension, of: target }),
  z.strictObject({ type: z.literal('bolt_circle'), ...dimension, of: target }),
]);

const characteristic = z.enum([
  'straightness',
  'flatness',
  'circularity',
  'cylindricity',
  'line_profile',
  'surface_profile',
  'angularity',
  'perpendicularity',
  'parallelism',
  'position',
  'concentricity',
  'symmetry',
  'runout',
  'total_runout',
]);

const geometricTolerance = z.strictObject({
  ...annotation,
  on: target,
  type: characteristic,
  tolerance: z.number().positive(),
  diameter: z.boolean().optional(),
  condition: z.enum(['mmc', 'lmc']).optional(),
  datums: z.array(z.string()).max(3).optional(),
});

const field = z.string().max(200).optional();

export const drawingSchema = z.strictObject({
  version: z.literal(1).optional(),
  kind: z.literal('drawing'),
  /** The part or assembly's file. A tool's `document` takes its place. */
  model: z.string().min(1).max(4096).optional(),
  /** If given, the drawing is refused once the model is any different. */
  model_hash: z.string().optional(),
  sheet: z
    .strictObject({
      size: z.enum(['A4', 'A3', 'A2', 'A1', 'A0', 'A', 'B', 'C', 'D', 'E']).optional(),
      standard: z.enum(['iso', 'ansi']).optional(),
      projection: z.enum(['first', 'third']).optional(),
      scale: scale.optional(),
      units: z.enum(['mm', 'in']).optional(),
    })
    .optional(),
  title: z
    .strictObject({
      title: field,
      number: field,
      revision: field,
      material: field,
      finish: field,
      tolerance: field,
      author: field,
      company: field,
      date: field,
    })
    .optional(),
  /** With none, the planner chooses them; and likewise the dimensions. */
  views: z.array(viewSchema).max(40).optional(),
  dimensions: z.array(dimensionSchema).max(500).optional(),
  datums: z.array(z.strictObject({ ...annotation, label: z.string().min(1).max(2), on: target })).optional(),
  tolerances: z.array(geometricTolerance).optional(),
  notes: z.array(z.union([text, z.strictObject({ ...annotation, text, on: target })])).optional(),
  /** For an assembly: the list, with a balloon for each of its rows in this view. */
  parts_list: z.union([z.literal(false), z.strictObject({ view: id })]).optional(),
});

/** A valid drawing plan exactly as its author wrote it. Its selectors are in the model's units and parameters. */
export type DrawingSource = z.input<typeof drawingSchema>;
export type DrawingPlan = Evaluated<z.output<typeof drawingSchema>>;
export type ViewPlan = Evaluated<z.output<typeof viewSchema>>;
export type DimensionPlan = Evaluated<z.output<typeof dimensionSchema>>;
export type Target = Evaluated<z.output<typeof target>>;
export type Spot = Evaluated<z.output<typeof spot>>;
export type Side = z.output<typeof side>;
export type Tolerance = z.output<typeof tolerance>;
export type Characteristic = z.output<typeof characteristic>;
export type TolerancePlan = Evaluated<z.output<typeof geometricTolerance>>;
export type ViewSource = z.input<typeof viewSchema>;
export type DimensionSource = z.input<typeof dimensionSchema>;
export type TargetSource = z.input<typeof target>;
