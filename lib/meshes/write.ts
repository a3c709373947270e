import { readFileSync, writeFileSync } from 'node:fs';
import { Failure } from '../core/failure.ts';
import type { KernelApi } from '../documents/kernel-api.ts';
import { volumeIn } from '../model/importing/shells.ts';
import { binaryFacets, volumeOf, type Facet } from '../model/importing/stl.ts';
import { THREE_MF } from './3mf.ts';
import { closedMesh, isClosed } from './closed.ts';
import { GLB } from './glb.ts';
import type { Placed } from './mesh.ts';

type MeshFile = Parameters<KernelApi['writeMeshes']>[1];

const FORMATS = { '3mf': THREE_MF, glb: GLB };

/** Only rounding lies between the facets and the file. */
const VOLUME_ERROR = 1e-3;

/** Writes a new file, and fails unless each part reads back closed and with its volume. */
export function writeFacets(parts: Placed<Facet[]>[], { path, format, name }: MeshFile): void {
  const { encode, decode } = FORMATS[format];
  const facets = parts.map(({ mesh }) => mesh);
  const meshes = new Map([...new Set(facets)].map((each) => [each, closedMesh(each)]));
  const closed = parts.map((part) => ({ ...part, mesh: meshes.get(part.mesh)! }));
  writeFileSync(path, encode(name, closed), { flag: 'wx' });
  const read = decode(readFileSync(path));
  const spoilt = parts.find((_, index) => {
    const mesh = read[index];
    if (!mesh || !isClosed(mesh)) return true;
    return !(Math.abs(volumeIn(mesh.points, mesh.triangles) / volumeOf(facets[index]!) - 1) <= VOLUME_ERROR);
  });
  if (spoilt)
    throw new Failure('EXPORT_FAILED', `"${spoilt.name}" does not read back as a closed mesh of the same volume.`);
}

export const writeMeshes: KernelApi['writeMeshes'] = (parts, file) =>
  writeFacets(
    parts.map((part) => ({ ...part, mesh: binaryFacets(readFileSync(part.mesh)) })),
    file,
  );
