import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { BAR, close, face, ok, PINNED, placesIn, quantities, withExamples, write } from './parts.ts';

const RADIANS = Math.PI / 180;

/** Where the coupler meets the rocker in the open linkage, by the law of cosines. */
function elbowOf({ ground = 100, crank = 35, coupler = 110, rocker = 80, angle = 60 }) {
  const pin = [crank * Math.cos(angle * RADIANS), crank * Math.sin(angle * RADIANS)];
  const span = Math.hypot(pin[0] - ground, pin[1]);
  const lean =
    Math.atan2(pin[1], pin[0] - ground) - Math.acos((span ** 2 + rocker ** 2 - coupler ** 2) / (2 * span * rocker));
  return { pin, lean, elbow: [ground + rocker * Math.cos(lean), rocker * Math.sin(lean)] };
}

/** The same suite for every backend. `open` gives a sandbox. */
export function assembliesConform(title, open) {
  describe(title, () => {
    let box, chat;
    before(async () => {
      box = await open();
      withExamples(box.work);
      chat = await box.serve();
    });

    test('the flange pair lands where trigonometry says, before and after its flange changes', async () => {
      const check = async (result, { thickness, circle, bolts }) => {
        assert.deepEqual([ok(result).bodies, result.mates.hold, result.mates.total], [3 + 2 * bolts, 9, 9]);
        const places = await placesIn(chat);
        close([places.lower.at_mm, places.lower.axes.y].flat(), [0, -2, 0, 0, -1, 0]);
        for (let step = 0; step < bolts; step++) {
          const [x, z] = [Math.cos, Math.sin].map((part) => (circle / 2) * part((2 * Math.PI * step) / bolts));
          const [bolt, nut] = ['bolt', 'nut'].map((id) => places[step === 0 ? id : `ring-${id}-${step + 1}`]);
          close([bolt.at_mm, nut.at_mm].flat(), [x, thickness, -z, x, -2 - thickness - 6.8, -z]);
        }
      };
      await check(await chat.call('build', { plan_path: 'flange-pair.yaml' }), { thickness: 12, circle: 94, bolts: 6 });
      const edited = await chat.call('edit', { parameters: { thickness: 15, bolt_circle: 100, bolts: 4 } });
      await check(edited, { thickness: 15, circle: 100, bolts: 4 });
      assert.deepEqual(edited.affected.changed.find(({ part }) => part === 'flange').instances.sort(), [
        'lower',
        'upper',
      ]);
      assert.deepEqual(ok(await chat.call('interference_check')).interferences, []);

      const bill = ok(await chat.call('bill_of_materials'));
      assert.deepEqual(quantities(bill), { flange: 2, gasket: 1, bolt: 4, nut: 4 });
      const flange = bill.items.find(({ name }) => name === 'flange');
      const volume = (Math.PI / 4) * (120 ** 2 * 15 + 66 ** 2 * 10 - 50 ** 2 * 25 - 4 * 81 * 15);
      close([flange.volume_mm3, flange.mass_g], [volume, volume * 0.008], 0.01);
      assert.equal(flange.properties.PartNo, 'FL-050');
      close(bill.items.find(({ name }) => name === 'gasket').mass_g, Math.PI * (1600 - 625) * 2 * 0.0017);
      await check(await chat.call('undo'), { thickness: 12, circle: 94, bolts: 6 });
    });

    test('the four-bar linkage closes where trigonometry says, at any angle and length', async () => {
      assert.equal(ok(await chat.call('build', { plan_path: 'four-bar.yaml' })).degrees_of_freedom, 0);
      let values = {};
      for (const change of [undefined, { angle: 135 }, { coupler: 95, angle: 250 }]) {
        if (change) ok(await chat.call('edit', { parameters: change }));
        const { pin, lean, elbow } = elbowOf((values = { ...values, ...change }));
        const { coupler, rocker } = await placesIn(chat);
        close([coupler.at_mm, rocker.axes.x].flat(), [...pin, 8, Math.cos(lean), Math.sin(lean), 0]);
        close(
          [0, 1].map((axis) => coupler.at_mm[axis] + (values.coupler ?? 110) * coupler.axes.x[axis]),
          elbow,
          1e-3,
        );
      }
    });

    test('an oversized pin gives the volume of its ring, a fitting one none, and a loose one its clearance', async () => {
      assert.equal(ok(await chat.call('build', { plan: PINNED })).degrees_of_freedom, 1);
      const check = async (parameters, args = {}) => {
        if (parameters) ok(await chat.call('edit', { parameters }));
        return ok(await chat.call('interference_check', args));
      };
      const fitting = await check();
      assert.deepEqual([fitting.interferences, fitting.minimum_clearance.distance_mm], [[], 0]);
      const [{ components, volume_mm3, at_mm }] = (await check({ diameter: 10.2 })).interferences;
      assert.deepEqual(components.sort(), ['pin', 'plate']);
      close([volume_mm3, ...at_mm], [Math.PI * (5.1 ** 2 - 25) * 10, 0, 5, 0]);
      const loose = await check({ diameter: 9.5 }, { clearance_mm: 0.3 });
      close([loose.total, loose.minimum_clearance.distance_mm, loose.too_close[0].distance_mm], [0, 0.25, 0.25]);
    });

    test('each kind of mate puts a part where it says', async () => {
      const mates = [
        { id: 'rest', type: 'tangent', a: face('bar', '+y'), b: face('pin', { kind: 'cylinder' }) },
        { id: 'square', type: 'perpendicular', a: { plane: 'right' }, b: face('pin', '+y') },
        { id: 'end', type: 'distance', distance: -3, align: 'same', a: face('bar', '+z'), b: face('pin', '+y') },
        { id: 'side', type: 'distance', distance: 7, a: { plane: 'right' }, b: face('pin', { kind: 'cylinder' }) },
        { id: 'spin', type: 'parallel', align: 'same', a: { plane: 'right' }, b: { component: 'pin', plane: 'right' } },
      ];
      const components = [
        { id: 'bar', part: 'bar', fixed: true },
        { id: 'pin', part: 'pin', at: [0, 20, 0] },
      ];
      const built = ok(
        await chat.call('build', { plan: { parts: { bar: BAR, pin: PINNED.parts.pin }, components, mates } }),
      );
      const { pin } = await placesIn(chat);
      close([built.degrees_of_freedom, built.mates.hold, ...pin.at_mm, ...pin.axes.y], [0, 5, 7, 15, 2 - 30, 0, 0, 1]);
    });

    test('the example in the help builds', async () => {
      const [, plan] = /```yaml\n(.*?)```/s.exec(ok(await chat.call('help', { topic: 'assemblies' })).text);
      close(ok(await chat.call('build', { plan })).volume_mm3, Math.PI * (1600 * 10 + 4 * 9 * 15), 0.01);
    });

    test('mates that conflict are named, and nothing changes', async () => {
      const { document } = ok(await chat.call('build', { plan: PINNED }));
      const mates = [{ id: 'flush', type: 'coincident', align: 'same', a: face('plate', '+y'), b: face('pin', '+y') }];
      const failed = await chat.call('build', { document: document.id, plan: { mates } });
      assert.deepEqual([failed.code, failed.mates], ['MATE_CONFLICT', ['lift', 'flush']]);
      const now = ok(await chat.call('inspect'));
      assert.deepEqual([now.document.revision, now.total_mates], [1, 2]);
    });

    test('a sub-assembly is mated by its parts, listed by level, and written as STEP with its tree', async () => {
      write(box.work, { 'sub/pinned.yaml': PINNED });
      const components = ['low', 'high'].map((id) => ({ id, file: 'sub/pinned.yaml' }));
      const mates = [{ id: 'stack', type: 'coincident', a: face('low/pin', '+y'), b: face('high/pin', '-y') }];
      ok(
        await chat.call('build', {
          plan: { name: 'stack', components: [components[0], { ...components[1], color: '#c81e28' }], mates },
        }),
      );
      close((await placesIn(chat))['high/plate'].at_mm, [0, 30, 0]);
      const { items } = ok(await chat.call('bill_of_materials', { indented: true }));
      assert.deepEqual(
        items.map(({ level, name, quantity }) => [level, name, quantity]),
        [
          [1, 'pinned', 2],
          [2, 'plate', 1],
          [2, 'pin', 1],
        ],
      );
      assert.equal(ok(await chat.call('inspect', { component: 'high/pin', faces: {} })).total, 3);

      ok(await chat.approved('export', { output_path: 'stack.step' }));
      assert.equal(readFileSync(join(box.work, 'stack.step'), 'utf8').match(/MANIFOLD_SOLID_BREP/g).length, 2);
      const places = await placesIn(chat, 'stack.step');
      assert.deepEqual(Object.keys(places).sort(), ['high', 'high/pin', 'high/plate', 'low', 'low/pin', 'low/plate']);
      assert.deepEqual([places.low.color, places.high.color], [undefined, '#c81e28']);
      close(places['high/pin'].at_mm, [0, 25, 0]);
    });

    test('components are moved, replaced in place, suppressed and removed', async () => {
      write(box.work, { 'bar.yaml': BAR, 'long.yaml': { ...BAR, parameters: { length: 50, height: 10 } } });
      const components = [
        { id: 'a', file: 'bar.yaml' },
        { id: 'b', file: 'bar.yaml', at: [0, 0, 30] },
      ];
      const patterns = [
        { id: 'row', type: 'linear_pattern', components: ['b'], direction: '+y', count: 3, spacing: 15 },
      ];
      close(ok(await chat.call('build', { plan: { components, patterns } })).mass_g, 4 * 4);
      const edit = async (args) => ok(await chat.call('edit', args));
      close((await edit({ change: { b: { at: [5, 0, 40], fixed: true } } })).max_corner_mm, [25, 40, 45]);
      const replaced = await edit({ change: { b: { file: 'long.yaml' } } });
      close([...replaced.max_corner_mm, replaced.affected.changed[0].count], [55, 40, 45, 3]);
      assert.deepEqual((await chat.call('edit', { suppress: ['b'] })).dependents, ['row']);
      assert.equal((await edit({ suppress: ['b'], with_dependents: true })).bodies, 1);
      assert.equal((await edit({ unsuppress: ['b', 'row'], delete: ['a'] })).volume_mm3, 3 * 5000);
    });

    test('a driven mate stops at the first collision', async () => {
      // The arm's upper face, 5 above its pivot, meets the post's corner at (30, 40).
      const parts = {
        bar: BAR,
        arm: {
          features: [
            {
              id: 'arm',
              type: 'extrude',
              on: 'front',
              depth: 4,
              profile: [
                { shape: 'rectangle', width: 70, height: 10, center: [30, 0] },
                { shape: 'circle', diameter: 4 },
              ],
            },
          ],
        },
      };
      const components = [
        { id: 'base', part: 'arm', fixed: true, at: [0, 0, -4] },
        { id: 'arm', part: 'arm' },
        { id: 'post', part: 'bar', fixed: true, at: [29, 40, 2], parameters: { length: 1, height: 1 } },
      ];
      const mates = [
        { id: 'pivot', type: 'concentric', a: face('base', { radius: 2 }), b: face('arm', { radius: 2 }) },
        { id: 'seat', type: 'coincident', a: face('base', '+z'), b: face('arm', '-z') },
        { id: 'swing', type: 'angle', angle: 10, a: face('base', '+y'), b: face('arm', '+y') },
      ];
      ok(await chat.call('build', { plan: { parts, components, mates } }));
      const { collision } = ok(await chat.call('motion_check', { mate: 'swing', to: 180 }));
      assert.deepEqual(collision.components.sort(), ['arm', 'post']);
      close(collision.at, (Math.atan2(40, 30) - Math.asin(5 / 50)) / RADIANS, 0.02);
      const clear = ok(await chat.call('motion_check', { mate: 'swing', from: 0, to: -200 }));
      assert.deepEqual([clear.collision, clear.reached, clear.document.revision], [null, -200, 1]);
    });
  });
}
