import { dirname, resolve } from 'node:path';
import { Failure } from '../../core/failure.ts';
import { structureOf } from '../../documents/assembly/structure-of.ts';
import type { Document } from '../../documents/backend.ts';
import type { Drawn, Subject } from '../../documents/drawing-api.ts';
import type { SheetFormatName } from '../../drawing/files/index.ts';
import type { DrawingReading } from '../../plan/read.ts';
import { document, planFields } from '../fields.ts';
import { sheetMetalOf } from '../flat-pattern.ts';
import type { PlanArguments, Workbench } from '../workbench.ts';

export const drawingFields = {
  document,
  plan: planFields.plan.describe('Default: automatic. See solidworks_help, topic drawings'),
  plan_path: planFields.plan_path,
};

export interface Commission extends DrawingReading {
  model: Document;
  /** The file that the plan names as its `model`. */
  named?: string;
  isNative?: boolean;
}

/** The plan, and the document that it is about. */
export async function commissionOf(args: PlanArguments & { document?: string }, bench: Workbench): Promise<Commission> {
  const [reading, { roots }] = [await bench.readDrawingPlan(args), bench.call];
  const [{ model }, folder] = [reading.source, args.plan_path ? dirname(args.plan_path) : roots.base];
  const named = model && roots.resolve(resolve(folder, model.replaceAll('\\', '/')), 'read');
  return { ...reading, named, model: await bench.document(args.document ?? named) };
}

export async function subjectOf(model: Document, bench: Workbench): Promise<Subject> {
  if (model.kind === 'assembly') return { structure: await model.solids() };
  const { steps } = await model.plan();
  const planned =
    bench.backend.name === 'solidworks' && steps.length > 0 ? await bench.kernel('resolve', steps) : undefined;
  return { structure: await structureOf(model, bench.kernel), sheet: await sheetMetalOf(bench, model), planned };
}

export async function draw(
  { model, source, fault, isNative }: Commission,
  bench: Workbench,
  wanted: { formats: SheetFormatName[]; width?: number },
): Promise<Drawn> {
  const { units, parameters } = await model.plan();
  // Sweden writes the local date as ISO 8601 does.
  const request = { source, fault, isNative, scope: { units, parameters }, date: new Date().toLocaleDateString('sv') };
  return bench.kernel('draw', await subjectOf(model, bench), request, wanted);
}

/** A sheet that has passed every check, as a file in each format. */
export async function drawFiles(commission: Commission, bench: Workbench, formats: SheetFormatName[]): Promise<Drawn> {
  const drawn = await draw(commission, bench, { formats });
  const failed = drawn.checks.find(({ status }) => status === 'failed');
  if (!failed) return drawn;
  const message = `The ${failed.name} check failed: ${failed.problems![0]}`;
  throw new Failure('DRAWING_CHECK_FAILED', message, { checks: drawn.checks });
}
