import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../../../core/failure.ts';
import { hasExtension } from '../../../documents/formats.ts';
import { measurementsOf, type Measurements } from '../../../model/measurements.ts';
import { MILLIMETRES_PER, type Units } from '../../../plan/plan.ts';
import { CONSTANTS } from '../api/index.ts';
import { required } from '../com/client.ts';
import type { Com } from '../com/typed.ts';
import type { SolidWorksPart } from '../part/part.ts';
import type { Model } from './documents.ts';
import type { Visit } from './visit.ts';

const { swLengthUnit_e: LENGTH, swUnitSystem_e: SYSTEM, swUserPreferenceIntegerValue_e: INTEGER } = CONSTANTS;
const UserPrefOption = CONSTANTS.swUserPreferenceOption_e.swDetailingNoOptionSpecified;
const DENSITY = { UserPref: CONSTANTS.swUserPreferenceDoubleValue_e.swMaterialPropertyDensity, UserPrefOption };

/** What SolidWorks assumes for a part with no material. */
export const NO_MATERIAL_DENSITY = 1000;

const PLAN_UNITS: Record<Units, { system: number; length: number }> = {
  mm: { system: SYSTEM.swUnitSystem_MMGS, length: LENGTH.swMM },
  cm: { system: SYSTEM.swUnitSystem_CGS, length: LENGTH.swCM },
  m: { system: SYSTEM.swUnitSystem_MKS, length: LENGTH.swMETER },
  in: { system: SYSTEM.swUnitSystem_IPS, length: LENGTH.swINCHES },
};

export const extensionOf = (model: Model): Com<'IModelDocExtension'> => required(model.Extension, 'document extension');

const { swUserPreferenceStringValue_e: STRING } = CONSTANTS;
const TEMPLATES = {
  part: { extension: '.prtdot', preference: STRING.swDefaultTemplatePart },
  assembly: { extension: '.asmdot', preference: STRING.swDefaultTemplateAssembly },
  drawing: { extension: '.drwdot', preference: STRING.swDefaultTemplateDrawing },
};

/** The configured template, the user's default, or the first in their template folders. */
export function templateFor({ app, partTemplate }: Visit, kind: keyof typeof TEMPLATES): string {
  const { extension, preference } = TEMPLATES[kind];
  const configured = kind === 'part' ? partTemplate : undefined;
  const isTemplate = (path: string): boolean => hasExtension(path, [extension]) && existsSync(path);
  const chosen = configured ?? app.GetUserPreferenceStringValue({ UserPreference: preference });
  if (isTemplate(chosen)) return chosen;
  const folders = configured
    ? []
    : app.GetUserPreferenceStringValue({ UserPreference: STRING.swFileLocationsDocumentTemplates }).split(';');
  const found = folders
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .find(isTemplate);
  if (found) return found;
  const tried = [chosen, ...folders].filter(Boolean).join(', ') || 'nothing, as none is set';
  const next = `Choose one in SolidWorks under Tools > Options > Default Templates${kind === 'part' ? ', or set `partTemplate`' : ''}.`;
  throw new Failure('FILE_NOT_FOUND', `There is no ${kind} template (${extension}). Tried: ${tried}.`, { next });
}

/** Null for a unit that plans do not have, such as feet. */
export function unitsOf(model: Model): Units | null {
  const length = extensionOf(model).GetUserPreferenceInteger({ UserPref: INTEGER.swUnitsLinear, UserPrefOption });
  return (Object.keys(PLAN_UNITS) as Units[]).find((units) => PLAN_UNITS[units].length === length) ?? null;
}

/** Millimetres in the unit that the document's equations are read in. */
export function documentUnit(model: Model): number {
  const units = unitsOf(model);
  if (units) return MILLIMETRES_PER[units];
  const next = "Ask the user to set the document's units to mm, cm, m or in.";
  throw new Failure(
    'CAPABILITY_BLOCKED',
    'Features and variables cannot be written in the length unit of this document.',
    { next },
  );
}

export function setUnits(model: Model, units: Units): void {
  extensionOf(model).SetUserPreferenceInteger({
    UserPref: INTEGER.swUnitSystem,
    UserPrefOption,
    Value: PLAN_UNITS[units].system,
  });
}

export const densityOf = (model: Model): number => extensionOf(model).GetUserPreferenceDouble(DENSITY);

export function setDensity(model: Model, Value: number): void {
  extensionOf(model).SetUserPreferenceDouble({ ...DENSITY, Value });
}

export const materialNameOf = (model: Model): string =>
  model.as('IPartDoc').GetMaterialPropertyName2({ ConfigName: '' }).value;

/** The mass is SolidWorks' own, so that materials per body and overrides count. */
export function measure(model: Model, part: SolidWorksPart, hasMaterial = false): Measurements {
  const measurements = measurementsOf(part.measure(), null);
  if (measurements.bodies === 0) return measurements;
  const kilograms = extensionOf(model).GetMassProperties2({ Accuracy: 2, UseSelected: false }).value[5];
  if (kilograms === undefined) return measurements;
  const isWater = Math.abs((kilograms * 1e9) / measurements.volume_mm3 / NO_MATERIAL_DENSITY - 1) < 1e-4;
  return { ...measurements, mass_g: hasMaterial || !isWater || materialNameOf(model) ? kilograms * 1000 : null };
}
