import * as z from 'zod';
import type { PartDocument } from '../documents/backend.ts';
import type { KnownSheet } from '../model/sheet/flat-pattern.ts';
import { summaryOf } from '../model/sheet/summary.ts';
import type { Workbench } from './workbench.ts';

export const kFactor = z.number().min(0).max(1).optional().describe("For .dxf, a flat pattern. Default: the sheet's");

export type FlatSummary = Record<string, unknown>;

const OWN_ALLOWANCES = "Every bend has the sheet's K-factor here, even one that has its own allowance in SolidWorks.";

/** SolidWorks hands over only the solid, so its sheet's settings are read from the tree. */
export async function sheetMetalOf({ backend }: Workbench, part: PartDocument): Promise<KnownSheet | undefined> {
  if (backend.name !== 'solidworks') return undefined;
  return (await part.outline({ offset: 0, limit: 0 }, undefined)).sheet as KnownSheet | undefined;
}

/** The part's flat pattern as a DXF file, and what is in it. */
export async function flatPatternFile(
  bench: Workbench,
  part: PartDocument,
  given: number | undefined,
): Promise<{ bytes: Uint8Array; flat: FlatSummary }> {
  const [{ kernel }, native] = [bench, await sheetMetalOf(bench, part)];
  const sheet = { thickness: native?.thickness, k_factor: given ?? native?.k_factor };
  const pattern = await kernel('flatPattern', await part.steps(), sheet);
  const plan = await part.plan();
  if (native && plan.steps.length === 0 && pattern.bends.length > 0) pattern.notes.push(OWN_ALLOWANCES);
  // Cutting programs expect one of these two, and many ignore what a file declares.
  const units = plan.units === 'in' ? 'in' : 'mm';
  return {
    bytes: Buffer.from(await kernel('flatDxf', pattern, units)),
    flat: { file_units: units, ...summaryOf(pattern) },
  };
}
