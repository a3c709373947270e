import { mateReport } from '../../assembly/report.ts';
import type { Structure } from '../../assembly/structure.ts';
import { checkExpectation } from '../../model/expectation.ts';
import type { Measurements } from '../../model/measurements.ts';
import { evaluateAssembly } from '../../plan/assembly/evaluate.ts';
import type { AssemblySource } from '../../plan/assembly/schema.ts';
import { importFormatOf } from '../../plan/import-formats.ts';
import { takeSnapshot } from '../attachments.ts';
import type { Outcome } from '../backend.ts';
import { assemble } from './assemble.ts';
import { FileShelf, type Workplace } from './file-shelf.ts';
import { stamping, type Stamps } from './stamps.ts';

export interface BuiltAssembly {
  structure: Structure;
  measurements: Measurements;
  files: Stamps;
  notes: string[];
}

/** Builds an anchored plan from its files as they are now, and holds it to its `expect`. Stores nothing. */
export async function buildAssembly(source: AssemblySource, place: Workplace): Promise<BuiltAssembly> {
  const { expect } = evaluateAssembly(source);
  const files: Stamps = {};
  const shelf = new FileShelf({ ...place, roots: stamping(place.roots, files) });
  const structure = await assemble({ source, file: null }, shelf, place.ask);
  const measurements = await place.ask('measureStructure', structure);
  checkExpectation(expect, measurements);
  return { structure, measurements, files, notes: shelf.notes };
}

/** Undefined unless the file is STEP and places several parts. */
export async function stepAssemblyIn(path: string, { roots, ask }: Workplace): Promise<BuiltAssembly | undefined> {
  if (importFormatOf(path) !== 'STEP') return undefined;
  const files: Stamps = {};
  const file = await takeSnapshot(path, stamping(roots, files));
  if (!(await ask('isStepAssembly', file))) return undefined;
  const { structure, notes } = await ask('stepStructure', file);
  return { structure, measurements: await ask('measureStructure', structure), files, notes };
}

export const assemblyOutcome = ({ structure, measurements, notes }: Omit<BuiltAssembly, 'files'>): Outcome => ({
  ...measurements,
  ...mateReport(structure),
  notes: notes.length > 0 ? notes : undefined,
});
