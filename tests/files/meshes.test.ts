import assert from 'node:assert/strict';
import { test } from 'node:test';
import { THREE_MF } from '../../lib/meshes/3mf.ts';
import { closedMesh } from '../../lib/meshes/closed.ts';
import { GLB } from '../../lib/meshes/glb.ts';
import { IDENTITY } from '../../lib/core/transform.ts';
import { near, read3mf, readGlb } from './readers.ts';

/** The twelve facets of a box. A corner's number has a bit for each axis. */
function box(min, max) {
  const corner = (bits) => [0, 1, 2].map((axis) => ((bits >> axis) & 1 ? max : min)[axis]);
  const faces = ['0231', '4576', '0154', '2673', '0462', '1375'].map((face) => [...face].map(Number).map(corner));
  return faces.flatMap(([a, b, c, d]) => [
    [a, b, c],
    [a, c, d],
  ]);
}
const part = (facets, more = {}) => ({
  name: 'part',
  color: null,
  placement: IDENTITY,
  mesh: closedMesh(facets),
  ...more,
});
const allNear = (actual, expected) => expected.forEach((value, index) => near(actual[index], value));

test('named, coloured and placed meshes keep their places, in the units and axes of each format', async () => {
  // A quarter turn about Y takes X to -Z.
  const placement = {
    origin: [100, 5, 0],
    x: [0, 0, -1],
    y: [0, 1, 0],
    z: [1, 0, 0],
  };
  const facets = box([0, 0, 0], [30, 10, 20]);
  const parts = [part(facets, { name: 'A & <"B"> 零件\u0007' }), part(facets, { color: [255, 128, 0], placement })];

  const [first, second] = read3mf(THREE_MF.encode('pair', parts));
  assert.deepEqual([first.name, first.color, second.color], ['A & <"B"> 零件', undefined, '#FF8000']);
  assert.deepEqual(
    [first.min, first.max, second.min, second.max],
    [
      [0, 0, 0],
      [30, 20, 10],
      [100, 20, 5],
      [120, 50, 15],
    ],
  );
  near(second.volume, 6000);

  const [one, two] = await readGlb(GLB.encode('pair', parts));
  assert.equal(one.name, parts[0].name);
  allNear([...one.max, ...two.min, ...two.max], [0.03, 0.01, 0.02, 0.1, 0.005, -0.03, 0.12, 0.015, 0]);
  // 128 in sRGB is 21.586% of the light.
  allNear(two.color, [1, 0.21586, 0, 1]);
  near(two.volume * 1e9, 6000);
});

test('a void counts against the volume, and bodies that touch stay manifold', () => {
  const volumeOf = (facets) => read3mf(THREE_MF.encode('', [part(facets)]))[0].volume;
  const cube = box([0, 0, 0], [10, 10, 10]);
  const inner = box([2, 2, 2], [4, 4, 4]);
  near(volumeOf([...cube, ...inner.map(([a, b, c]) => [a, c, b])]), 1000 - 8);
  near(volumeOf([...cube, ...inner]), 1000 + 8);
  near(volumeOf([...cube, ...box([10, 10, 0], [20, 20, 10])]), 2000);
  near(volumeOf([...cube, ...box([10, 0, 0], [20, 10, 10])]), 2000);
});

test('a mesh with a hole is refused', () => {
  assert.throws(() => closedMesh(box([0, 0, 0], [1, 1, 1]).slice(1)), {
    code: 'EXPORT_FAILED',
    message: /not watertight/,
  });
});
