import { Failure } from '../core/failure.ts';
import { drawingSchema, type DrawingPlan, type DrawingSource } from '../plan/drawing/schema.ts';
import { scopeOf } from '../plan/evaluate.ts';
import { evaluateFormulas } from '../plan/measure.ts';
import type { Plan } from '../plan/plan.ts';
import { invalidPlan, Problem, within } from '../plan/problem.ts';
import { coverageProblems } from './checks/coverage.ts';
import { layoutProblems } from './checks/layout.ts';
import { checksUpTo, type CheckName, type DrawingCheck } from './checks/order.ts';
import { measureAll } from './dimensions/index.ts';
import { figuresFor } from './figures.ts';
import { hashOf } from './hash.ts';
import type { DrawnModel } from './model.ts';
import { completed } from './planner/plan.ts';
import type { Furniture } from './sheet/blocks.ts';
import { compose, type Conventions, type Sheet } from './sheet/compose.ts';
import { conventionsOf, scaleOf } from './sheet/paper.ts';
import { resolveViews } from './views/resolve.ts';

export interface DraftRequest {
  /** A plan that could not be read is known only by its `model_hash` and its `fault`. */
  source: DrawingSource;
  fault?: string;
  /** The model's, which the plan's selectors may use. */
  scope: Pick<Plan, 'units' | 'parameters'>;
  date: string;
  /** The planner then chooses only what a CAD program can make: no flat pattern, and no ordinates. */
  isNative?: boolean;
}

export interface Draft {
  hash: string;
  checks: DrawingCheck[];
  /** With all that the planner chose. */
  plan?: DrawingSource;
  /** There is one once the checks have got as far as its layout. */
  sheet?: Sheet;
}

function massText(grams: number | null | undefined, units: 'mm' | 'in'): string {
  if (!grams) return '';
  const [value, unit] = units === 'in' ? [grams / 453.59237, 'lb'] : grams < 1000 ? [grams, 'g'] : [grams / 1000, 'kg'];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

function furnitureOf(
  model: DrawnModel,
  plan: DrawingPlan,
  { standard, units, projection }: Conventions,
  date: string,
): (size: string, scale: string) => Furniture {
  const { bill, properties, isAssembly } = model;
  const property = (name: string): string =>
    Object.entries(properties)
      .find(([key]) => key.toLowerCase() === name)?.[1]
      .slice(0, 100) ?? '';
  const mass = bill.some(({ mass_g }) => mass_g === null)
    ? null
    : bill.reduce((sum, { mass_g, quantity }) => sum + mass_g! * quantity, 0);
  const usual = standard === 'iso' ? 'ISO 2768-m' : units === 'in' ? '±.005, ANGLES ±0.5°' : '±0.1, ANGLES ±0.5°';
  const defaults = {
    title: model.name,
    number: property('partno'),
    revision: property('revision'),
    finish: property('finish'),
    author: '',
    company: '',
    date,
  };
  const fields = {
    ...defaults,
    material: (!isAssembly && bill[0]?.material) || '',
    tolerance: isAssembly ? '' : usual,
    ...plan.title,
    mass: massText(mass, units),
    units,
  };
  const notes = (plan.notes ?? []).filter((note) => typeof note === 'string');
  return (size, scale) => ({
    fields: { ...fields, size, scale },
    projection,
    notes,
    bill: plan.parts_list ? bill : [],
  });
}

function checkScales({ sheet, views = [] }: DrawingPlan): void {
  if (sheet?.scale !== undefined) within(['sheet'], () => scaleOf(sheet.scale!));
  views.forEach((view, index) =>
    within(['views', index], () => {
      if (!('scale' in view) || view.scale === undefined) return;
      scaleOf(view.scale);
      if (view.type === 'section' && view.style !== 'removed')
        throw new Problem(
          'A section that lines up with its parent has its scale. Use `style: removed`, or a detail of it.',
          ['scale'],
        );
    }),
  );
}

/** Plans, measures and lays out a sheet. The checks run in their order, and the first that fails ends it. */
export function draft(model: DrawnModel, { source, fault, scope, date, isNative }: DraftRequest): Draft {
  const hash = hashOf(model);
  let [stage, plan]: [CheckName, DrawingSource | undefined] = ['schema', undefined];
  const ended = (name: CheckName, problems: string[], sheet?: Sheet): Draft => ({
    hash,
    checks: checksUpTo(name, problems),
    plan,
    sheet,
  });
  if (source.model_hash !== undefined && source.model_hash !== hash)
    return ended('model', [
      'The model has changed since this plan was made. Leave `model_hash` out to draw it as it is now.',
    ]);
  if (fault) return ended('schema', [fault]);
  const evaluate = (each: DrawingSource): DrawingPlan => evaluateFormulas(drawingSchema.parse(each), scopeOf(scope));
  try {
    const given = evaluate(source);
    stage = 'engineering';
    checkScales(given);
    if (given.views?.length === 0)
      throw new Problem('There is none. Leave `views` out to have them chosen.', ['views']);
    const conventions = conventionsOf(given.sheet ?? {}, scope.units);
    const figures = figuresFor(conventions.units, conventions.standard);
    plan = { ...completed(model, source, figures, evaluate, !isNative), model_hash: hash };
    if (isNative)
      plan.dimensions = plan.dimensions!.map((each) =>
        each.type === 'position' ? { style: 'baseline', ...each } : each,
      );
    const whole = evaluate(plan);
    const views = resolveViews(
      model,
      whole.views!,
      (whole.datums ?? []).map(({ label }) => label),
    );
    const { items, told } = measureAll(model, whole, views, figures);
    const gaps = coverageProblems(model, views, told);
    if (gaps.length > 0) return ended('coverage', gaps);
    const setting = { model, views, items, isLevel: conventions.standard === 'ansi' };
    const sheet = compose(setting, whole.sheet ?? {}, conventions, furnitureOf(model, whole, conventions, date));
    return ended('layout', layoutProblems(sheet), sheet);
  } catch (error) {
    if (error instanceof Problem) return ended(stage, [invalidPlan(error, plan ?? source).message]);
    throw error instanceof Failure && error.code === 'CAPABILITY_BLOCKED'
      ? new Failure(error.code, error.message, { ...error.details, checks: checksUpTo(stage, [error.message]) })
      : error;
  }
}
