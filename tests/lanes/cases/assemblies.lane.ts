import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join, parse } from 'node:path';
import { test } from 'node:test';
import { close, closeAll, ok, quantities } from '../../assembly/parts.ts';
import { solidworksBox } from '../../solidworks/harness.ts';
import { sandbox } from '../../support/product.ts';
import { ROOT } from '../support.ts';

const CAD = join(ROOT, '..', 'shared', 'cases', 'cad');
const STATED = JSON.parse(readFileSync(join(CAD, 'expected.json'), 'utf8'));

async function chatIn(box) {
  for (const { file } of STATED) copyFileSync(join(CAD, file), join(box.work, file));
  box.windows?.start();
  return box.serve();
}

for (const [backend, open] of Object.entries({ embedded: sandbox, solidworks: solidworksBox })) {
  test(`${backend}: public STEP assemblies give their stated bills and volumes, also after export`, async () => {
    const [chat, witness] = [await chatIn(await open()), await chatIn(sandbox())];
    for (const { file, bill_of_materials: bill, volume_mm3: stated } of STATED.filter(
      (each) => each.bill_of_materials,
    )) {
      // OpenCascade's own reader places the solids of this one, so it is a second opinion on every placement.
      const whole = ok(await witness.call('preview', { plan: { features: [{ id: 'all', type: 'import', file }] } }));
      const volume = stated ?? whole.volume_mm3;
      for (const file_path of [file, `again-${file}`]) {
        const opened = ok(await chat.call('open_document', { file_path }));
        close(opened.volume_mm3, volume, 1e-4 * volume);
        for (const key of ['center_of_mass_mm', 'min_corner_mm', 'max_corner_mm'])
          close(opened[key], whole[key], 0.005);
        // A lone part is exported under the name of its document, which is that of its file.
        const named = opened.document.type === 'part' && file_path !== file ? { [parse(file).name]: 1 } : bill;
        assert.deepEqual(quantities(ok(await chat.call('bill_of_materials'))), named, file_path);
        if (file_path === file) ok(await chat.approved('export', { output_path: `again-${file}` }));
        await closeAll(chat);
      }
    }
  });
}

test('a STEP assembly is packed with its sibling files, and does not open without one', async () => {
  const box = sandbox();
  const chat = await chatIn(box);
  const { files } = ok(await chat.approved('pack_and_go', { document: 'foot_asm.stp', output_dir: 'sent' }));
  assert.deepEqual(files.sort(), ['foot_asm.stp', 'foot_back_prt.stp', 'foot_front_prt.stp', 'manifest.json']);
  ok(await chat.call('open_document', { file_path: 'sent/foot_asm.stp' }));
  rmSync(join(box.work, 'sent', 'foot_back_prt.stp'));
  assert.match((await chat.call('bill_of_materials')).message, /foot_back_prt\.stp is not beside it/);
});

test('the parts of as1 touch and do not overlap', async () => {
  const { interferences, minimum_clearance } = ok(
    await (await chatIn(sandbox())).call('interference_check', { document: 'as1-oc-214.stp' }),
  );
  assert.deepEqual([interferences, minimum_clearance.distance_mm], [[], 0]);
});
