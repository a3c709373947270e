import { existsSync } from 'node:fs';
import type { AssemblyDefinition, Component, Definition } from '../../../../assembly/structure.ts';
import { compose, IDENTITY, inverse, type Transform } from '../../../../core/transform.ts';
import { stemOf } from '../../../../documents/formats.ts';
import { CONSTANTS } from '../../api/index.ts';
import { SolidWorksPart } from '../../part/part.ts';
import { activeConfiguration } from '../configurations.ts';
import { isAssemblyFile, stateOf, type Model } from '../documents.ts';
import { colorOf, shownProperties } from '../properties.ts';
import { materialNameOf, measure } from '../settings.ts';
import type { Visit } from '../visit.ts';
import type { AssemblyReading, Depth, PartFacts } from './api.ts';
import {
  byId,
  colorOfInstance,
  componentsOf,
  fileOf,
  isSuppressed,
  ownNameOf,
  placeOf,
  type Instance,
} from './components.ts';
import { readMates } from './read-mates.ts';

const UNREAD: PartFacts = {
  geometry: { bodies: 0, volume: 0, area: 0, center: null, box: null },
  material: null,
  color: null,
  properties: {},
};

/** A configuration is named only where there is a choice. */
const ifSeveral = (model: Model, configuration: string): string | undefined =>
  model.GetConfigurationNames().length > 1 ? configuration : undefined;

/** The density follows from SolidWorks' own mass, so that materials per body and overrides count. */
export function partFacts({ app }: Visit, model: Model): PartFacts {
  const [part, active] = [new SolidWorksPart(app, model), activeConfiguration(model)];
  const { mass_g, volume_mm3 } = measure(model, part);
  const material =
    mass_g === null ? null : { name: materialNameOf(model) || 'unnamed', density_kg_m3: (1e6 * mass_g) / volume_mm3 };
  const properties = shownProperties(model, active);
  return {
    geometry: part.measure(),
    material,
    color: colorOf(model),
    properties,
    configuration: ifSeveral(model, active),
  };
}

class Reader {
  readonly definitions: Definition[] = [];
  readonly models: AssemblyReading['models'] = [];
  readonly missing: AssemblyReading['missing'] = {};
  private readonly indexes = new Map<string, number>();
  private readonly visit: Visit;
  private readonly depth: Depth;

  constructor(visit: Visit, depth: Depth) {
    this.visit = visit;
    this.depth = depth;
  }

  /** Its components, in its own frame, by their SolidWorks names. An envelope is only a reference, so it is left out. */
  holders(children: Map<string, Instance>, frame: Transform, prefix: string): Map<string, Component> {
    const read = (id: string, child: Instance): Component => {
      if (isSuppressed(child) || child.IsEnvelope()) {
        if (!child.IsVirtual && !existsSync(fileOf(child))) this.missing[prefix + id] = fileOf(child);
        return { id, definition: null, transform: IDENTITY, fixed: false };
      }
      const place = placeOf(child);
      const definition = this.define(child, place, `${prefix}${id}/`);
      const looks = { color: colorOfInstance(child) ?? undefined, unlisted: child.ExcludeFromBOM || undefined };
      return {
        id,
        definition,
        transform: compose(inverse(frame), place),
        fixed: child.IsFixed() || child.IsPatternInstance(),
        ...looks,
      };
    };
    return new Map([...children].map(([id, child]) => [ownNameOf(child), read(id, child)]));
  }

  contents(
    model: Model | null,
    holders: Map<string, Component>,
    configuration: string,
    isAsShown: boolean,
  ): Omit<AssemblyDefinition, 'name' | 'file'> {
    const bare = { kind: 'assembly' as const, components: [...holders.values()], mates: [], properties: {} };
    if (!model || this.depth === 'tree') return bare;
    const properties = shownProperties(model, configuration);
    return {
      ...bare,
      properties,
      configuration: ifSeveral(model, configuration),
      ...readMates(model, holders, isAsShown),
    };
  }

  add(definition: Definition, model: Model | null, configuration: string, isUnread = false): number {
    this.models.push({ seen: model && stateOf(this.visit, model), configuration, isUnread });
    return this.definitions.push(definition) - 1;
  }

  private define(child: Instance, place: Transform, prefix: string): number {
    const [path, configuration] = [fileOf(child), child.ReferencedConfiguration];
    const isAssembly = isAssemblyFile(path);
    // Each instance of a flexible sub-assembly has its parts where its own mates put them.
    const isFlexible = isAssembly && child.Solving === CONSTANTS.swComponentSolvingOption_e.swComponentFlexibleSolving;
    const key = JSON.stringify([path, configuration, isFlexible && prefix]);
    if (this.indexes.has(key)) return this.indexes.get(key)!;
    const model = child.GetModelDoc2();
    const isActive = model !== null && activeConfiguration(model) === configuration;
    const named = { name: stemOf(path).replace(/\^.*/, ''), file: child.IsVirtual ? null : path };
    const definition: Definition = isAssembly
      ? {
          ...named,
          ...this.contents(
            model,
            this.holders(byId(child.GetChildren()), place, prefix),
            configuration,
            isActive && !isFlexible,
          ),
        }
      : {
          kind: 'part',
          ...named,
          steps: [],
          ...(isActive && this.depth === 'parts' ? partFacts(this.visit, model) : UNREAD),
        };
    return this.indexes.set(key, this.add(definition, model, configuration, !isAssembly && !isActive)).get(key)!;
  }
}

export function readAssembly(visit: Visit, model: Model, depth: Depth): AssemblyReading {
  const reader = new Reader(visit, depth);
  const [{ title, path }, configuration] = [stateOf(visit, model), activeConfiguration(model)];
  const contents = reader.contents(model, reader.holders(componentsOf(model), IDENTITY, ''), configuration, true);
  const root = reader.add({ name: stemOf(path ?? title), file: path, ...contents }, model, configuration);
  return { structure: { definitions: reader.definitions, root }, models: reader.models, missing: reader.missing };
}
