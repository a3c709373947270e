import { aboutHinges, mateOf, type FoundEnd } from '../../assembly/mates/from-plan.ts';
import { solveMates } from '../../assembly/mates/solve.ts';
import { withCopies } from '../../assembly/patterns.ts';
import { groundOf, startOf } from '../../assembly/start.ts';
import { idsIn, type AssemblyDefinition, type Component, type Structure } from '../../assembly/structure.ts';
import { canonicalJson } from '../../core/digest.ts';
import { Failure } from '../../core/failure.ts';
import type { Locus } from '../../model/locus.ts';
import { evaluateAssembly, handedDown, referencesIn, type AssemblyPlan } from '../../plan/assembly/evaluate.ts';
import { withNestedChanges } from '../../plan/assembly/nested.ts';
import type { AssemblySource, ComponentPlan, MatePlan, PatternPlan, Reference } from '../../plan/assembly/schema.ts';
import { scopeOf } from '../../plan/evaluate.ts';
import { LIMITS } from '../../plan/limits.ts';
import type { Parameters, PlanSource } from '../../plan/plan.ts';
import { located, within } from '../../plan/problem.ts';
import { withParameters } from '../../plan/revise.ts';
import { colorOf } from '../../plan/settings.ts';
import type { AskKernel } from '../kernel-api.ts';
import { resolvedPlan } from '../plans.ts';
import { Catalogue } from './catalogue.ts';
import { EndFinder } from './ends.ts';
import type { ReadyMade, Shelf, Written } from './shelf.ts';

/** How far down the tree the work has got. */
interface Trail {
  ids: string[];
  files: (string | null)[];
}

/** Says where a failure lies, once, at the deepest place that knows. */
function placed(error: unknown, where: string, details: Record<string, unknown>): unknown {
  if (!(error instanceof Failure) || error.details.assembly !== undefined) return error;
  return new Failure(error.code, `${where}: ${error.message}`, { ...details, ...error.details });
}

class Assembler {
  readonly catalogue = new Catalogue();
  private readonly ends: EndFinder;
  private readonly shelf: Shelf;
  private readonly ask: AskKernel;

  constructor(shelf: Shelf, ask: AskKernel) {
    this.shelf = shelf;
    this.ask = ask;
    this.ends = new EndFinder(
      this.catalogue.definitions,
      async (part, query) =>
        (await shelf.natives?.locusOn(part, query)) ?? ((await ask('examine', part.steps, 'locus', query)) as Locus),
    );
  }

  async assembly(written: Written<AssemblySource>, above: Trail, base?: ReadyMade): Promise<AssemblyDefinition> {
    const { source, file } = written;
    const trail = { ids: above.ids, files: [...above.files, file] };
    if (file !== null && above.files.includes(file))
      throw new Failure(
        'INVALID_PLAN',
        `It contains itself: ${trail.files.slice(above.files.indexOf(file)).join(' → ')}.`,
      );
    if (trail.files.length > LIMITS.assemblyDepth)
      throw new Failure('INVALID_PLAN', `Assemblies may be nested ${LIMITS.assemblyDepth} deep.`);
    const old = base && (this.catalogue.definitions[await this.catalogue.adopt(base)] as AssemblyDefinition);
    const plan = evaluateAssembly(source, old && idsIn(old));
    const ground = old?.components.length ? undefined : groundOf(plan);
    const components = new Map<string, Component>(old?.components.map((each) => [each.id, each]));
    for (const each of plan.components) {
      const { id, fixed = each === ground, color } = each;
      const definition = each.suppressed ? null : await this.component(each, plan, written, trail);
      components.set(id, {
        id,
        definition,
        transform: startOf(each),
        fixed,
        color: color === undefined ? undefined : colorOf(color),
      });
    }
    const found = new Map<Reference, FoundEnd>();
    for (const item of [...plan.mates, ...plan.patterns]) await this.findEnds(item, components, found, trail);
    const mates = aboutHinges([
      ...(old?.mates ?? []),
      ...plan.mates.map((mate) => mateOf(mate, [found.get(mate.a)!, found.get(mate.b)!])),
    ]);
    const solved = solveMates({ components: [...components.values()], mates });
    const { name, properties } = plan;
    const patterns = plan.patterns.map((each) => ({ ...each, ends: referencesIn(each).map((end) => found.get(end)!) }));
    return { kind: 'assembly', name, file, properties, mates, patterns, components: withCopies(solved, patterns) };
  }

  private async component(
    component: ComponentPlan,
    plan: AssemblyPlan,
    owner: Written<AssemblySource>,
    trail: Trail,
  ): Promise<number> {
    const { id, part, configuration, parameters: given = {}, change = {} } = component;
    const ids = [...trail.ids, id];
    let file = component.file ?? owner.file;
    try {
      const inPlace = async (name: string): Promise<Written> => ({
        source: await this.shelf.attach({ name, units: plan.units, ...owner.source.parts![name]! }, owner.file),
        file: null,
      });
      const taken = await (part === undefined
        ? this.shelf.take(component.file!, owner.file, configuration)
        : inPlace(part));
      file = taken.file ?? file;
      const isChanged = Object.keys(change).length > 0;
      if (isChanged && ('structure' in taken || taken.source.kind !== 'assembly'))
        throw new Failure('INVALID_PLAN', 'Only an assembly plan has components that can be changed from above.');
      if ('structure' in taken) {
        if (Object.keys(given).length === 0) return await this.catalogue.adopt(taken);
        throw new Failure(
          'INVALID_PLAN',
          'Only a plan takes `parameters`. Use a `configuration` of a SolidWorks file.',
        );
      }
      const values = located(undefined, () =>
        within(['parameters'], () => handedDown(given, scopeOf(plan), taken.source.units ?? 'mm')),
      );
      const source = isChanged ? withNestedChanges(taken.source as AssemblySource, change) : taken.source;
      const origin = part === undefined ? [change] : [owner.file, part];
      return await this.written({ ...taken, source }, origin, values, configuration, { ...trail, ids });
    } catch (error) {
      const instance = ids.join('/');
      throw placed(error, `In component "${instance}"${file ? ` (${file})` : ''}`, {
        instance,
        file,
        assembly: owner.file,
      });
    }
  }

  private written(
    { source, file }: Written,
    origin: unknown[],
    values: Parameters,
    configuration: string | undefined,
    trail: Trail,
  ): Promise<number> {
    if (source.kind === 'assembly' && configuration !== undefined)
      throw new Failure('INVALID_PLAN', 'An assembly plan has no configurations. Give it `parameters`.');
    const base = (configuration === undefined ? source : { ...source, configuration }) as PlanSource;
    const own = { ...base.parameters, ...base.configurations?.[base.configuration ?? '']?.parameters };
    const changed = Object.entries(values).filter(([name, value]) => !Object.hasOwn(own, name) || own[name] !== value);
    const parameters = changed.length > 0 ? Object.fromEntries(changed) : undefined;
    return this.catalogue.define(canonicalJson([file, origin, base.configuration, parameters]), async () => {
      const { expect, ...tuned } = withParameters(base, parameters ?? {});
      if (source.kind === 'assembly')
        return { ...(await this.assembly({ source: tuned as unknown as AssemblySource, file }, trail)), parameters };
      const { name, steps, material, color, properties } = await resolvedPlan(tuned, this.ask);
      const { geometry } = await this.ask('build', steps);
      if (geometry.bodies === 0) throw new Failure('INVALID_PLAN', 'It has no solid.');
      const described = { name, file, configuration: base.configuration, parameters, properties };
      return { kind: 'part', ...described, source: tuned, steps, geometry, material, color };
    });
  }

  private async findEnds(
    item: MatePlan | PatternPlan,
    components: Map<string, Component>,
    found: Map<Reference, FoundEnd>,
    trail: Trail,
  ): Promise<void> {
    const noun = 'a' in item ? 'mate' : 'pattern';
    const byAxis = item.type === 'concentric' || item.type === 'circular_pattern';
    for (const reference of referencesIn(item)) {
      try {
        found.set(reference, await this.ends.find(reference, components, byAxis));
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        const instance = [...trail.ids, reference.component].join('/');
        const assembly = trail.files.at(-1) ?? null;
        const where = `In ${noun} "${item.id}"${assembly ? ` of ${assembly}` : ''}, on "${instance}"`;
        throw new Failure(error.code, `${where}: ${error.message}`, {
          ...error.details,
          [noun]: item.id,
          instance,
          assembly,
        });
      }
    }
  }
}

/** Builds every part of an assembly plan on the embedded kernel, solves its mates and lays out its patterns, on top of `base`. */
export async function assemble(
  written: Written<AssemblySource>,
  shelf: Shelf,
  ask: AskKernel,
  base?: ReadyMade,
): Promise<Structure> {
  const assembler = new Assembler(shelf, ask);
  const root = await assembler.catalogue.define('', () => assembler.assembly(written, { ids: [], files: [] }, base));
  return { definitions: assembler.catalogue.definitions, root };
}
