import type { Structure } from '../../../assembly/structure.ts';
import type { Outcome } from '../../../documents/backend.ts';
import type { AssemblySource } from '../../../plan/assembly/schema.ts';
import { newRecord } from '../tracked.ts';
import { SolidWorksAssembly } from './document.ts';
import { arrangementBetween, NO_LAYOUT } from './layout.ts';
import type { Shop } from './shop.ts';
import { Staging } from './staging.ts';

/** Builds a structure in SolidWorks. One with a plan is left in front; either closes with the call unless it is kept. */
export async function createAssembly(
  { structure, notes }: { structure: Structure; notes: string[] },
  source: AssemblySource | undefined,
  shop: Shop,
): Promise<{ document: SolidWorksAssembly; outcome: Outcome }> {
  const { link, call } = shop;
  const { units = 'mm' } = source ?? {};
  const staging = new Staging(shop, {}, units);
  const layout = await staging.layoutOf(structure);
  const seen = await link.call(
    call,
    'createAssembly',
    await shop.instance(),
    arrangementBetween(NO_LAYOUT, layout),
    units,
    source !== undefined,
  );
  const body = {
    seen,
    ours: true,
    opened: true,
    source: null,
    drifted: false,
    planned: source && { source, layout },
    made: staging.made,
  };
  const { name } = structure.definitions[structure.root]!;
  const document = new SolidWorksAssembly({ ...newRecord(body, call), name }, undefined, shop);
  call.onEnd(() => document.release());
  return { document, outcome: await document.outcome([...notes, ...staging.notes]) };
}
