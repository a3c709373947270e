import * as z from 'zod';
import { Failure } from '../core/failure.ts';
import { add, scale } from '../core/vector.ts';
import type { Document } from '../documents/backend.ts';
import type { BuildReport } from '../model/geometry.ts';
import type { CuttingPlane } from '../model/section.ts';
import { VIEWS, type PictureRequest } from '../picture/request.ts';
import { axisVector } from '../plan/frame.ts';
import { sectionField } from '../plan/looking.ts';
import { isPlaneName } from '../plan/placement.ts';
import { about } from './effects.ts';
import { document, mapping, readPath } from './fields.ts';
import { asAssembly } from './kinds.ts';
import { defineTool, type Output } from './tool.ts';
import type { Workbench } from './workbench.ts';

const pixels = z.int().min(100).max(2000);

/** Only a build of the plan knows where its named planes lie, so the part must still be what the plan says. */
async function namedPlanes(bench: Workbench, part: Document): Promise<BuildReport['memos']> {
  const { geometry, memos } = await bench.kernel('build', await bench.kernel('resolve', (await part.plan()).steps));
  if (Math.abs(geometry.volume / (await part.measure()).volume_mm3 - 1) < 1e-4) return memos;
  throw new Failure(
    'CAPABILITY_BLOCKED',
    'The part is not as a plan of ours left it, so that plane cannot be placed.',
    {
      next: 'Give a level, as in `{ x: 5 }`, a face, or front, top or right with `offset` and `rotate`.',
    },
  );
}

async function cuttingPlane(bench: Workbench, part: Document, given: unknown): Promise<CuttingPlane> {
  const { section } = await bench.read(part, sectionField, { section: given });
  const { min_corner_mm: min, max_corner_mm: max } = await part.measure();
  if (!min || !max) throw new Failure('INVALID_ARGUMENTS', 'The part has no solid to cut.', { next: 'Build one.' });
  if ('across' in section) {
    const normal = axisVector(section.across);
    return { origin: 'level' in section ? scale(normal, section.level) : scale(add(min, max), 0.5), normal };
  }
  if (part.kind === 'assembly')
    return (await bench.kernel('examine', [], 'planeAt', { placement: section, memos: [] })) as CuttingPlane;
  const memos = 'plane' in section && !isPlaneName(section.plane) ? await namedPlanes(bench, part) : [];
  return part.examine('planeAt', { placement: section, memos });
}

/** A section is always cut on the embedded kernel, so the user's document and window stay as they are. */
async function cut(bench: Workbench, part: Document, request: PictureRequest, section: unknown): Promise<Output> {
  const plane = await cuttingPlane(bench, part, section);
  if (part.kind === 'assembly') return bench.kernel('sectionStructure', await part.solids(), plane, request);
  return bench.kernel('section', await part.steps(), plane, { ...request, color: await part.color() });
}

export async function pictureOf(
  bench: Workbench,
  part: Document,
  request: PictureRequest,
  explode?: number,
): Promise<Uint8Array> {
  if (part.kind === 'part' && !explode) return part.picture(request);
  return bench.kernel('pictureStructure', await asAssembly(part).solids(), request, explode);
}

export const captureView = defineTool({
  name: 'capture_view',
  tier: 'read',
  description: 'A shaded picture: one view (default isometric), or several as a labelled montage. Y is up.',
  input: z.strictObject({
    document,
    views: z.array(z.enum(VIEWS)).min(1).max(VIEWS.length).optional(),
    section: z.union([z.string(), mapping]).optional().describe('Cut at "x" (middle), {x: 5} or a plan\'s `on`'),
    explode: z.number().min(0).max(10).optional().describe('Spreads an assembly; 1 doubles distances'),
    reference: readPath('A PNG or JPEG to show beside it').optional(),
    width: pixels.default(800),
    height: pixels.default(600),
  }),
  async run({ document: name, views = [], section, explode, reference, ...size }, bench) {
    if (section !== undefined && explode)
      throw new Failure('INVALID_ARGUMENTS', 'Give `section` or `explode`, not both.');
    const part = await bench.document(name);
    const shown = views.length > 0 ? views : ['isometric' as const];
    const drawn =
      section === undefined
        ? { views: shown, png: await pictureOf(bench, part, { views: shown, ...size }, explode) }
        : await cut(bench, part, { views, ...size }, section);
    const joined = reference === undefined ? {} : await bench.kernel('beside', drawn.png!, reference);
    return about(bench, part, { ...size, ...drawn, ...joined });
  },
});
