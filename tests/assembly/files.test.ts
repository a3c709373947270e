import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { parse as parseCsv } from 'csv-parse/sync';
import { extract } from 'tar';
import { read3mf } from '../files/readers.ts';
import { sandbox } from '../support/product.ts';
import { BAR, close, face, ok, PINNED, placesIn, quantities, withExamples, write } from './parts.ts';

const box = sandbox();
let chat;
before(async () => (chat = await box.serve()));

const text = (name) => readFileSync(join(box.work, name), 'utf8');
const stacked = (file) => ({
  kind: 'assembly',
  components: ['low', 'high'].map((id) => ({ id, file })),
  mates: [{ id: 'on', type: 'coincident', a: face('low', '+y'), b: face('high', '-y') }],
});

test('a missing component, a cycle and a file outside the roots are errors that say where', async () => {
  write(box.outside, { 'secret.yaml': BAR });
  write(box.work, {
    'bad/missing.yaml': stacked('gone.yaml'),
    'bad/a.yaml': { components: [{ id: 'b', file: 'b.yaml' }] },
    'bad/b.yaml': { components: [{ id: 'a', file: 'a.yaml' }] },
    'bad/outside.yaml': stacked('../../outside/secret.yaml'),
  });
  const cases = [
    ['missing', 'FILE_NOT_FOUND', /"top\/low".*gone\.yaml/],
    ['a', 'INVALID_PLAN', /"top\/b\/a".*a\.yaml → .*b\.yaml → .*a\.yaml/],
    ['outside', 'PATH_OUTSIDE_ALLOWED_ROOTS', /"top\/low".*secret\.yaml/],
  ];
  for (const [name, code, message] of cases) {
    const failed = await chat.call('build', { plan: { components: [{ id: 'top', file: `bad/${name}.yaml` }] } });
    assert.equal(failed.code, code);
    assert.match(failed.message, message);
    assert.equal((await chat.call('bill_of_materials', { document: `bad/${name}.yaml` })).code, code);
  }
});

test('a change to a shared part names every instance and file, and the assembly follows the saved part', async () => {
  const top = {
    kind: 'assembly',
    components: [
      { id: 'one', file: 'bar.plan.yaml' },
      { id: 'two', file: 'pair.yaml', at: [40, 0, 0] },
    ],
  };
  write(box.work, {
    'shared/bar.plan.yaml': BAR,
    'shared/pair.yaml': stacked('bar.plan.yaml'),
    'shared/top.yaml': top,
  });
  const { document } = ok(await chat.call('open_document', { file_path: 'shared/top.yaml' }));
  const [use] = ok(await chat.call('edit', { document: 'shared/bar.plan.yaml', parameters: { height: 25 } })).used_by;
  assert.deepEqual(
    [use.assembly.path, use.instances, use.through],
    [document.path, ['one', 'two/low', 'two/high'], [join(box.work, 'shared', 'pair.yaml')]],
  );
  ok(await chat.approved('save_document'));
  assert.match(chat.human.questions.at(-1), /changes 3 instances in "top"/);
  const followed = ok(await chat.call('mass_properties', { document: document.id }));
  close([followed.volume_mm3, followed.size_mm[1]], [3 * 5000, 50]);
  assert.match(followed.notes[0], /bar\.plan\.yaml\): one, two\/low, two\/high\. Moved: two\/high/);

  rmSync(join(box.work, 'shared', 'pair.yaml'));
  assert.equal((await chat.call('bill_of_materials', { document: document.id })).code, 'FILE_NOT_FOUND');
  assert.equal(ok(await chat.call('edit', { document: document.id, delete: ['two'] })).bodies, 1);
});

test('a nested replacement is kept by saving, and leaves the other instance and its file alone', async () => {
  const top =
    '# Two stacks.\nkind: assembly\ncomponents:\n  - { id: a, file: pair.yaml }\n  - { id: b, file: pair.yaml, at: [90, 0, 0] }\n';
  const tall = { ...BAR, parameters: { length: 20, height: 30 } };
  write(box.work, {
    'nest/bar.yaml': BAR,
    'nest/tall.yaml': tall,
    'nest/pair.yaml': stacked('bar.yaml'),
    'nest/top.plan.yaml': top,
  });
  const pair = text('nest/pair.yaml');
  const edited = ok(
    await chat.call('edit', { document: 'nest/top.plan.yaml', change: { 'b/low': { file: 'nest/tall.yaml' } } }),
  );
  assert.deepEqual([edited.affected.changed[0].instances, edited.affected.moved], [['b/low'], ['b/high']]);
  ok(await chat.approved('save_document'));
  ok(await chat.call('close_documents'));
  const places = await placesIn(chat, 'nest/top.plan.yaml');
  assert.deepEqual(
    [places['a/high'].at_mm, places['b/high'].at_mm, text('nest/pair.yaml')],
    [[0, 10, 0], [90, 30, 0], pair],
  );
  assert.match(text('nest/top.plan.yaml'), /# Two stacks[^]*file: tall\.yaml/);
});

test('a bill of materials is CSV that Excel reads as UTF-8, and in which no name is a formula', async () => {
  const names = ['=A1', '+1+1', '@SUM(1)', '-2', '法兰, "大"', 'x;=B2'];
  const parts = Object.fromEntries(
    names.map((name, index) => [`p${index}`, { ...BAR, name, properties: { '=Note': 'Größe\n2' } }]),
  );
  ok(
    await chat.call('build', {
      plan: { parts, components: [...Object.keys(parts), 'p0'].map((part, index) => ({ id: `c${index}`, part })) },
    }),
  );
  ok(await chat.approved('export', { output_path: 'bill.csv' }));
  assert.match(text('bill.csv'), /^\ufeffItem,.*\r\n[^]*,"x;=B2",/);
  const rows = parseCsv(text('bill.csv'), { bom: true, columns: true });
  assert.deepEqual(
    rows.map(({ Name }) => Name),
    ["'=A1", "'+1+1", "'@SUM(1)", "'-2", '法兰, "大"', 'x;=B2'],
  );
  assert.deepEqual(
    [rows[0].Quantity, rows[0]['Mass each (g)'], rows[0]['Mass (g)'], rows[0]["'=Note"]],
    ['2', '4', '8', 'Größe\n2'],
  );
});

test('mass and inertia take each part at its own density, wherever it is turned', async () => {
  const parts = { light: BAR, heavy: { ...BAR, material: { name: 'heavy', density_kg_m3: 6000 } } };
  const components = [
    { id: 'a', part: 'light' },
    { id: 'b', part: 'heavy', at: [50, -5, 0], rotate: { about: 'z', angle: 90 } },
  ];
  ok(await chat.call('build', { plan: { parts, components } }));
  const { mass_g, center_of_mass_mm, inertia } = ok(await chat.call('mass_properties', { inertia: true }));
  const [x, own] = [(4 * 10 + 12 * 45) / 16, (mass, a, b) => (mass * (a * a + b * b)) / 12];
  close([mass_g, ...center_of_mass_mm], [16, x, 5, 0]);
  const apart = 4 * (10 - x) ** 2 + 12 * (45 - x) ** 2;
  close(
    [inertia.tensor_g_mm2[0][0], inertia.tensor_g_mm2[1][1]],
    [own(4, 10, 10) + own(12, 20, 10), own(4, 20, 10) + own(12, 10, 10) + apart],
    1e-3,
  );
  ok(await chat.approved('export', { output_path: 'two.3mf' }));
  assert.deepEqual(
    read3mf(readFileSync(join(box.work, 'two.3mf'))).map(({ name }) => name),
    ['a', 'b'],
  );
  const mixed = ok(await chat.call('edit', { set: { parts: { light: { material: null } } } }));
  assert.deepEqual([mixed.mass_g, mixed.without_material], [null, ['light']]);
});

test('a STEP assembly keeps names in any script, and opens with names in a local code page', async () => {
  const parts = {
    a: { ...BAR, name: "法兰 'A', (é)", appearance: { color: '#102030' } },
    b: { ...BAR, name: 'SECOND', parameters: { length: 5, height: 10 } },
    c: { ...BAR, name: 'THIRD' },
  };
  const components = ['a', 'b', 'c', 'b'].map((part, index) => ({
    id: `件${index}`,
    part,
    at: [0, 0, 20 * index],
    rotate: { about: 'z', angle: 90 },
  }));
  const built = ok(await chat.call('build', { plan: { parts, components } }));
  ok(await chat.approved('export', { output_path: 'names.step' }));
  assert.deepEqual(quantities(await chat.call('bill_of_materials', { document: 'names.step' })), {
    "法兰 'A', (é)": 1,
    SECOND: 2,
    THIRD: 1,
  });
  assert.deepEqual(Object.keys(await placesIn(chat, 'names.step')), ['件0', '件1', '件2', '件3']);
  // Shift JIS ends 表 in the byte of a backslash; the other is 螺母 in GBK.
  const local = text('names.step').replaceAll('SECOND', '\x95\x5c').replaceAll('THIRD', '\xc2\xdd\xc4\xb8');
  write(box.work, { 'local.step': Buffer.from(local, 'latin1') });
  const opened = ok(await chat.call('open_document', { file_path: 'local.step' }));
  close(
    [opened.volume_mm3, ...opened.center_of_mass_mm, ...opened.size_mm],
    [5000, ...built.center_of_mass_mm, 10, 20, 70],
  );
  assert.match(opened.notes[0], /local code page/);
  assert.deepEqual(
    (await chat.call('bill_of_materials')).items.map(({ quantity }) => quantity),
    [1, 2, 1],
  );
  ok(await chat.approved('export', { output_path: 'again.step' }));
});

test('a packed assembly opens from its archive alone, suppressed and far-flung files included', async () => {
  ok(await chat.call('build', { plan: PINNED }));
  ok(await chat.approved('export', { output_path: 'bought/pinned.step' }));
  const top = {
    kind: 'assembly',
    components: [
      { id: 'pair', file: 'sub/pair.yaml' },
      { id: 'bought', file: join(box.work, 'bought', 'pinned.step'), at: [99, 0, 0] },
      { id: 'spare', file: '@spare.yaml', suppressed: true },
    ],
  };
  write(box.work, {
    'job/top.yaml': top,
    'job/@spare.yaml': BAR,
    'job/sub/pair.yaml': stacked('..\\..\\stock\\bar.yaml'),
    'stock/bar.yaml': BAR,
  });
  const document = 'job/top.yaml';
  const packed = ok(await chat.approved('pack_and_go', { document, output_path: 'job.tar.gz' }));
  const elsewhere = sandbox();
  await extract({ file: packed.file.path, cwd: elsewhere.work });
  const { assembly, files } = JSON.parse(readFileSync(join(elsewhere.work, 'manifest.json'), 'utf8'));
  assert.deepEqual(files.map(({ path }) => path).sort(), [
    '@spare.yaml',
    'external/bought/pinned.step',
    'external/stock/bar.yaml',
    'sub/pair.yaml',
    'top.yaml',
  ]);
  for (const { path, sha256 } of files)
    assert.equal(
      createHash('sha256')
        .update(readFileSync(join(elsewhere.work, path)))
        .digest('hex'),
      sha256,
    );
  close(
    ok(await elsewhere.cliCall('mass_properties', { document: assembly })).volume_mm3,
    4000 + 16000 + Math.PI * 25 * 20,
    1e-3,
  );

  assert.equal(ok(await chat.approved('pack_and_go', { document, output_dir: 'sent' })).total, 6);
  assert.equal((await chat.approved('pack_and_go', { document, output_dir: 'sent' })).code, 'FILE_EXISTS');
  assert.match(
    (await chat.approved('pack_and_go', { document, output_dir: 'job', overwrite: true })).message,
    /over the original/,
  );
  mkdirSync(join(box.work, 'empty'));
  rmSync(join(box.work, 'job', '@spare.yaml'));
  for (const to of [{ output_dir: 'empty' }, { output_path: 'none.tar' }])
    assert.equal((await chat.approved('pack_and_go', { document, ...to })).code, 'FILE_NOT_FOUND');
  assert.deepEqual([readdirSync(join(box.work, 'empty')), existsSync(join(box.work, 'none.tar'))], [[], false]);
});

test('a slider cannot jump a thin wall, and a linkage that locks says where', async () => {
  const slider = {
    parts: { bar: BAR },
    components: [
      { id: 'wall', part: 'bar', fixed: true, at: [613.3, 0, 0], parameters: { length: 0.5 } },
      { id: 'slide', part: 'bar', parameters: { length: 1 } },
    ],
    mates: [
      { id: 'stroke', type: 'distance', distance: 0, a: { plane: 'right' }, b: { component: 'slide', plane: 'right' } },
    ],
  };
  ok(await chat.call('build', { plan: slider }));
  close(ok(await chat.call('motion_check', { mate: 'stroke', to: 1000 })).collision.at, 612.3, 0.01);
  assert.equal(ok(await chat.call('motion_check', { mate: 'stroke', to: 1000, ignore: ['wall'] })).collision, null);
  assert.equal(ok(await chat.call('motion_check', { mate: 'stroke', from: 613, to: 0 })).collision.at, 613);
  assert.match((await chat.call('motion_check', { mate: 'strke', to: 1 })).message, /Did you mean "stroke"/);

  withExamples(box.work);
  ok(await chat.call('build', { plan_path: 'four-bar.yaml', parameters: { crank: 70, coupler: 60 } }));
  const { locks, reached } = ok(await chat.call('motion_check', { mate: 'crank_angle', to: 180, ignore: ['rocker'] }));
  assert.equal(locks, true);
  close(reached, (Math.acos((100 ** 2 + 70 ** 2 - 140 ** 2) / (2 * 100 * 70)) * 180) / Math.PI, 0.02);
});

test('a small dog on a large slide meets its stop', async () => {
  const block = (id, width, height, center) => ({
    id,
    type: 'extrude',
    on: 'front',
    depth: 100,
    profile: [{ shape: 'rectangle', width, height, center }],
  });
  const parts = {
    bed: { features: [block('bed', 500, 80, [200, -40]), block('stop', 3, 10, [148.5, 5])] },
    slide: { features: [block('slide', 100, 80, [0, 52]), block('dog', 3, 10, [1.5, 7])] },
  };
  const mates = [
    {
      id: 'travel',
      type: 'distance',
      distance: 0,
      a: { component: 'bed', plane: 'right' },
      b: { component: 'slide', plane: 'right' },
    },
  ];
  ok(
    await chat.call('build', { plan: { parts, components: ['bed', 'slide'].map((id) => ({ id, part: id })), mates } }),
  );
  for (const to of [300, 311, 450])
    close(ok(await chat.call('motion_check', { mate: 'travel', to })).collision.at, 147 - 3, 0.01);
});

test('what the mates leave free stays put: a pressed bush, a slide, and a linkage that loses its driving mate', async () => {
  const bush = {
    features: [
      {
        id: 'ring',
        type: 'extrude',
        on: 'top',
        depth: 10,
        profile: [10.02, 6].map((diameter) => ({ shape: 'circle', diameter })),
      },
    ],
  };
  const plan = {
    parts: { ...PINNED.parts, bush },
    components: [
      { id: 'plate', part: 'plate' },
      { id: 'bush', part: 'bush' },
      { id: 'pin', part: 'pin', parameters: { diameter: 5.9 } },
    ],
    mates: [
      { id: 'pressed', type: 'concentric', a: face('plate', { of: 'bore' }), b: face('bush', { radius: 5.01 }) },
      { id: 'runs', type: 'concentric', a: face('bush', { radius: 3 }), b: face('pin', { kind: 'cylinder' }) },
      {
        id: 'turn',
        type: 'angle',
        angle: 0,
        about: '+y',
        a: { component: 'plate', plane: 'front' },
        b: { component: 'pin', plane: 'front' },
      },
    ],
  };
  ok(await chat.call('build', { plan }));
  const { collision, rigid_overlaps } = ok(await chat.call('motion_check', { mate: 'turn', to: 360 }));
  assert.deepEqual([collision, rigid_overlaps], [null, [['plate', 'bush']]]);

  withExamples(box.work);
  ok(await chat.call('build', { plan_path: 'four-bar.yaml', parameters: { angle: 120 } }));
  assert.equal(ok(await chat.call('edit', { delete: ['crank_angle', 'rocker_seat'] })).affected, undefined);
  ok(await chat.call('edit', { parameters: { coupler: 125 } }));
  close((await placesIn(chat)).rocker.at_mm, [100, 0, 4]);
});

test('a STEP assembly that has lost a component or a place does not open', async () => {
  ok(await chat.call('build', { plan: PINNED }));
  ok(await chat.approved('export', { output_path: 'whole.step' }));
  write(box.work, {
    'childless.step': text('whole.step').replace(/(OCCURRENCE\(.*,)#\d+,\$\)/, '$1#999999,$$)'),
    'placeless.step': text('whole.step').replace(/#\d+=CONTEXT_DEPENDENT_SHAPE.*\n/, ''),
  });
  assert.match(
    (await chat.call('bill_of_materials', { document: 'childless.step' })).message,
    /a component that is not in it/,
  );
  assert.match((await chat.call('bill_of_materials', { document: 'placeless.step' })).message, /"plate".*missing/);
});

test('a part is saved in the plan file that it was opened from', async () => {
  write(box.work, { 'plain.yaml': BAR });
  ok(await chat.call('edit', { document: 'plain.yaml', parameters: { height: 7 } }));
  ok(await chat.approved('save_document'));
  assert.match(text('plain.yaml'), /height: 7/);
});
