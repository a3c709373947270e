import type { Transform } from '../core/transform.ts';
import type { Vec3 } from '../core/vector.ts';
import type { Triangle } from '../model/importing/weld.ts';
import type { Color } from '../plan/settings.ts';

/** A surface whose triangles share their corners and wind anticlockwise from outside. In millimetres. */
export interface IndexedMesh {
  points: Vec3[];
  triangles: Triangle[];
}

export interface Placed<Mesh = IndexedMesh> {
  name: string;
  color: Color | null;
  placement: Transform;
  mesh: Mesh;
}

export interface MeshFormat {
  encode(name: string, parts: Placed[]): Uint8Array;
  /** Each part's mesh, in millimetres and its own axes, from a file that `encode` wrote. */
  decode(bytes: Buffer): IndexedMesh[];
}
