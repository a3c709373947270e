import { realPath } from '../../../../config/real-path.ts';
import { Failure } from '../../../../core/failure.ts';
import { isSamePlace, type Transform } from '../../../../core/transform.ts';
import { scale } from '../../../../core/vector.ts';
import { TOLERANCE } from '../../../../model/carrier.ts';
import { quoted, suggestion } from '../../../../plan/problem.ts';
import type { Color } from '../../../../plan/settings.ts';
import { CONSTANTS, MM_PER_METRE } from '../../api/index.ts';
import { required } from '../../com/client.ts';
import type { Com } from '../../com/typed.ts';
import { directionAt, pointAt } from '../../part/units.ts';
import type { Model } from '../documents.ts';
import { colorIn } from '../properties.ts';

export type Instance = Com<'IComponent2'>;

/** In millimetres: how far SolidWorks' solver may leave a component from ours. */
export const IN_PLACE = 2 * TOLERANCE;

/** Its own name, such as "bolt-2", without those of the assemblies above it. */
export const ownNameOf = (component: Instance): string => component.Name2.split('/').at(-1)!;

/**
 * By id, which is the component reference that the tree shows in braces, or else the name. SolidWorks adds a number to
 * any name that it is given, so a plan's id cannot be the name.
 */
export function byId(components: Instance[]): Map<string, Instance> {
  const named = components.map((component) => ({
    component,
    name: ownNameOf(component),
    reference: component.ComponentReference,
  }));
  const uses = new Map<string, number>();
  for (const { name, reference } of named)
    for (const each of new Set([name, reference])) uses.set(each, (uses.get(each) ?? 0) + 1);
  const isId = (reference: string): boolean => /^[^/]+$/.test(reference) && uses.get(reference) === 1;
  return new Map(named.map(({ component, name, reference }) => [isId(reference) ? reference : name, component]));
}

/** In the order of the tree, as far as SolidWorks keeps to it. */
export function componentsOf(model: Model): Map<string, Instance> {
  const root = model.ConfigurationManager?.ActiveConfiguration?.GetRootComponent3({ Resolve: false });
  return byId(required(root, 'root component').GetChildren());
}

export function named<T>(all: Map<string, T>, id: string, noun: string): T {
  const found = all.get(id);
  if (found) return found;
  throw new Failure(
    'INVALID_ARGUMENTS',
    `The assembly has no ${noun} ${quoted(id)}.${suggestion(id, [...all.keys()])}`,
    {
      next: 'solidworks_inspect lists its components and mates.',
    },
  );
}

export function fileOf(component: Instance): string {
  const path = component.GetPathName();
  return realPath(path) ?? path;
}

export const isSuppressed = (component: Instance): boolean =>
  component.GetSuppression2() === CONSTANTS.swComponentSuppressionState_e.swComponentSuppressed;

/** In the top assembly's frame. */
export function placeOf(component: Instance): Transform {
  const values = required(component.Transform2, 'place of a component').ArrayData;
  return {
    x: directionAt(values, 0),
    y: directionAt(values, 3),
    z: directionAt(values, 6),
    origin: pointAt(values, 9),
  };
}

export function select(component: Instance, Append = false): void {
  if (!component.Select4({ Append, Data: null, ShowPopup: false }))
    throw new Failure('COM_ERROR', `SolidWorks did not select ${component.Name2}.`);
}

export function setFixed(model: Model, component: Instance, fixed: boolean): void {
  if (component.IsFixed() === fixed) return;
  select(component);
  if (fixed) model.as('IAssemblyDoc').FixComponent();
  else model.as('IAssemblyDoc').UnfixComponent();
  if (component.IsFixed() !== fixed)
    throw new Failure('FEATURE_FAILED', `SolidWorks did not ${fixed ? 'fix' : 'float'} ${component.Name2}.`);
}

/** It may leave mates broken until the next rebuild. */
export function move(model: Model, component: Instance, to: Transform): void {
  if (isSamePlace(placeOf(component), to, 1e-7)) return;
  const wasFixed = component.IsFixed();
  setFixed(model, component, false);
  const XformIn = required(component.Transform2, 'place of a component');
  XformIn.ArrayData = [...to.x, ...to.y, ...to.z, ...scale(to.origin, 1 / MM_PER_METRE), 1, 0, 0, 0];
  component.Transform2 = XformIn;
  // The plain assignment has been seen to do nothing.
  if (!isSamePlace(placeOf(component), to, IN_PLACE))
    component.SetTransformAndSolve3({ XformIn, ThisConfiguration: true });
  setFixed(model, component, wasFixed);
}

/** Null unless the component has a colour over that of its part. */
export function colorOfInstance(component: Instance): Color | null {
  const appearance = component.MaterialPropertyValues;
  return appearance.length > 0 && appearance[0]! >= 0 ? colorIn(appearance) : null;
}

/** Ambient, diffuse and specular light, shininess, transparency and emission, as a new part has them. */
const FINISH = [1, 1, 0.5, 0.3125, 0, 0];

export function paint(component: Instance, color: Color | null): void {
  const Config_opt = CONSTANTS.swInConfigurationOpts_e.swThisConfiguration;
  if (color) component.MaterialPropertyValues = [...color.map((level) => level / 255), ...FINISH];
  else component.RemoveMaterialProperty2({ Config_opt, Config_names: null });
  if (String(colorOfInstance(component)) !== String(color))
    throw new Failure('FEATURE_FAILED', `SolidWorks did not take the colour of ${component.Name2}.`);
}
