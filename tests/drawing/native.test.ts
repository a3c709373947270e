import assert from 'node:assert/strict';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { close, ok, PINNED } from '../assembly/parts.ts';
import { solidworksBox } from '../solidworks/harness.ts';
import { readSaved } from '../solidworks/stand-in/model/files.ts';
import { REPOSITORY, sandbox } from '../support/product.ts';
import { drawn, FLANGE, FLANGE_VIEWS, PLATE, textsIn } from './sheets.ts';

for (const [language, contrary, projection] of [
  ['chinese', false, 'first'],
  ['german', true, 'third'],
]) {
  describe(`SolidWorks in ${language}, ${projection} angle`, () => {
    let box, chat, standIn;
    before(async () => {
      box = await solidworksBox();
      standIn = box.windows.start({ language, contrary });
      chat = await box.serve();
    });
    async function saved(plan, file_path) {
      ok(await chat.call('build', { plan }));
      ok(await chat.approved('save_document', { file_path }));
    }
    const sheet = (plan = {}, ends = ['slddrw']) =>
      drawn(chat, box.work, { ...plan, sheet: { ...plan.sheet, projection } }, ends);
    const read = async ({ paths }) => ok(await chat.call('read_drawing', { file_path: paths.slddrw })).sheets[0];
    const valuesOf = ({ views }) =>
      views.flatMap(({ dimensions }) => dimensions.map(({ value }) => value)).sort((a, b) => a - b);

    test('an unsaved part gets a sheet from the kernel, but no native one', async () => {
      ok(await chat.call('build', { plan: PLATE }));
      assert.ok(textsIn((await sheet({}, ['svg'])).svg).includes('4× Ø6.6 THRU'));
      assert.match((await chat.approved('create_drawing', { output_paths: ['a.slddrw'] })).next, /Save it/);
    });

    test('a plate has its views, attached dimensions and text, and SolidWorks is left as it was', async () => {
      await saved(PLATE, 'plate.sldprt');
      const stateOf = ({ documents, active, toggles }) => [documents.length, active.title, active.dirty, [...toggles]];
      const before = stateOf(standIn.app);
      const made = await sheet({ title: { title: '板 <B> $PRP:"x"' } }, ['slddrw', 'dwg', 'pdf', 'dxf']);
      const found = await read(made);
      assert.deepEqual(stateOf(standIn.app), before);
      assert.deepEqual([found.projection, made.unattached, made.files.length], [projection, [], 8]);
      close(valuesOf(found), [6.6, 8, 10, 10, 40, 50, 70, 80]);
      assert.ok(found.notes.includes('板 ＜B> ＄PRP:"x"'));
      assert.ok(
        readSaved(made.paths.slddrw).content.more.drawing.views.every(({ dimensions }) =>
          dimensions.every(({ isAttached }) => isAttached),
        ),
      );
      assert.equal((await chat.call('verify_drawing', { file_path: made.paths.slddrw })).verified, true);
      appendFileSync(made.paths.dwg, '!');
      assert.equal((await chat.call('verify_drawing', { file_path: made.paths.dwg })).changed, 'drawing');
    });

    test('a wrong figure, a missing export or a view that cannot be made leaves no file and no document', async () => {
      const open = standIn.app.documents.length;
      const broken = {
        id: 'cut',
        type: 'broken_out',
        parent: 'front',
        around: [30, 4, 15],
        radius: 8,
        depth_to: [30, 4, 15],
      };
      const views = [...['front', 'top'].map((from) => ({ id: from, type: 'standard', from })), broken];
      for (const [quirks, plan, code] of [
        [{ dimensionsOff: true }, undefined, 'EXPORT_FAILED'],
        [{ export: 'nothing' }, undefined, 'EXPORT_FAILED'],
        [{}, { views }, 'CAPABILITY_BLOCKED'],
      ]) {
        Object.assign(standIn.quirks, quirks);
        assert.equal(
          (await chat.approved('create_drawing', { plan, output_paths: ['no/a.slddrw', 'no/a.pdf'] })).code,
          code,
        );
        for (const key of Object.keys(quirks)) delete standIn.quirks[key];
        assert.deepEqual([existsSync(join(box.work, 'no')), standIn.app.documents.length], [false, open]);
      }
    });

    test('sections, details and auxiliary views look the way that the plan says', async () => {
      await saved(FLANGE, 'flange.sldprt');
      const made = await sheet({ views: FLANGE_VIEWS });
      const found = await read(made);
      assert.deepEqual(
        found.views.map(({ type }) => type),
        ['standard', 'section', 'section', 'section', 'detail'],
      );
      for (const value of [9, 30, 50, 76, 100]) assert.ok(valuesOf(found).includes(value), `${value}`);
      // No edge lies on the bolt circle, so the sheet itself says that its figure is fixed.
      assert.ok(
        made.unattached.some((each) => each.startsWith('Ø76')) && found.notes.some((note) => note.includes('marked *')),
      );

      await saved(readFileSync(join(REPOSITORY, 'examples', 'angled-nozzle.yaml'), 'utf8'), 'nozzle.sldprt');
      assert.ok((await read(await sheet())).views.some(({ type }) => type === 'auxiliary'));
    });

    test('an assembly has its sizes and its parts list', async () => {
      await saved({ ...PINNED, parameters: { diameter: 10, lift: 0 } }, 'pinned.sldasm');
      const found = await read(await sheet());
      close(valuesOf(found), [30, 40, 40]);
      assert.ok(found.notes.includes('QTY'));
    });
  });
}

test('the embedded backend says that it can neither write nor read a .slddrw', async () => {
  const chat = await sandbox().serve();
  ok(await chat.call('build', { plan: PLATE }));
  assert.equal((await chat.approved('create_drawing', { output_paths: ['a.slddrw'] })).code, 'CAPABILITY_BLOCKED');
  assert.equal((await chat.call('read_drawing', { file_path: 'a.slddrw' })).code, 'CAPABILITY_BLOCKED');
});
