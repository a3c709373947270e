import assert from 'node:assert/strict';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { REPOSITORY } from '../support/product.ts';

/** From x = 0 to `length`, y = 0 to `height`, and z = -5 to 5. */
export const BAR = {
  parameters: { length: 20, height: 10 },
  material: { name: 'test metal', density_kg_m3: 2000 },
  features: [
    {
      id: 'bar',
      type: 'extrude',
      on: 'top',
      depth: 'height',
      profile: [{ shape: 'rectangle', width: 'length', height: 10, center: ['length / 2', 0] }],
    },
  ],
};

/** 40 by 40 and 10 high, with a bore of 10 along Y. */
export const PLATE = {
  features: [
    { id: 'plate', type: 'extrude', on: 'top', depth: 10, profile: [{ shape: 'rectangle', width: 40, height: 40 }] },
    { id: 'bore', type: 'hole', on: { face: { facing: '+y' } }, at: [[0, 0]], diameter: 10 },
  ],
};

export const PIN = {
  parameters: { diameter: 10 },
  features: [
    { id: 'pin', type: 'extrude', on: 'top', depth: 30, profile: [{ shape: 'circle', diameter: 'diameter' }] },
  ],
};

export const face = (component, selector) => ({
  component,
  face: typeof selector === 'string' ? { facing: selector } : selector,
});

export const PINNED = {
  kind: 'assembly',
  parameters: { diameter: 10, lift: 5 },
  parts: { plate: PLATE, pin: PIN },
  components: [
    { id: 'plate', part: 'plate' },
    { id: 'pin', part: 'pin', parameters: { diameter: 'diameter' } },
  ],
  mates: [
    { id: 'in', type: 'concentric', a: face('plate', { of: 'bore' }), b: face('pin', { kind: 'cylinder' }) },
    { id: 'lift', type: 'distance', distance: 'lift', align: 'same', a: face('plate', '-y'), b: face('pin', '-y') },
  ],
};

export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : stringify(content),
    );
  }
}

export const withExamples = (folder) => cpSync(join(REPOSITORY, 'examples', 'assemblies'), folder, { recursive: true });

export function ok(result) {
  assert.equal(result.status, 'ok', JSON.stringify(result));
  return result;
}

export function close(actual, expected, slack = 1e-4) {
  const [found, wanted] = [[actual].flat(), [expected].flat()];
  assert.ok(
    found.length === wanted.length && wanted.every((value, at) => Math.abs(found[at] - value) <= slack),
    `${found} is not ${wanted}`,
  );
}

/** Where each instance is, by path. */
export async function placesIn(chat, document = undefined) {
  const { components } = ok(await chat.call('inspect', { document, limit: 200 }));
  return Object.fromEntries(
    components.map((row) => [row.path, { axes: { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] }, ...row }]),
  );
}

export const quantities = ({ items }) => Object.fromEntries(items.map(({ name, quantity }) => [name, quantity]));

export async function closeAll(chat) {
  await chat.confirm('close_documents', { all: true });
  ok(await chat.call('close_documents', { all: true }));
}
