import { Failure } from '../../../core/failure.ts';
import type { Color } from '../../../plan/settings.ts';
import { CONSTANTS } from '../api/index.ts';
import { required } from '../com/client.ts';
import type { Com } from '../com/typed.ts';
import type { Change } from './change.ts';
import { differenceOf } from './compare.ts';
import type { Model } from './documents.ts';
import type { Settings } from './job.ts';
import {
  densityOf,
  documentUnit,
  extensionOf,
  materialNameOf,
  NO_MATERIAL_DENSITY,
  setDensity,
  setUnits,
  unitsOf,
} from './settings.ts';

const LIBRARY = 'SOLIDWORKS Materials';
/** What a new part shows. */
const PLAIN: Color = [202, 209, 238];

/** Those of the file, unless a configuration is named. */
const managerOf = (model: Model, ConfigName = ''): Com<'ICustomPropertyManager'> =>
  required(extensionOf(model).CustomPropertyManager({ ConfigName }), 'custom properties');

export function propertiesOf(model: Model): Record<string, string> {
  const manager = managerOf(model);
  return Object.fromEntries(
    manager.GetNames().map((FieldName) => [FieldName, manager.Get6({ FieldName, UseCached: false }).ValOut]),
  );
}

/** As a bill of materials shows them: worked out, and with a configuration's own over the file's. */
export function shownProperties(model: Model, configuration: string): Record<string, string> {
  const entries = [managerOf(model), managerOf(model, configuration)].flatMap((manager) =>
    manager.GetNames().map((FieldName) => [FieldName, manager.Get6({ FieldName, UseCached: true }).ResolvedValOut]),
  );
  return Object.fromEntries(entries);
}

/** SolidWorks' names ignore case. */
const valueIn = (properties: Record<string, string>, name: string): string | null =>
  Object.entries(properties).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1] ?? null;

function setProperties(model: Model, properties: NonNullable<Settings['properties']>): void {
  const manager = managerOf(model);
  const FieldType = CONSTANTS.swCustomInfoType_e.swCustomInfoText;
  const OverwriteExisting = CONSTANTS.swCustomPropertyAddOption_e.swCustomPropertyReplaceValue;
  for (const [FieldName, FieldValue] of Object.entries(properties)) {
    if (FieldValue === null) manager.Delete2({ FieldName });
    else manager.Add3({ FieldName, FieldType, FieldValue, OverwriteExisting });
  }
  const now = propertiesOf(model);
  const refused = Object.keys(properties).find((name) => valueIn(now, name) !== properties[name]);
  if (refused !== undefined)
    throw new Failure('FEATURE_FAILED', `SolidWorks did not take the property "${refused}" as it was given.`);
}

/** Null for the colour that a new part has. */
export function colorOf(model: Model): Color | null {
  const color = colorIn(model.MaterialPropertyValues);
  return String(color) === String(PLAIN) ? null : color;
}

export function colorIn(appearance: number[]): Color {
  const [red = 0, green = 0, blue = 0] = appearance.map((share) => Math.round(share * 255));
  return [red, green, blue];
}

function setColor(model: Model, color: Color | null): void {
  const shares = (color ?? PLAIN).map((level) => level / 255);
  model.MaterialPropertyValues = [...shares, ...model.MaterialPropertyValues.slice(3)];
  if (String(colorOf(model) ?? PLAIN) !== String(color ?? PLAIN))
    throw new Failure('FEATURE_FAILED', 'SolidWorks did not take the colour.');
}

function materialOf(model: Model): Settings['material'] {
  const { value: name, Database: library } = model.as('IPartDoc').GetMaterialPropertyName2({ ConfigName: '' });
  return { name, density_kg_m3: densityOf(model), replaces: true, ...(name && { solidworks: name, library }) };
}

/** SolidWorks ignores a name that its library lacks. Then, or if its density is not ours, the density alone is set. */
function setMaterial(model: Model, material: Settings['material']): void {
  const assign = (Name: string): void =>
    model.as('IPartDoc').SetMaterialPropertyName2({ ConfigName: '', Database: material?.library ?? LIBRARY, Name });
  const { solidworks, density_kg_m3: density = NO_MATERIAL_DENSITY } = material ?? {};
  if (solidworks) assign(solidworks);
  if (solidworks && materialNameOf(model) === solidworks && Math.abs(densityOf(model) / density - 1) < 1e-6) return;
  if (materialNameOf(model)) assign('');
  setDensity(model, density);
}

/** Where no plan rewrites the equations, one that is in the old unit would change the part's size. */
export function changeUnits(
  { model, part, undoWith }: Change,
  units: Settings['units'],
  mustKeepSize: boolean,
): Settings {
  if (!units || units === unitsOf(model)) return {};
  documentUnit(model);
  const [old, before] = [unitsOf(model)!, part.measure()];
  undoWith(() => setUnits(model, old));
  setUnits(model, units);
  if (!mustKeepSize) return { units: old };
  model.EditRebuild3();
  part.changed();
  if (!differenceOf(part.measure(), before, 1e-9)) return { units: old };
  throw new Failure('CAPABILITY_BLOCKED', `The part's equations are in ${old}, so in ${units} it would change size.`, {
    next: 'Leave the units as they are; a length can be given in any unit.',
  });
}

/** Applies all but the units, and returns the settings that take that back. */
export function applySettings(
  { model, undoWith }: Pick<Change, 'model' | 'undoWith'>,
  { material, color, properties }: Settings,
  note: (text: string) => void,
): Settings {
  const old: Settings = {};
  const assigned = material && !material.replaces && materialNameOf(model);
  if (assigned) note(`The part's own material, ${assigned}, was kept; solidworks_edit can replace it.`);
  else if (material !== undefined) {
    old.material = materialOf(model);
    undoWith(() => setMaterial(model, old.material));
    setMaterial(model, material);
  }
  if (color !== undefined) {
    const shown = (old.color = colorOf(model));
    undoWith(() => setColor(model, shown));
    setColor(model, color);
  }
  if (properties && Object.keys(properties).length > 0) {
    const now = propertiesOf(model);
    const values = (old.properties = Object.fromEntries(
      Object.keys(properties).map((name) => [name, valueIn(now, name)]),
    ));
    undoWith(() => setProperties(model, values));
    setProperties(model, properties);
  }
  return old;
}
