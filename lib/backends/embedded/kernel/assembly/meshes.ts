import { readFileSync } from 'node:fs';
import { solidLeavesOf, type Structure } from '../../../../assembly/structure.ts';
import { Failure } from '../../../../core/failure.ts';
import { placedBy } from '../../../../core/transform.ts';
import type { MeshFileFormat } from '../../../../documents/formats.ts';
import { writeFacets } from '../../../../meshes/write.ts';
import type { Facet } from '../../../../model/importing/stl.ts';
import { compound } from '../shapes.ts';
import { encodeStl, faithfulFacets, STL_VOLUME_ERROR, stlVolume } from '../stl.ts';
import { create } from '../write.ts';
import type { Parts } from './placed.ts';

/** STL has one mesh for all. The others have one for each instance, under its path. */
export function writeMeshesOf(structure: Structure, parts: Parts, path: string, format: 'stl' | MeshFileFormat): void {
  const leaves = solidLeavesOf(structure);
  const facets = new Map<number, Facet[]>();
  const placed = leaves.map((leaf) => {
    const { definition, color, transform, part } = leaf;
    if (!facets.has(definition))
      facets.set(
        definition,
        faithfulFacets(compound(parts(leaf).state.bodies.map(({ solid }) => solid)), part.geometry.volume),
      );
    return { name: leaf.path, color, placement: transform, mesh: facets.get(definition)! };
  });
  if (format !== 'stl') return writeFacets(placed, { path, format, name: structure.definitions[structure.root]!.name });
  const all = placed.flatMap(({ mesh, placement }) =>
    mesh.map((facet) => facet.map((at) => placedBy(placement, at)) as unknown as Facet),
  );
  create(path, encodeStl(all));
  const volume = leaves.reduce((sum, { part }) => sum + part.geometry.volume, 0);
  if (!(Math.abs(stlVolume(readFileSync(path)) / volume - 1) <= STL_VOLUME_ERROR))
    throw new Failure('EXPORT_FAILED', 'The file does not read back with the volume of the parts.');
}
