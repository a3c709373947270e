import type { PartDefinition, Structure } from '../../assembly/structure.ts';
import type { PlanFile } from '../../core/snapshots.ts';
import { importFormatOf } from '../../plan/import-formats.ts';
import type { Document, PartDocument } from '../backend.ts';
import { stemOf } from '../formats.ts';
import type { AskKernel } from '../kernel-api.ts';

/** A part that is nothing but a STEP file goes by the name that the file gives it. */
async function nameOf(part: PartDocument, ask: AskKernel): Promise<string> {
  const { name } = part.info();
  const [first, ...others] = (await part.plan()).steps.map(({ feature }) => feature);
  const isStep = first?.type === 'import' && importFormatOf(first.file) === 'STEP' && !first.product;
  if (!isStep || others.length > 0 || name !== stemOf(first.file)) return name;
  const { structure } = await ask('stepStructure', first as Required<PlanFile>);
  return structure.definitions[structure.root]!.name;
}

/** Any document as a structure, so that what works on assemblies works on a lone part too. */
export async function structureOf(document: Document, ask: AskKernel): Promise<Structure> {
  if (document.kind === 'assembly') return document.structure();
  const [{ material, color, properties }, steps] = [await document.plan(), await document.steps()];
  const { geometry } = await ask('build', steps);
  const named = { name: await nameOf(document, ask), file: document.info().path, properties };
  const part: PartDefinition = { kind: 'part', ...named, steps, geometry, material, color };
  return { definitions: [part], root: 0 };
}
