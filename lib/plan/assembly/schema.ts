import * as z from 'zod';
import { angle, count, length, numberOrExpression, size, type Evaluated } from '../formula.ts';
import { planeName } from '../placement.ts';
import { planSchema } from '../plan.ts';
import { modelPoint } from '../point.ts';
import { axis, edgeSelector, faceSelector, heading } from '../selector.ts';

const id = z.string().min(1).max(64);
const common = { id, suppressed: z.boolean().optional() };

/** Ids from the assembly down, joined by "/". Without it, a plane, axis or point is the assembly's own. */
const path = z.string().min(1).max(1024);

/** Geometry of a component, in that component's own frame, so it holds wherever the component goes. */
export const reference = z.union([
  z.strictObject({ component: path, face: faceSelector }),
  z.strictObject({ component: path, edge: edgeSelector }),
  z.strictObject({ component: path.optional(), plane: planeName }),
  z.strictObject({ component: path.optional(), axis }),
  z.strictObject({ component: path.optional(), point: modelPoint }),
]);

const turn = z.strictObject({ about: axis, angle });

const file = z.string().min(1).max(4096).optional();

/** What one instance of a sub-assembly has otherwise than its file says. The file itself is never changed. */
const nestedChange = z.strictObject({
  file,
  parameters: z.record(z.string(), z.union([z.number(), z.string()])).optional(),
  configuration: z.string().optional(),
  suppressed: z.boolean().optional(),
  color: z.string().optional(),
});

const component = z.strictObject({
  ...common,
  file,
  part: id.optional(),
  parameters: z.record(z.string(), numberOrExpression).optional(),
  configuration: z.string().optional(),
  rotate: z.union([turn.transform((one) => [one]), z.array(turn)]).optional(),
  at: modelPoint.optional(),
  fixed: z.boolean().optional(),
  color: z.string().optional(),
  change: z.record(z.string(), nestedChange).optional(),
});

/** What an edit can give a component, or a mate, of an assembly that no plan describes. */
export const componentChange = component.omit({ id: true, suppressed: true, part: true, change: true });
export const mateChange = z.strictObject({ distance: length.optional(), angle: angle.optional() });

const ends = { ...common, a: reference, b: reference };
const align = z.enum(['same', 'opposed']).optional();

const mate = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('coincident'), ...ends, align }),
  z.strictObject({ type: z.literal('concentric'), ...ends, align }),
  z.strictObject({ type: z.literal('distance'), ...ends, distance: length, align }),
  z.strictObject({ type: z.literal('angle'), ...ends, angle, about: heading.optional() }),
  z.strictObject({ type: z.literal('parallel'), ...ends, align }),
  z.strictObject({ type: z.literal('perpendicular'), ...ends }),
  z.strictObject({ type: z.literal('tangent'), ...ends, align }),
]);

const seeds = { ...common, components: z.array(id).min(1) };
const row = { direction: z.union([heading, reference]), count, spacing: size };

const pattern = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('linear_pattern'), ...seeds, ...row, second: z.strictObject(row).optional() }),
  z.strictObject({
    type: z.literal('circular_pattern'),
    ...seeds,
    axis: z.union([axis, reference]),
    count,
    angle: angle.prefault(360),
  }),
]);

const { version, name, units, parameters, properties, expect } = planSchema.shape;

export const assemblySchema = z.strictObject({
  version,
  kind: z.literal('assembly'),
  name,
  units,
  parameters,
  properties,
  /** Part plans that are written in place, by name. */
  parts: z.record(z.string(), planSchema).optional(),
  components: z.array(component),
  mates: z.array(mate).optional(),
  patterns: z.array(pattern).optional(),
  expect,
});

/** A valid assembly plan exactly as its author wrote it. */
export type AssemblySource = z.input<typeof assemblySchema>;
export type ComponentSource = z.input<typeof component>;

/** These are in millimetres and degrees. */
export type Reference = Evaluated<z.output<typeof reference>>;
export type ComponentPlan = Evaluated<z.output<typeof component>>;
export type MatePlan = Evaluated<z.output<typeof mate>>;
export type PatternPlan = Evaluated<z.output<typeof pattern>>;
export type MateType = MatePlan['type'];
export type ComponentChange = Evaluated<z.output<typeof componentChange>>;
