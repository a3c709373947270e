import { expectationOf, scopeOf } from '../evaluate.ts';
import { evaluateExpression, namesIn, parseExpression, type Scope } from '../expression.ts';
import { checkTurn } from '../features/fields.ts';
import { grouped, LIMITS } from '../limits.ts';
import { evaluateFormulas } from '../measure.ts';
import { evaluateParameters } from '../parameters.ts';
import type { Parameters, Plan, Units } from '../plan.ts';
import { located, Problem, quoted, suggestion, within } from '../problem.ts';
import { colorOf } from '../settings.ts';
import { assemblySchema, type AssemblySource, type Reference } from './schema.ts';
import type { ComponentPlan, MatePlan, PatternPlan } from './schema.ts';

/** An assembly plan in numbers. Its mates and patterns are those that are in force. */
export interface AssemblyPlan extends Pick<Plan, 'name' | 'units' | 'parameters' | 'properties' | 'expect'> {
  components: ComponentPlan[];
  mates: MatePlan[];
  patterns: PatternPlan[];
}

/** The component of this assembly that a reference moves with. */
export const holderOf = ({ component }: Reference): string | null => component?.split('/')[0] ?? null;

export function referencesIn(item: MatePlan | PatternPlan): Reference[] {
  if ('a' in item) return [item.a, item.b];
  const ways = 'axis' in item ? [item.axis] : [item.direction, item.second?.direction];
  return ways.filter((way) => typeof way === 'object');
}

function checkIds(source: AssemblySource, existing: string[]): void {
  const taken = new Set(existing.map((id) => id.toLowerCase()));
  for (const list of ['components', 'mates', 'patterns'] as const) {
    const items = source[list] ?? [];
    const most = list === 'mates' ? LIMITS.mates : LIMITS.components;
    if (items.length > most) throw new Problem(`An assembly may have ${grouped(most)} ${list}.`, [list]);
    items.forEach(({ id }, index) => {
      // SolidWorks keeps these names in one tree, whatever their case.
      if (taken.has(id.toLowerCase())) throw new Problem('This id is already taken.', [list, index, 'id']);
      if (/[/@]/.test(id)) throw new Problem('An id may hold no / or @.', [list, index, 'id']);
      taken.add(id.toLowerCase());
    });
  }
}

function checkComponent({ file, part, color }: ComponentPlan, parts: string[]): void {
  if ((file === undefined) === (part === undefined))
    throw new Problem('Give either `file`, or `part` with the name of an entry under `parts`.');
  if (part !== undefined && !parts.includes(part))
    throw new Problem(`\`parts\` has no ${quoted(part)}.${suggestion(part, parts)}`, ['part']);
  if (color !== undefined) within(['color'], () => colorOf(color));
}

/**
 * Checks all that can be checked without the components' files. A mate on a suppressed component is out of force too.
 * `existing` are the ids in the assembly that the plan is added to.
 */
export function evaluateAssembly(source: AssemblySource, existing: string[] = []): AssemblyPlan {
  return located(source, () => {
    checkIds(source, existing);
    const { name = 'assembly', units = 'mm', properties = {} } = source;
    const parameters = within(['parameters'], () => evaluateParameters(source.parameters ?? {}, units));
    const scope = scopeOf({ units, parameters });
    const written = assemblySchema.parse({ ...source, parts: {} });
    const { components, mates = [], patterns = [] } = evaluateFormulas(written, scope);
    const parts = Object.keys(source.parts ?? {});
    components.forEach((each, index) => within(['components', index], () => checkComponent(each, parts)));

    const isLive = new Map(components.map(({ id, suppressed }) => [id, !suppressed]));
    for (const id of existing) isLive.set(id, true);
    const isThere = (id: string | null): boolean => {
      if (id === null || isLive.has(id)) return id === null || isLive.get(id)!;
      throw new Problem(`No component has the id ${quoted(id)}.${suggestion(id, [...isLive.keys()])}`);
    };
    const isInForce = (item: MatePlan | PatternPlan): boolean =>
      referencesIn(item).map(holderOf).map(isThere).every(Boolean) && !item.suppressed;
    const liveMates = mates.filter((mate, index) =>
      within(['mates', index], () => {
        if (holderOf(mate.a) === holderOf(mate.b))
          throw new Problem('Both ends are on one component, so neither can move.');
        return isInForce(mate);
      }),
    );
    const livePatterns = patterns.flatMap((pattern, index) =>
      within(['patterns', index], () => {
        if ('axis' in pattern) checkTurn(pattern);
        const seeds = [...new Set(pattern.components)].filter(isThere);
        isLive.set(pattern.id, isInForce(pattern) && seeds.length > 0);
        return isLive.get(pattern.id) ? { ...pattern, components: seeds } : [];
      }),
    );
    const expect = within(['expect'], () => expectationOf(source.expect, { ...scope, units: 'mm' }));
    return { name, units, parameters, properties, expect, components, mates: liveMates, patterns: livePatterns };
  });
}

/** What a component's `parameters` mean to its own plan, which is in `units` and knows none of the assembly's names. */
export function handedDown(given: Parameters, scope: Scope, units: Units): Parameters {
  const value = (formula: number | string): number | string => {
    const expression = parseExpression(formula);
    if (namesIn(expression).every((name) => name === 'pi')) return formula;
    if (units === scope.units) return evaluateExpression(expression, scope);
    throw new Problem(
      `The assembly is in ${scope.units} and this component in ${units}, so it is unclear what ${quoted(String(formula))} is. Give both the same units, or a number with its unit.`,
    );
  };
  return Object.fromEntries(
    Object.entries(given).map(([name, formula]) => [name, within([name], () => value(formula))]),
  );
}
