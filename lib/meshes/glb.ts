import { IDENTITY } from '../core/transform.ts';
import { boxAround, scale, type Vec3 } from '../core/vector.ts';
import type { Triangle } from '../model/importing/weld.ts';
import { MILLIMETRES_PER } from '../plan/plan.ts';
import type { Color } from '../plan/settings.ts';
import type { MeshFormat, Placed } from './mesh.ts';

const GL = { FLOAT: 5126, UNSIGNED_INT: 5125, ARRAY_BUFFER: 34962, ELEMENT_ARRAY_BUFFER: 34963 };
const [FILE_HEADER_BYTES, CHUNK_HEADER_BYTES] = [12, 8];

/** With no material, glTF shows a part as dark metal. */
const PLAIN: Color = [200, 200, 200];

const inMetres = (point: Vec3): Vec3 => scale(point, 1 / MILLIMETRES_PER.m);
const bytesOf = ({ buffer }: Float32Array | Uint32Array): Buffer => Buffer.from(buffer);
const words = (...values: number[]): Buffer => bytesOf(Uint32Array.from(values));

/** A colour is given in sRGB, and glTF's factors are linear. */
function linear(level: number): number {
  const share = level / 255;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
}

function nodeOf({ name, placement }: Placed, mesh: number): object {
  if (JSON.stringify(placement) === JSON.stringify(IDENTITY)) return { name, mesh };
  const { x, y, z, origin } = placement;
  return { name, mesh, matrix: [...x, 0, ...y, 0, ...z, 0, ...inMetres(origin), 1] };
}

/** The corners of a part, and then its triangles. */
function arraysOf({ mesh }: Placed): { bytes: Buffer; target: number; accessor: object }[] {
  const { min, max } = boxAround(mesh.points);
  const bounds = { min: inMetres(min).map(Math.fround), max: inMetres(max).map(Math.fround) };
  return [
    {
      bytes: bytesOf(Float32Array.from(mesh.points.flatMap(inMetres))),
      target: GL.ARRAY_BUFFER,
      accessor: { componentType: GL.FLOAT, type: 'VEC3', count: mesh.points.length, ...bounds },
    },
    {
      bytes: bytesOf(Uint32Array.from(mesh.triangles.flat())),
      target: GL.ELEMENT_ARRAY_BUFFER,
      accessor: { componentType: GL.UNSIGNED_INT, type: 'SCALAR', count: mesh.triangles.length * 3 },
    },
  ];
}

function chunk(type: string, bytes: Buffer): Buffer {
  const padding = Buffer.alloc(-bytes.length & 3, ' ');
  return Buffer.concat([words(bytes.length + padding.length), Buffer.from(type), bytes, padding]);
}

/** Binary glTF 2.0: metres, with Y up as in the model. Normals would split the corners, so viewers shade it flat. */
export const GLB: MeshFormat = {
  encode(name, parts) {
    const arrays = parts.flatMap(arraysOf);
    let length = 0;
    const bufferViews = arrays.map(({ bytes, target }) => {
      length += bytes.length;
      return { buffer: 0, byteOffset: length - bytes.length, byteLength: bytes.length, target };
    });
    const json = {
      asset: { version: '2.0', generator: 'dsh-solidworks' },
      scene: 0,
      scenes: [{ name, nodes: [...parts.keys()] }],
      nodes: parts.map(nodeOf),
      meshes: parts.map((part, index) => ({
        name: part.name,
        primitives: [{ attributes: { POSITION: 2 * index }, indices: 2 * index + 1, material: index }],
      })),
      materials: parts.map((part) => ({
        name: part.name,
        pbrMetallicRoughness: {
          baseColorFactor: [...(part.color ?? PLAIN).map(linear), 1],
          metallicFactor: 0,
          roughnessFactor: 0.5,
        },
      })),
      accessors: arrays.map(({ accessor }, bufferView) => ({ bufferView, ...accessor })),
      bufferViews,
      buffers: [{ byteLength: length }],
    };
    const body = Buffer.concat([
      chunk('JSON', Buffer.from(JSON.stringify(json))),
      chunk('BIN\0', Buffer.concat(arrays.map(({ bytes }) => bytes))),
    ]);
    return Buffer.concat([Buffer.from('glTF'), words(2, FILE_HEADER_BYTES + body.length), body]);
  },

  decode(bytes) {
    const start = FILE_HEADER_BYTES + CHUNK_HEADER_BYTES;
    const end = start + bytes.readUInt32LE(FILE_HEADER_BYTES);
    const { meshes, bufferViews } = JSON.parse(bytes.toString('utf8', start, end)) as {
      meshes: unknown[];
      bufferViews: { byteOffset: number; byteLength: number }[];
    };
    const triples = (view: number, read: (at: number) => number): Triangle[] => {
      const { byteOffset, byteLength } = bufferViews[view]!;
      return Array.from({ length: byteLength / 12 }, (_, index) => {
        const at = end + CHUNK_HEADER_BYTES + byteOffset + index * 12;
        return [read(at), read(at + 4), read(at + 8)];
      });
    };
    return meshes.map((_, index) => ({
      points: triples(2 * index, (at) => bytes.readFloatLE(at) * MILLIMETRES_PER.m),
      triangles: triples(2 * index + 1, (at) => bytes.readUInt32LE(at)),
    }));
  },
};
