import { componentRows, mateRows } from '../../assembly/outline.ts';
import { mateReport } from '../../assembly/report.ts';
import type { AssemblyDocument, Page } from '../../documents/backend.ts';
import { Failure } from '../../core/failure.ts';
import { itemNamed } from '../../plan/assembly/revise.ts';

/** A page of the components and of the mates; or one item of the plan, as it is written. */
export async function assemblyOutline(
  assembly: AssemblyDocument,
  { offset, limit }: Page,
  id: string | undefined,
): Promise<object> {
  const { source } = assembly;
  if (id !== undefined) {
    if (source) return { feature: itemNamed(source, id), dependents: await assembly.dependents([id], []) };
    throw new Failure('INVALID_ARGUMENTS', 'No plan describes this assembly.', { next: 'Leave `feature` out.' });
  }
  const structure = await assembly.structure();
  const [components, mates] = [componentRows(structure), mateRows(structure)];
  const { mates: summary, ...freedom } = mateReport(structure);
  const studies = await assembly.motionStudies?.();
  return {
    units: source?.units,
    parameters: source?.parameters,
    properties: source?.properties,
    ...freedom,
    unmet_mates: summary.unmet,
    total: components.length,
    components: components.slice(offset, offset + limit),
    total_mates: mates.length,
    mates: mates.slice(offset, offset + limit),
    patterns: source?.patterns?.slice(offset, offset + limit),
    motion_studies: studies?.length ? studies : undefined,
  };
}
