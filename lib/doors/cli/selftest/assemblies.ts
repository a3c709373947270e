import type { BackendName } from '../../../config/config.ts';
import type { Result } from '../../../core/result.ts';
import { distance, type Vec3 } from '../../../core/vector.ts';
import { NATIVE_EXTENSIONS } from '../../../documents/formats.ts';
import type { CallTool, Trial } from './trials.ts';

const face = (component: string, selector: object): object => ({ component, face: selector });

/** A link of 40 by 10 by 4 with a hole at its origin. */
const LINK = {
  parameters: { bore: 4 },
  features: [
    {
      id: 'bar',
      type: 'extrude',
      on: 'front',
      depth: 4,
      profile: [{ shape: 'rectangle', width: 40, height: 10, center: [15, 0] }],
    },
    { id: 'pivot', type: 'hole', on: { face: { facing: '+z' } }, at: [[0, 0]], diameter: 'bore' },
  ],
};

const HINGE = {
  kind: 'assembly',
  parameters: { angle: 30, gap: 1 },
  parts: { link: LINK },
  components: ['base', 'arm'].map((id) => ({ id, part: 'link' })),
  mates: [
    { id: 'pin', type: 'concentric', a: face('base', { of: 'pivot' }), b: face('arm', { of: 'pivot' }) },
    {
      id: 'gap',
      type: 'distance',
      distance: 'gap',
      a: face('base', { facing: '+z' }),
      b: face('arm', { facing: '-z' }),
    },
    {
      id: 'swing',
      type: 'angle',
      angle: 'angle',
      a: { component: 'base', plane: 'top' },
      b: { component: 'arm', plane: 'top' },
    },
  ],
};

async function armAt(call: CallTool, degrees: number, gap: number): Promise<string> {
  const { components, mates } = (await call('inspect')) as Result & {
    components: { path: string; at_mm: Vec3; axes?: { x: Vec3 } }[];
    mates: { holds: boolean }[];
  };
  const { at_mm: at, axes: { x } = { x: [1, 0, 0] as Vec3 } } = components.find(({ path }) => path === 'arm')!;
  const turn = (degrees * Math.PI) / 180;
  if (distance(at, [0, 0, 4 + gap]) > 1e-3 || distance(x, [Math.cos(turn), Math.sin(turn), 0]) > 1e-4)
    throw new Error(`The arm is at ${at} and points along ${x}, not at ${degrees} degrees.`);
  if (mates.filter(({ holds }) => holds).length !== 3)
    throw new Error(`Not all three mates hold: ${JSON.stringify(mates)}`);
  return `3 mates hold at ${degrees} degrees`;
}

const onHinge = (name: string, run: Trial['run']): Trial => ({
  name,
  run: (call) => call('build', { plan: HINGE }).then(() => run(call)),
});

export function assemblyTrials(backend: BackendName): Trial[] {
  const motor = onHinge('motor study', async (call) => {
    await call('edit', { suppress: ['swing'] });
    return JSON.stringify((await call('add_motor', { component: 'arm', face: { of: 'pivot' } })).study);
  });
  return [
    onHinge('assembly', (call) => armAt(call, 30, 1)),
    onHinge('edit an assembly', async (call) => {
      await call('edit', { parameters: { angle: 200, gap: 3 }, change: { arm: { parameters: { bore: 5 } } } });
      return armAt(call, 200, 3);
    }),
    onHinge('interference', async (call) => {
      await call('edit', { parameters: { angle: 90, gap: -1 } });
      const [found] = (await call('interference_check')).interferences as { volume_mm3: number }[];
      // They cross in a square of 10, less the hole, and are 1 deep in each other.
      const wanted = 100 - 4 * Math.PI;
      if (!found || Math.abs(found.volume_mm3 - wanted) > 1e-3)
        throw new Error(`They share ${found?.volume_mm3} mm3, not ${wanted}.`);
      return `${found.volume_mm3} mm3`;
    }),
    onHinge('save, open and pack an assembly', async (call) => {
      const file_path = `selftest-${process.pid}-hinge${NATIVE_EXTENSIONS[backend].assembly}`;
      await call('save_document', { file_path });
      await call('close_documents');
      await call('open_document', { file_path });
      await call('edit', { change: { swing: { angle: 45 } } });
      await call('save_document');
      return `${await armAt(call, 45, 1)}; ${(await call('pack_and_go', { output_path: 'hinge.tar' })).total} files packed`;
    }),
    ...(backend === 'solidworks' ? [motor] : []),
  ];
}
