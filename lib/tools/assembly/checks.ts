import * as z from 'zod';
import { billOf } from '../../assembly/bill.ts';
import { structureOf } from '../../documents/assembly/structure-of.ts';
import { about } from '../effects.ts';
import { document, indented, pageFields } from '../fields.ts';
import { asAssembly } from '../kinds.ts';
import { defineTool, type Tool } from '../tool.ts';

const paths = z.array(z.string()).optional();

/** These lists are read whole more often than not. */
const longPage = { ...pageFields, limit: pageFields.limit.unwrap().default(200) };

const billOfMaterials = defineTool({
  name: 'bill_of_materials',
  tier: 'read',
  description: 'Each distinct part with its quantity, material, mass and properties. Export .csv for a file.',
  input: z.strictObject({ document, indented, ...longPage }),
  async run({ document: reference, indented: isIndented = false, offset, limit }, bench) {
    const whole = await bench.document(reference);
    const structure = await structureOf(whole, bench.kernel);
    const [flat, items] = [billOf(structure, false), billOf(structure, isIndented)];
    const sum = (read: (item: (typeof flat)[number]) => number): number =>
      flat.reduce((total, item) => total + item.quantity * read(item), 0);
    return about(bench, whole, {
      parts: sum(() => 1),
      mass_g: flat.some(({ mass_g }) => mass_g === null) ? null : sum(({ mass_g }) => mass_g!),
      total: items.length,
      items: items.slice(offset, offset + limit),
    });
  },
});

const interferenceCheck = defineTool({
  name: 'interference_check',
  tier: 'read',
  description: 'The parts of an assembly that overlap, by how much, and the least clearance. Touching is no overlap.',
  input: z.strictObject({
    document,
    components: paths.describe('One against the rest, or several against each other'),
    clearance_mm: z.number().positive().optional().describe('Also list pairs closer than this'),
    ...longPage,
  }),
  async run({ document: reference, components, clearance_mm: clearance, offset, limit }, bench) {
    const assembly = asAssembly(await bench.document(reference));
    const { interferences, too_close, ...rest } = await bench.kernel('interference', await assembly.solids(), {
      components,
      clearance,
    });
    return about(bench, assembly, {
      total: interferences.length,
      interferences: interferences.slice(offset, offset + limit),
      ...rest,
      total_too_close: too_close?.length,
      too_close: too_close?.slice(offset, offset + limit),
    });
  },
});

const motionCheck = defineTool({
  name: 'motion_check',
  tier: 'read',
  description:
    'Drives an angle or distance mate through a range (degrees or mm) and finds the first collision. Moves nothing.',
  input: z.strictObject({
    document,
    mate: z.string(),
    from: z.number().optional().describe('Default: its value'),
    to: z.number(),
    ignore: paths.describe('Components'),
  }),
  async run({ document: reference, ...query }, bench) {
    const assembly = asAssembly(await bench.document(reference));
    return about(bench, assembly, await bench.kernel('motion', await assembly.solids(), query));
  },
});

export const ASSEMBLY_CHECKS: Tool[] = [billOfMaterials, interferenceCheck, motionCheck];
