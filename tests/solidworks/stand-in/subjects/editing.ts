import type { Document } from '../model/document.ts';
import { sidesOf, writeEquation, applyEquations } from '../model/equations.ts';
import { parentsOf, type Feature } from '../model/records.ts';
import { View } from '../view.ts';
import { featureView } from '../views/feature.ts';
import { configurationsOf, showConfiguration } from './configurations.ts';
import type { Subjects } from './subject.ts';

const FAILED = -1;
const WHICH = { this: 1, all: 2 };
const DONT_ACTIVATE = 128;
const TEXT = 30;
const REPLACE_VALUE = 2;
/** A small material library, with densities in kg/m3. */
const LIBRARY = { '6061-T6 (SS)': 2700, '1060 Alloy': 2700, 'Plain Carbon Steel': 7800, 'AISI 304': 8000, ABS: 1020 };

const propertiesOf = (document: Document) => (document.more.properties ??= {}) as Record<string, string>;

function propertiesView(document: Document): View {
  const properties = propertiesOf(document);
  const keyOf = (name: string) => Object.keys(properties).find((key) => key.toLowerCase() === name.toLowerCase());
  return new View({}, document.isOpen).in(document).with('ICustomPropertyManager', {
    GetNames: () => Object.keys(properties),
    Get6({ FieldName }) {
      const text = properties[keyOf(FieldName)] ?? '';
      return {
        value: keyOf(FieldName) ? 2 : 1,
        ValOut: text,
        ResolvedValOut: text,
        WasResolved: true,
        LinkToProperty: false,
      };
    },
    Add3({ FieldName, FieldType, FieldValue, OverwriteExisting }) {
      if (FieldType !== TEXT || (keyOf(FieldName) && OverwriteExisting !== REPLACE_VALUE)) return 1;
      properties[keyOf(FieldName) ?? FieldName] = FieldValue;
      document.dirty = true;
      return 0;
    },
    Delete2({ FieldName }) {
      document.dirty = true;
      return Number(!delete properties[keyOf(FieldName)]);
    },
  });
}

/** A feature's parents are those that it names, and the makers of the faces and edges that it holds. */
function dependsOn(feature: Feature, parent: Feature): boolean {
  const traces = Object.values(feature.definition)
    .flat()
    .filter((field) => field?.kind === 'trace' && field.of !== 'body');
  const makers = traces.flatMap(({ signature }) => signature.split(' / ').map((face) => face.split(' ')[0]));
  return parentsOf(feature).includes(parent) || makers.includes(parent.id);
}

/** Suppressing takes the children along, and unsuppressing the parents. */
function suppress(document: Document, feature: Feature, on: boolean): void {
  feature.suppressed = on;
  const along = document.features.filter((other) => (on ? dependsOn(other, feature) : dependsOn(feature, other)));
  for (const other of along) if (other.suppressed !== on) suppress(document, other, on);
}

export default {
  members: {
    IModelDoc2: (document) => ({
      Visible: { get: () => !document.more.hidden, put: (visible) => (document.more.hidden = !visible) },
      GetConfigurationNames: () => Object.keys(configurationsOf(document).all),
      ShowConfiguration2: ({ ConfigurationName }) => showConfiguration(document, ConfigurationName),
      AddConfiguration3({ Name, Options }) {
        const configurations = configurationsOf(document);
        if (Name in configurations.all) return null;
        configurations.all[Name] = structuredClone(configurations.all[configurations.active]);
        if (!(Options & DONT_ACTIVATE)) showConfiguration(document, Name);
        document.touch();
        return new View({}, document.isOpen).with('IConfiguration', { Name: { get: () => Name } });
      },
      DeleteConfiguration2({ ConfigurationName }) {
        const { active, all } = configurationsOf(document);
        document.touch();
        return ConfigurationName in all && ConfigurationName !== active && delete all[ConfigurationName];
      },
      MaterialPropertyValues: {
        get: () => document.more.look ?? [202 / 255, 209 / 255, 238 / 255, 1, 1, 0.5, 0.3, 0, 0],
        put(values) {
          if (values.length !== 9 || values.some((share) => share < 0 || share > 1)) return;
          document.more.look = values;
          document.dirty = true;
        },
      },
    }),
    IPartDoc: (document) => ({
      SetMaterialPropertyName2({ Name }) {
        if (Name !== '' && !(Name in LIBRARY)) return;
        document.material = Name === '' ? null : { name: Name, density: LIBRARY[Name] };
        document.touch();
      },
    }),
    IModelDocExtension: (document) => ({
      NeedsRebuild2: () => Number(document.needsRebuild),
      CustomPropertyManager: { get: () => propertiesView(document) },
    }),
    // The help: these two need several configurations, and the second changes only what the first has added.
    IEquationMgr: (document) => ({
      Add3({ Index, Equation, WhichConfigurations }) {
        const { all, added } = configurationsOf(document);
        const index = Index === -1 ? document.equations.length : Index;
        const fits = Object.keys(all).length > 1 && WhichConfigurations === WHICH.all;
        if (!fits || !writeEquation(document, index, 0, Equation)) return FAILED;
        const { name } = sidesOf(Equation);
        added.push(name);
        if (!name.includes('@')) for (const each of Object.values(all)) each.variables[name] = Equation;
        applyEquations(document);
        return index;
      },
      SetEquationAndConfigurationOption({ Index, Equation, WhichConfigurations }) {
        const fits =
          configurationsOf(document).added.includes(sidesOf(Equation).name) && WhichConfigurations === WHICH.this;
        return fits && writeEquation(document, Index, 1, Equation) ? Index : FAILED;
      },
    }),
    IFeature: (document, { subject }) => ({
      SetSuppression2({ SuppressionState, Config_opt }) {
        if (Config_opt !== WHICH.this || SuppressionState > 1) return false;
        suppress(document, subject as Feature, SuppressionState === 0);
        document.touch();
        document.rebuild();
        return true;
      },
      GetChildren: () =>
        document.features
          .filter((each) => dependsOn(each, subject as Feature))
          .map((each) => featureView(document, each)),
    }),
    IDimension: (_document, { subject }) => ({ ReadOnly: { get: () => Reflect.get(subject, 'readOnly') ?? false } }),
  },
} satisfies Subjects;
