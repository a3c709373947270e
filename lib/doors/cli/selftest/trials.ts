import type { BackendName } from '../../../config/config.ts';
import type { Result } from '../../../core/result.ts';
import { distance, type Vec3 } from '../../../core/vector.ts';
import { EXPORT_FORMATS, FORMATS_OF, NATIVE_EXTENSIONS } from '../../../documents/formats.ts';
import { assemblyTrials } from './assemblies.ts';
import { KNOWN_PARTS } from './known-parts.ts';
import { LOOKING } from './looking.ts';
import { BLOCK, BLOCK_VOLUME, type KnownPart } from './parts/known-part.ts';

/** Takes a tool's name without `solidworks_`, and throws if the call fails. */
export type CallTool = (tool: string, args?: object) => Promise<Result>;

/** One thing to try on scratch documents. It says what it found, or throws. */
export interface Trial {
  name: string;
  run(call: CallTool): Promise<string>;
}

function measured(result: Result, volume: number, center?: Vec3, tolerance = 1e-5): string {
  const [found, foundCenter] = [result.volume_mm3 as number, result.center_of_mass_mm as Vec3];
  if (!(Math.abs(found / volume - 1) <= tolerance)) throw new Error(`The volume is ${found} mm3, not ${volume}.`);
  if (center && distance(center, foundCenter) > 1e-3) throw new Error(`The centre is ${foundCenter}, not ${center}.`);
  return [`${found} mm3`, ...((result.notes as string[] | undefined) ?? [])].join('. ');
}

function partTrial({ name, plan, edit, volume, center, tolerance }: KnownPart): Trial {
  return {
    name,
    async run(call) {
      const built = await call('build', { plan: { name, ...plan } });
      return measured(edit ? await call('edit', { parameters: edit }) : built, volume, center, tolerance);
    },
  };
}

function onBlock(name: string, run: Trial['run']): Trial {
  return { name, run: (call) => call('build', { plan: { features: [BLOCK] } }).then(() => run(call)) };
}

const ROLLBACK = onBlock('rollback', async (call) => {
  const { document } = await call('bounding_box');
  const plan = {
    features: [{ id: 'hole', type: 'hole', on: 'top', at: [[0, 0]], diameter: 4 }],
    expect: { bodies: 2 },
  };
  const failure = await call('build', { document: (document as { id: string }).id, plan }).catch(
    (error: unknown) => error,
  );
  if ((failure as { code?: string }).code !== 'EXPECTATION_FAILED') throw failure;
  return measured(await call('mass_properties'), BLOCK_VOLUME);
});

const INSPECT = onBlock('inspect', async (call) => {
  const totals = [(await call('inspect', { faces: {} })).total, (await call('inspect', { edges: {} })).total].join();
  if (totals !== '6,12') throw new Error(`A block has 6 faces and 12 edges, not ${totals}.`);
  return `${(await call('inspect')).total} in the tree, 6 faces, 12 edges`;
});

const DIMENSION = onBlock('edit a dimension', async (call) => {
  const { dimensions } = (await call('inspect', { feature: BLOCK.id })).feature as {
    dimensions: Record<string, number>;
  };
  const depth = Object.keys(dimensions).find((name) => name.endsWith(`@${BLOCK.id}`)) ?? 'none was listed';
  return measured(await call('edit', { dimensions: { [depth]: 2 * BLOCK.depth } }), 2 * BLOCK_VOLUME);
});

function drawingTrial(backend: BackendName): Trial {
  return {
    name: 'drawing',
    async run(call) {
      const [stem, isNative] = [`selftest-${process.pid}-sheet`, backend === 'solidworks'];
      const hole = { id: 'hole', type: 'hole', on: { face: { facing: '+y' } }, at: [[0, 0]], diameter: 4, depth: 3 };
      await call('build', { plan: { features: [BLOCK, hole] } });
      if (isNative) await call('save_document', { file_path: `${stem}.sldprt` });
      const output_paths = (isNative ? ['.slddrw', '.dwg', '.pdf', '.dxf'] : ['.pdf', '.svg', '.dxf']).map(
        (end) => stem + end,
      );
      const { dimensions, unattached = [] } = (await call('create_drawing', { output_paths })) as Result &
        Record<string, string[]>;
      const lost = [String(BLOCK.depth), 'Ø4 DEEP 3'].find((figure) => !dimensions!.includes(figure));
      if (lost) throw new Error(`It has ${dimensions!.join(', ')}, but not ${lost}.`);
      await call('verify_drawing', { file_path: output_paths[0] });
      return `${dimensions!.length} dimensions read back, ${unattached.length} of them unattached`;
    },
  };
}

export function trialsFor(backend: BackendName): Trial[] {
  const exports = FORMATS_OF[backend].map((format) =>
    onBlock(`export ${format}`, async (call) => {
      const { file } = await call('export', { output_path: `block${EXPORT_FORMATS[format][0]}` });
      return `${(file as { bytes: number }).bytes} bytes, read back`;
    }),
  );
  const reopen = onBlock('save and open', async (call) => {
    const file_path = `selftest-${process.pid} é 零件${NATIVE_EXTENSIONS[backend].part}`;
    await call('save_document', { file_path });
    await call('close_documents');
    return measured(await call('open_document', { file_path }), BLOCK_VOLUME);
  });
  return [
    ...KNOWN_PARTS.filter(({ blocked }) => !blocked || backend !== 'solidworks').map(partTrial),
    ...(backend === 'solidworks' ? [DIMENSION] : []),
    ROLLBACK,
    INSPECT,
    LOOKING,
    reopen,
    ...exports,
    drawingTrial(backend),
    ...assemblyTrials(backend),
  ];
}
