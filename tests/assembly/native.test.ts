import assert from 'node:assert/strict';
import { existsSync, readdirSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import { before, beforeEach, test } from 'node:test';
import { extract } from 'tar';
import { solidworksBox } from '../solidworks/harness.ts';
import { assemblyOf } from '../solidworks/stand-in/assembly/model.ts';
import { BAR, close, closeAll, face, ok, PINNED, placesIn, quantities, withExamples, write } from './parts.ts';

let box, chat, standIn;
before(async () => {
  box = await solidworksBox();
  standIn = box.windows.start({ language: 'german' });
  chat = await box.serve();
});
beforeEach(async () => {
  await closeAll(chat);
  assert.deepEqual(
    standIn.app.documents.map(({ title }) => title),
    [],
  );
});

const filesIn = (folder) => readdirSync(join(box.work, folder)).sort();

/** Saves a plan's assembly and opens it again, so that no plan describes it. */
async function reopened(folder, args = { plan: PINNED }) {
  ok(await chat.call('build', args));
  const file_path = `${folder}/top.sldasm`;
  ok(await chat.approved('save_document', { file_path }));
  ok(await chat.call('close_documents'));
  return ok(await chat.call('open_document', { file_path }));
}

test("a build writes none of the user's files, and saving names each part that it writes", async () => {
  ok(await chat.call('build', { plan: PINNED }));
  assert.deepEqual(filesIn('.'), []);
  write(box.work, { 'saved/pin.sldprt': 'somebody else' });
  const { file } = ok(await chat.approved('save_document', { file_path: 'saved/top.sldasm' }));
  assert.deepEqual(
    file.components.map(({ path }) => basename(path)),
    ['plate.sldprt', 'pin-2.sldprt'],
  );
  assert.match(chat.human.questions.at(-1), /top\.sldasm.*plate\.sldprt.*pin-2\.sldprt/);
  ok(await chat.call('edit', { parameters: { lift: 2, diameter: 8 } }));
  ok(await chat.approved('save_document'));
  ok(await chat.call('close_documents'));
  renameSync(join(box.home, 'components'), join(box.home, 'elsewhere'));
  const { volume_mm3, min_corner_mm } = ok(await chat.call('mass_properties', { document: 'saved/top.sldasm' }));
  close([volume_mm3, min_corner_mm[1]], [16000 - Math.PI * (250 - 480), -2], 1e-3);
});

test('an assembly that no plan describes has its mates measured, changed, driven and undone', async () => {
  withExamples(box.work);
  await reopened('linkage', { plan_path: 'four-bar.yaml' });
  const { mates, degrees_of_freedom } = ok(await chat.call('inspect'));
  assert.deepEqual([mates.filter(({ holds }) => holds).length, degrees_of_freedom], [8, 0]);
  const turned = ok(await chat.call('edit', { change: { crank_angle: { angle: 90 } } }));
  assert.deepEqual(turned.affected.moved, ['crank', 'coupler', 'rocker']);
  close((await placesIn(chat)).coupler.at_mm, [0, 35, 8]);
  assert.equal(ok(await chat.call('motion_check', { mate: 'crank_angle', to: 450 })).reached, 450);
  ok(await chat.call('undo'));
  close((await placesIn(chat)).coupler.at_mm, [17.5, 35 * Math.sin(Math.PI / 3), 8]);

  const refused = await chat.call('edit', { change: { crank: { at: [5, 5, 50] } }, rename: { ground: 'frame' } });
  assert.deepEqual([refused.code, refused.instance], ['MATE_CONFLICT', 'crank']);
  assert.deepEqual(Object.keys(await placesIn(chat)), ['ground', 'crank', 'coupler', 'rocker']);
});

test('a distance is read and set as SolidWorks shows it, without a sign', async () => {
  await reopened('signed', { plan: PINNED, parameters: { lift: -3 } });
  assert.equal(ok(await chat.call('inspect')).mates[1].value, 3);
  close(ok(await chat.call('edit', { change: { lift: { distance: 4 } } })).max_corner_mm[1], 4 + 30);
  assert.match((await chat.call('edit', { change: { lift: { distance: -4 } } })).message, /without a sign/);
});

test('SolidWorks parts are added in a configuration, replaced in place, suppressed and deleted', async () => {
  ok(await chat.call('build', { plan: { ...BAR, configurations: { tall: { parameters: { height: 25 } } } } }));
  ok(await chat.approved('save_document', { file_path: 'stock/bar.sldprt' }));
  ok(await chat.call('close_documents'));
  const { document } = await reopened('added');
  const plan = {
    components: [
      { id: 'foot', file: 'stock/bar.sldprt' },
      { id: 'spare', file: 'stock/bar.sldprt', configuration: 'tall', at: [50, 0, 0] },
    ],
    mates: [
      { id: 'stands', type: 'coincident', a: face('pin', '+y'), b: face('foot', { of: 'bar', facing: '-y' }) },
      { id: 'hangs', type: 'coincident', a: face('plate', '-y'), b: face('spare', '+y') },
    ],
  };
  const added = ok(await chat.call('build', { document: document.id, plan }));
  assert.deepEqual([added.affected.added, added.mates.hold, added.size_mm], [['foot', 'spare'], 4, [90, 25 + 35, 40]]);
  const bars = ok(await chat.call('bill_of_materials')).items.filter(({ name }) => name === 'bar');
  assert.deepEqual(
    bars.map(({ configuration, mass_g }) => [configuration, mass_g]),
    [
      ['Standard', 4],
      ['tall', 10],
    ],
  );

  write(box.work, { 'thin.yaml': { ...PINNED.parts.pin, parameters: { diameter: 6 } } });
  const replaced = ok(await chat.call('edit', { change: { pin: { file: 'thin.yaml' }, spare: { color: '#102030' } } }));
  assert.deepEqual(
    [replaced.affected.changed[0].instances, replaced.affected.moved, replaced.mates.hold],
    [['pin'], undefined, 4],
  );
  assert.equal(ok(await chat.call('edit', { suppress: ['foot'], with_dependents: true })).bodies, 3);
  assert.equal(ok(await chat.call('undo')).mates.hold, 4);
  assert.equal(ok(await chat.call('undo')).volume_mm3, added.volume_mm3);
  const removal = { delete: ['foot'], with_dependents: true };
  assert.equal((await chat.call('edit', removal)).code, 'CONFIRMATION_REQUIRED');
  assert.equal(ok(await chat.approved('edit', removal)).mates.total, 3);
});

test('a mate that SolidWorks does not solve is rolled back, with all that came with it', async () => {
  const built = ok(await chat.call('build', { plan: PINNED }));
  standIn.quirks.mateIgnored = true;
  const failed = await chat.call('edit', { parameters: { diameter: 8, lift: 1 } });
  const fresh = await chat.call('build', { plan: PINNED });
  standIn.quirks.mateIgnored = false;
  assert.deepEqual(
    [failed.code, failed.mate, failed.instances, fresh.code],
    ['MATE_FAILED', 'in', ['plate', 'pin'], 'MATE_FAILED'],
  );
  const { members, joints } = assemblyOf(standIn.app.active);
  assert.deepEqual(
    [...members, ...joints].map(({ reference, name, suppressed }) => [reference ?? name, suppressed]),
    ['plate', 'pin', 'in', 'lift'].map((id) => [id, false]),
  );
  const now = ok(await chat.call('mass_properties'));
  assert.deepEqual([now.document.revision, now.center_of_mass_mm], [1, built.center_of_mass_mm]);
  ok(await chat.call('edit', { parameters: { lift: 1 } }));
});

test('a change to a shared part names every instance and file, and a mate that it breaks', async () => {
  write(box.work, { 'pinned.yaml': PINNED });
  const components = [0, 1].map((index) => ({ id: `unit${index}`, file: 'pinned.yaml', at: [50 * index, 0, 0] }));
  const { document } = await reopened('shared', { plan: { components } });
  assert.deepEqual(filesIn('shared'), ['pin.sldprt', 'pinned.sldasm', 'plate.sldprt', 'top.sldasm']);
  assert.match((await chat.call('edit', { suppress: ['unit0/pin'] })).next, /"pin" with .*pinned\.sldasm/);
  const { used_by } = ok(await chat.call('edit', { document: 'shared/plate.sldprt', suppress: ['bore'] }));
  const top = used_by.find(({ assembly }) => assembly.id === document.id);
  assert.deepEqual(
    [top.instances, top.through.map((path) => basename(path)), top.rebuilt],
    [['unit0/plate', 'unit1/plate'], ['pinned.sldasm'], true],
  );
  const [{ id, file, components: joined, fault }] = top.unmet_mates;
  assert.deepEqual([id, basename(file), joined], ['unit0/in', 'pinned.sldasm', ['unit0/plate', 'unit0/pin']]);
  assert.match(fault, /face or edge .* is gone/);
  assert.match(
    (await chat.approved('pack_and_go', { document: document.id, output_path: 'early.tar' })).message,
    /plate.* has changes/,
  );
});

test("a part's new dimension moves what is mated to it", async () => {
  const mates = [{ id: 'on', type: 'coincident', a: face('low', '+y'), b: face('high', '-y') }];
  const { document } = await reopened('stack', {
    plan: { parts: { bar: BAR }, components: ['low', 'high'].map((id) => ({ id, part: 'bar' })), mates },
  });
  ok(await chat.call('edit', { document: 'stack/bar.sldprt', parameters: { height: 16 } }));
  close((await placesIn(chat, document.id)).high.at_mm, [0, 16, 0]);
});

test('a packed assembly opens alone; one with a part missing or outside the roots does not open at all', async () => {
  await reopened('whole');
  const { file } = ok(await chat.approved('pack_and_go', { output_path: 'whole.tar' }));
  ok(await chat.call('close_documents'));
  renameSync(join(box.work, 'whole', 'pin.sldprt'), join(box.work, 'pin.gone'));
  const missing = await chat.call('bill_of_materials', { document: 'whole/top.sldasm' });
  assert.deepEqual([missing.code, basename(missing.file)], ['FILE_NOT_FOUND', 'pin.sldprt']);
  await extract({ file: file.path, cwd: box.outside });
  const other = await box.serve({ cwd: box.outside });
  assert.deepEqual(quantities(ok(await other.call('bill_of_materials', { document: 'top.sldasm' }))), {
    plate: 1,
    pin: 1,
  });
  renameSync(join(box.outside, 'plate.sldprt'), join(box.outside, 'plate.gone'));
  assert.equal((await other.call('open_document', { file_path: 'top.sldasm' })).code, 'PATH_OUTSIDE_ALLOWED_ROOTS');
  assert.ok(existsSync(join(box.outside, 'manifest.json')));
});

test('lightweight and excluded components, and mates of other kinds, are read for what they are', async () => {
  await reopened('odd');
  const { members, joints } = assemblyOf(standIn.app.active);
  members[0].lightweight = members[1].excluded = joints[1].isLimit = true;
  assert.deepEqual(quantities(ok(await chat.call('bill_of_materials'))), { plate: 1 });
  assert.equal(ok(await chat.call('interference_check')).parts, 2);
  const { mates, degrees_of_freedom } = ok(await chat.call('inspect'));
  assert.deepEqual(
    [mates.map(({ type, holds }) => [type, holds]), degrees_of_freedom],
    [
      [
        ['concentric', true],
        ['limit distance', null],
      ],
      null,
    ],
  );
  assert.equal((await chat.call('motion_check', { mate: 'lift', to: 9 })).code, 'CAPABILITY_BLOCKED');
  assert.deepEqual(
    standIn.app.documents.filter(({ more }) => !more.hidden).map(({ title }) => title),
    ['top.sldasm'],
  );
});

test('a rotary motor gets a study of its own, which inspect lists; one that fails leaves none', async () => {
  ok(await chat.call('build', { plan: PINNED }));
  const motor = { component: 'pin', face: { kind: 'cylinder' }, rpm: -90, duration_s: 2 };
  assert.equal((await chat.call('add_motor', { ...motor, component: 'plate' })).code, 'MATE_CONFLICT');
  standIn.quirks.studyFails = true;
  assert.equal((await chat.call('add_motor', motor)).code, 'FEATURE_FAILED');
  standIn.quirks.studyFails = false;
  const { study } = ok(await chat.call('add_motor', motor));
  assert.deepEqual(study, {
    name: 'Motor study',
    type: 'animation',
    duration_s: 2,
    motors: [{ name: 'RotaryMotor1', type: 'rotary' }],
  });
  assert.deepEqual(ok(await chat.call('inspect')).motion_studies, [study]);
  const [{ rpm, reverse }] = assemblyOf(standIn.app.active).studies[0].motors;
  assert.deepEqual([rpm, reverse], [90, true]);
});
