import { magnitude, scale, subtract, type Vec3 } from '../../../core/vector.ts';
import {
  binaryFacets,
  FACET_BYTES,
  FIRST_FACET,
  HEADER_BYTES,
  isBinaryStl,
  normalOf,
  volumeOf,
  type Facet,
} from '../../../model/importing/stl.ts';
import { diagonalOf, triangulate, type Triangles } from './mesh.ts';
import type { Shape } from './shapes.ts';

/** How far the volume of the triangles may be from the part's, as a fraction. */
export const STL_VOLUME_ERROR = 0.002;

/** Leaves out triangles with two corners in one place, which slicers report as faults. */
function facetsOf({ positions, triangles }: Triangles): Facet[] {
  const corner = (index: number): Vec3 => {
    const at = triangles[index]! * 3;
    return [positions[at]!, positions[at + 1]!, positions[at + 2]!];
  };
  const apart = (a: Vec3, b: Vec3): boolean => magnitude(subtract(a, b)) > 0;
  const facetAt = (index: number): Facet => [corner(index * 3), corner(index * 3 + 1), corner(index * 3 + 2)];
  return Array.from({ length: triangles.length / 3 }, (_, index) => facetAt(index)).filter(
    ([a, b, c]) => apart(a, b) && apart(b, c) && apart(c, a),
  );
}

/** Refines the mesh until it holds the volume, with room to spare. */
export function faithfulFacets(shape: Shape, volume: number): Facet[] {
  let facets: Facet[] = [];
  for (const coarseness of [1, 1 / 2, 1 / 4, 1 / 8]) {
    const deflection = (diagonalOf(shape) / 4000) * coarseness ** 2;
    facets = facetsOf(triangulate(shape, { deflection, angle: 0.2 * coarseness }));
    if (Math.abs(volumeOf(facets) / volume - 1) < STL_VOLUME_ERROR / 2) break;
  }
  return facets;
}

/** Binary STL, in millimetres. */
export function encodeStl(facets: Facet[]): Uint8Array {
  const bytes = Buffer.alloc(FIRST_FACET + facets.length * FACET_BYTES);
  // Never the part's name: readers take a file that starts with "solid" for text.
  bytes.write('dsh-solidworks binary STL, millimetres'.padEnd(HEADER_BYTES));
  bytes.writeUInt32LE(facets.length, HEADER_BYTES);
  facets.forEach((facet, index) => {
    const normal = normalOf(facet);
    let at = FIRST_FACET + index * FACET_BYTES;
    for (const triple of [scale(normal, 1 / (magnitude(normal) || 1)), ...facet]) {
      for (const value of triple) at = bytes.writeFloatLE(value, at);
    }
  });
  return bytes;
}

/** The volume inside a binary STL, or 0 if the file is cut short. */
export const stlVolume = (bytes: Buffer): number => (isBinaryStl(bytes) ? volumeOf(binaryFacets(bytes)) : 0);
