import assert from 'node:assert/strict';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { ok } from '../../assembly/parts.ts';
import { REPOSITORY, sandbox } from '../../support/product.ts';

const CASES = join(REPOSITORY, '..', 'shared', 'cases');
const plansIn = (folder) =>
  readdirSync(join(CASES, folder))
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => join(folder, name));

let box, chat;
before(async () => {
  chat = await (box = sandbox()).serve();
  cpSync(CASES, box.work, { recursive: true });
});

for (const document of [...plansIn('plans'), ...plansIn('published'), 'cad/featuretype.STEP']) {
  test(`the automatic sheet of ${document} passes its checks, reads back and verifies`, async () => {
    const output_paths = ['pdf', 'svg', 'dxf'].map((extension) => `${document}.${extension}`);
    assert.equal(ok(await chat.approved('create_drawing', { document, output_paths })).files.length, 6);
    assert.equal((await chat.call('verify_drawing', { file_path: output_paths[0] })).verified, true);
  });
}
