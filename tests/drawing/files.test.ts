import assert from 'node:assert/strict';
import { appendFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import DxfParser from 'dxf-parser';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { close, ok, write } from '../assembly/parts.ts';
import { REPOSITORY, sandbox } from '../support/product.ts';
import { drawn, FLANGE, PLATE, textsIn } from './sheets.ts';

const TITLE = '法兰 <&> 50%%d';
let box, chat;
before(async () => {
  chat = await (box = sandbox()).serve();
  ok(await chat.call('build', { plan: PLATE }));
});

test('other readers find real text in each file, and units and dimensions in the DXF', async () => {
  const { paths, svg } = await drawn(chat, box.work, { sheet: { size: 'A4' }, title: { title: TITLE } }, [
    'svg',
    'pdf',
    'dxf',
  ]);
  assert.ok(textsIn(svg).includes(TITLE) && !svg.includes('<&>'));

  const page = await (await getDocument({ data: new Uint8Array(readFileSync(paths.pdf)) }).promise).getPage(1);
  close(
    page.view.map((points) => (points * 25.4) / 72),
    [0, 0, 297, 210],
    0.01,
  );
  const text = (await page.getTextContent()).items
    .map(({ str }) => str)
    .join('')
    .replaceAll(' ', '');
  for (const each of [TITLE, '4× Ø6.6 THRU']) assert.ok(text.includes(each.replaceAll(' ', '')), text);

  const dxf = new DxfParser().parseSync(readFileSync(paths.dxf, 'utf8'));
  assert.equal(dxf.header.$INSUNITS, 4);
  const dimensions = dxf.entities.filter(({ type }) => type === 'DIMENSION');
  for (const value of [80, 50, 8, 6.6]) {
    const { block } = dimensions.find(({ actualMeasurement }) => Math.abs(actualMeasurement - value) < 1e-6);
    assert.ok(dxf.blocks[block].entities.some((each) => each.text?.includes(String(value))));
  }
});

test('a changed drawing, a changed model and a lost record each fail verification', async () => {
  const { paths } = await drawn(chat, box.work, undefined, ['svg', 'pdf']);
  const verify = (file_path) => chat.call('verify_drawing', { file_path });
  const { read } = JSON.parse(readFileSync(`${paths.pdf}.verification.json`, 'utf8'));
  assert.ok(read.dimensions.some(({ value }) => value === 80));
  assert.equal((await verify(paths.pdf)).verified, true);
  appendFileSync(paths.svg, ' ');
  assert.equal((await verify(paths.svg)).changed, 'drawing');
  ok(await chat.call('edit', { parameters: { bore: 6.61 } }));
  assert.equal((await verify(paths.pdf)).changed, 'model');
  ok(await chat.call('undo'));
  assert.equal((await verify(paths.pdf)).verified, true);
  rmSync(`${paths.pdf}.verification.json`);
  assert.equal((await verify(paths.pdf)).code, 'VERIFICATION_FAILED');
});

test('a failed check, or a failure after the first file, leaves no file', async () => {
  const folder = join(box.work, 'none');
  const plan = { sheet: { size: 'A4', scale: '5:1' } };
  assert.equal(
    (await chat.approved('create_drawing', { plan, output_paths: [join(folder, 'a.pdf')] })).code,
    'DRAWING_CHECK_FAILED',
  );
  assert.ok(!existsSync(folder));
  mkdirSync(folder);
  // The first file is then in the way of the second's folder.
  const output_paths = [join(folder, 'a.pdf'), join(folder, 'a.pdf', 'b.svg')];
  assert.equal((await chat.confirm('create_drawing', { output_paths })).status, 'granted');
  assert.equal((await chat.call('create_drawing', { output_paths })).code, 'FILE_ERROR');
  assert.deepEqual(readdirSync(folder), []);
});

test('run draws a part, lays sheet metal flat, and takes the plan of a drawing', async () => {
  const run = async (...args) => ok(JSON.parse((await box.cli(['run', ...args, '--json'])).stdout));
  const layers = (name) =>
    new Set(new DxfParser().parseSync(readFileSync(join(box.work, name), 'utf8')).entities.map(({ layer }) => layer));
  cpSync(join(REPOSITORY, 'examples'), box.work, { recursive: true });
  write(box.work, { 'plate.yaml': PLATE });
  await run('plate.yaml', '--export', 'plate.dxf');
  await run('sheet-bracket.yaml', '--export', 'blank.dxf');
  assert.ok(layers('plate.dxf').has('DIMENSIONS') && layers('blank.dxf').has('CUT'));
  write(box.work, { 'plate.yaml': { ...PLATE, parameters: { width: 81, bore: 6.6 } } });
  assert.equal((await box.cliCall('verify_drawing', { file_path: 'plate.dxf' })).changed, 'model');
  for (const header of [{ kind: 'DRAWING' }, {}]) {
    write(box.work, { 'typed.yaml': { ...header, model: 'plate.yaml' } });
    assert.equal((await run('typed.yaml', '--export', 'typed.svg', '--overwrite')).drawing.units, 'mm');
  }
  // Its isometric view has arcs that are shorter than the precision of the file.
  await run('bracket.yaml', '--export', 'bracket.pdf');
  await run('drawings/shaft.yaml', '--export', 'shaft.svg');
  assert.ok(textsIn(readFileSync(join(box.work, 'shaft.svg'), 'utf8')).includes('Drive shaft'));
});

test("the help's example is drawn from the file that it names", async () => {
  write(box.work, { 'flange.yaml': FLANGE });
  const [, plan] = /```yaml\n(.*?)```/s.exec((await chat.call('help', { topic: 'drawings' })).text);
  const texts = textsIn((await drawn(chat, box.work, plan)).svg);
  for (const each of ['F-100', 'Ø100', '1. Break sharp edges.']) assert.ok(texts.includes(each), each);
});
