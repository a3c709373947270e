import * as z from 'zod';
import { freedomOf } from '../../assembly/mates/solve.ts';
import { topOf } from '../../assembly/structure.ts';
import { Failure } from '../../core/failure.ts';
import { faceSelector } from '../../plan/selector.ts';
import { about, changeEffects } from '../effects.ts';
import { document, mapping } from '../fields.ts';
import { asAssembly, partIn } from '../kinds.ts';
import { defineTool } from '../tool.ts';

export const addMotor = defineTool({
  name: 'add_motor',
  tier: 'write',
  description: 'SolidWorks only: makes and calculates a motion study in which a rotary motor turns a component.',
  input: z.strictObject({
    document,
    component: z.string(),
    face: mapping.describe('A selector for a round face of it'),
    rpm: z
      .number()
      .refine((rpm) => rpm !== 0, 'must not be 0')
      .default(60),
    duration_s: z.number().positive().max(3600).default(4),
    study: z.string().min(1).max(64).default('Motor study'),
  }),
  effects: async (args, bench) => changeEffects('Add a motion study to', await bench.document(args.document)),
  async run({ document: reference, component, face, rpm, duration_s, study }, bench) {
    const assembly = asAssembly(await bench.document(reference));
    if (!assembly.addMotor)
      throw new Failure('CAPABILITY_BLOCKED', 'Only SolidWorks has motion studies.', {
        next: 'Use solidworks_motion_check.',
      });
    const part = await partIn(assembly, component);
    const rotor = { component, face: await bench.read(part, faceSelector, face) };
    const { kind } = await part.examine('locus', { reference: rotor, byAxis: true });
    if (kind !== 'cylinder' && kind !== 'cone')
      throw new Failure('INVALID_ARGUMENTS', `A motor turns about a cylinder or a cone, not a ${kind}.`);
    const top = topOf(await assembly.structure());
    const holder = top.components.find(({ id }) => id === component.split('/')[0])!;
    if (holder.fixed || holder.copy || freedomOf(top).size === 0) {
      throw new Failure('MATE_CONFLICT', `"${holder.id}" is not free to turn.`, {
        next: 'Float it, or suppress the mate that sets its angle.',
      });
    }
    return about(bench, assembly, { study: await assembly.addMotor({ study, rotor, rpm, duration_s }) });
  },
});
