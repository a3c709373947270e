import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { before, test } from 'node:test';
import { close, ok, PINNED } from '../assembly/parts.ts';
import { sandbox } from '../support/product.ts';
import { boxIn, drawn, ELL, FLANGE, FLANGE_VIEWS, linesIn, PLATE, textsIn } from './sheets.ts';

let box, chat;
before(async () => (chat = await (box = sandbox()).serve()));
const build = async (plan) => ok(await chat.call('build', { plan }));
const sheet = (plan = undefined) => drawn(chat, box.work, plan);
const has = (found, ...wanted) =>
  assert.deepEqual(
    wanted.filter((each) => !found.includes(each)),
    [],
    found.join(' | '),
  );
const statuses = ({ checks }) => checks.map(({ status }) => status[0]).join('');
const FRONT = { id: 'front', type: 'standard', from: 'front' };
const TOP = { id: 'top', type: 'standard', from: 'top' };

test('like holes share one callout, and a returned plan follows a change of parameters', async () => {
  await build(PLATE);
  const { svg, plan } = await sheet();
  has(textsIn(svg), '80', '50', '8', '10', '70', '40', '4× Ø6.6 THRU', 'CBORE Ø11 DEEP 3');
  assert.equal((await sheet(plan)).svg, svg);
  ok(await chat.call('edit', { parameters: { width: 94, bore: 5.5 } }));
  assert.equal(statuses(await chat.call('preview_drawing', { plan })), 'fnnnn');
  const texts = textsIn((await sheet({ ...plan, model_hash: undefined })).svg);
  has(texts, '94', '84', '4× Ø5.5 THRU');
  assert.ok(!texts.includes('80'));
});

test('first and third angle place the views oppositely', async () => {
  await build(ELL);
  const views = [FRONT, ...['top', 'right'].map((from) => ({ id: from, type: 'projected', parent: 'front', from }))];
  for (const [projection, sense] of [
    ['first', -1],
    ['third', 1],
  ]) {
    const { svg } = await sheet({ sheet: { projection, scale: '1:1' }, views });
    const [front, top, right] = views.map(({ id }) => boxIn(svg, id));
    close([...front.size, ...top.size, ...right.size], [60, 40, 60, 25, 25, 40], 0.01);
    assert.deepEqual([Math.sign(top.min[1] - front.min[1]), Math.sign(right.min[0] - front.min[0])], [sense, sense]);
    close([top.min[0], right.min[1]], front.min, 0.01);
    // The step is seen from the right and from above, 10 up and 12 along. From the other sides it would be hidden.
    assert.ok(linesIn(svg, 'right').some((ends) => ends.every(([, y]) => Math.abs(y - right.min[1] - 10) < 0.01)));
    assert.ok(linesIn(svg, 'top').some((ends) => ends.every(([x]) => Math.abs(x - top.min[0] - 12) < 0.01)));
  }
});

test('a turned part gets diameters, a bolt circle and a section that is hatched only where there is metal', async () => {
  await build(FLANGE);
  const { svg } = await sheet({ sheet: { scale: 1 } });
  has(textsIn(svg), 'Ø100', 'Ø50', 'Ø30 THRU', '6× Ø9 THRU', 'Ø76 B.C.', '6× 60°', '10', '30', 'SECTION A-A');
  const { min } = boxIn(svg, 'section1');
  const hatches = linesIn(svg, 'section1', 'hatch');
  assert.ok(hatches.length > 10);
  for (const [[a, b], [c, d]] of hatches) {
    const [radius, y] = [Math.abs((a + c) / 2 - min[0] - 50), (b + d) / 2 - min[1]];
    assert.ok(radius > 15 && Math.abs(radius - 38) > 4.5 && y < (radius < 25.01 ? 30 : 10), `${radius}, ${y}`);
  }
});

test('every kind of view, datum, tolerance and note is drawn', async () => {
  const { svg, sheet: made } = await sheet({
    sheet: { size: 'A2', scale: '1:1' },
    views: [
      ...FLANGE_VIEWS,
      { id: 'back', type: 'projected', parent: 'top', from: 'top' },
      { id: 'broken', type: 'broken_out', parent: 'back', around: [38, 5, 0], radius: 9, depth_to: [38, 5, 0] },
    ],
    datums: [{ view: 'half', label: 'A', on: { face: { facing: '-y' } } }],
    tolerances: [
      { view: 'top', type: 'position', tolerance: 0.2, diameter: true, datums: ['A'], on: { face: { radius: 15 } } },
    ],
    notes: ['Deburr', { view: 'half', text: 'Mask', on: { face: { facing: '+y', at: { y: 'max' } } } }],
  });
  assert.deepEqual(made.views, ['top', 'half', 'aligned', 'removed', 'detail', 'back']);
  has(textsIn(svg), 'A', 'Ø0.2', 'Mask', '1. Deburr', 'SECTION B-B');
  close(boxIn(svg, 'half', 'hatch').size[0], 35, 1);
  close(boxIn(svg, 'aligned').size, [30, 100], 0.01);
  // The chord of Ø100 at 38 from the middle, at twice its size.
  close(boxIn(svg, 'removed', 'hatch').size, [20, 4 * Math.sqrt(50 ** 2 - 38 ** 2)], 1.5);
  assert.ok(boxIn(svg, 'back', 'hatch').size[0] < 20);
});

test('the checks run in order, and those after a failure are not run', async () => {
  await build(PLATE);
  const cases = [
    [{ model_hash: 'x', views: 5 }, 'fnnnn', /has changed/],
    [{ sheet: { size: 'A9' } }, 'pfnnn', /A9/],
    [{ views: [{ id: 'a', type: 'projected', parent: 'nope', from: 'top' }] }, 'ppfnn', /nope/],
    [
      { views: [TOP, { id: 'a', type: 'section', parent: 'top', from: 'top', through: [[0, 0, 99]] }] },
      'ppfnn',
      /misses/,
    ],
    [{ views: [TOP], dimensions: [] }, 'pppfn', /overall size/],
    [{ sheet: { size: 'a4', scale: '5:1' } }, 'ppppf', /frame/],
  ];
  for (const [plan, wanted, cause] of cases) {
    const result = ok(await chat.call('preview_drawing', { plan }));
    assert.deepEqual([result.passed, statuses(result)], [false, wanted]);
    assert.match(JSON.stringify(result.checks), cause);
  }
});

test('a drafted counterbore is not called a plain one, and inches are drawn to ANSI', async () => {
  const points = [
    [0.1, 0],
    [1, 0],
    [1, 1],
    [0.6, 1],
    [0.5, 0.25],
    [0.1, 0.25],
  ];
  await build({
    units: 'in',
    features: [{ id: 'cup', type: 'revolve', on: 'front', axis: 'y', profile: [{ shape: 'path', points }] }],
  });
  const { svg, sheet: made } = await sheet();
  assert.deepEqual([made.standard, made.projection, made.units], ['ansi', 'third', 'in']);
  has(
    textsIn(svg),
    'Ø2.000',
    'CBORE Ø1.200 DEEP .750',
    `CBORE TAPER ${((Math.atan(0.1 / 0.75) * 360) / Math.PI).toFixed(1)}° INCL`,
  );
});

test('an assembly gets a parts list and a balloon for each row, and no flat pattern', async () => {
  await build({ ...PINNED, parameters: { diameter: 10, lift: 0 } });
  const { svg } = await sheet();
  has(textsIn(svg), 'plate', 'pin', '40', '30');
  const balloons = svg.split('<g ').filter((group) => group.startsWith('class="annotation"'));
  assert.deepEqual(balloons.flatMap(textsIn).sort(), ['1', '2']);
  const blocked = await chat.call('preview_drawing', { plan: { views: [{ id: 'flat', type: 'flat_pattern' }] } });
  assert.equal(blocked.code, 'CAPABILITY_BLOCKED');
});

test('seeded stepped blocks with holes pass the checks and carry their sizes', async () => {
  let seed = 7;
  const pick = (low, high) => low + ((seed = (seed * 48271) % 2147483647) % (high - low));
  for (let round = 0; round < 5; round++) {
    const [length, height, depth, step, bore] = [pick(60, 300), pick(30, 90), pick(20, 70), pick(10, 25), pick(3, 9)];
    const points = [
      [0, 0],
      [length, 0],
      [length, step],
      [20, step],
      [20, height],
      [0, height],
    ];
    const at = [
      [pick(30, 40), -10],
      [length - 10, -10],
    ];
    await build({
      features: [
        { id: 'body', type: 'extrude', on: 'front', depth, profile: [{ shape: 'path', points }] },
        { id: 'holes', type: 'hole', on: 'top', diameter: bore, at },
      ],
    });
    has(textsIn((await sheet()).svg), ...[length, height, depth, step].map(String), `2× Ø${bore} THRU`);
  }
});

const turned = (points) => ({
  id: 'body',
  type: 'revolve',
  on: 'front',
  axis: 'x',
  profile: [{ shape: 'path', points }],
});

test('each journal has only its own fit, and moving one changes the hash', async () => {
  const shaft = (left, right) => ({
    features: [
      turned([
        [0, 0],
        [0, 10],
        [25, 10],
        [25, 15],
        [55, 15],
        [55, 10],
        [90, 10],
        [90, 0],
      ]),
      ...[
        [10, left],
        [80, right],
      ].map(([x, fit]) => ({
        id: `at${x}`,
        type: 'fit',
        fit,
        face: { radius: 10, kind: 'cylinder', near: [x, 10, 0] },
      })),
    ],
  });
  await build(shaft('k6', 'f7'));
  const { dimensions, plan } = await sheet();
  has(dimensions, 'Ø20 k6 (+0.015/+0.002)', 'Ø20 f7 (-0.02/-0.041)');
  await build(shaft('f7', 'k6'));
  assert.equal(statuses(await chat.call('preview_drawing', { plan })), 'fnnnn');
});

test('a thread is called out from the face where it starts, and from the rim of its hole', async () => {
  const block = {
    id: 'block',
    type: 'extrude',
    on: 'top',
    depth: 30,
    profile: [{ shape: 'rectangle', width: 60, height: 30 }],
  };
  const tapped = (id, on, x, depth, more = {}) => ({
    id,
    type: 'hole',
    on,
    at: [[x, 0]],
    thread: { size: 'M8', depth },
    ...more,
  });
  await build({
    features: [
      block,
      tapped('below', { face: { facing: '-y' } }, -15, 10),
      tapped('above', { plane: 'top', offset: 32 }, 15, 14, { direction: 'reverse' }),
    ],
  });
  const { read } = JSON.parse(readFileSync(`${(await sheet()).paths.svg}.verification.json`, 'utf8'));
  const viewOf = (text) => read.dimensions.find((each) => each.text === `Ø6.8 THRU, M8x1.25 ${text}`)?.view;
  assert.deepEqual([viewOf('DEEP 10'), viewOf('DEEP 12')], ['bottom', 'top']);
});

test('a keyed shaft has its shoulders, both threads of a stud are named, and a taper has a diameter', async () => {
  const key = {
    id: 'key',
    type: 'extrude',
    on: { plane: 'top', offset: 6.5 },
    operation: 'cut',
    depth: 10,
    profile: [{ shape: 'slot', from: [75, 0], to: [100, 0], width: 6 }],
  };
  await build({
    features: [
      turned([
        [0, 0],
        [0, 8],
        [25, 8],
        [25, 15],
        [55, 15],
        [55, 10],
        [110, 10],
        [110, 0],
      ]),
      key,
    ],
  });
  has((await sheet()).dimensions, '25', '55', '75', '100', '110');
  const thread = (id, size, length, from) => ({ id, type: 'thread', face: { radius: 6 }, size, length, from });
  await build({
    features: [
      turned([
        [0, 0],
        [0, 6],
        [80, 6],
        [80, 0],
      ]),
      thread('a', 'M12', 15, '-x'),
      thread('b', 'M12x1.25', 30, '+x'),
    ],
  });
  assert.match((await sheet()).dimensions.join(), /M12x1.75 × 15 AND M12x1.25 × 30/);
  await build({
    features: [
      turned([
        [0, 0],
        [0, 40],
        [10, 40],
        [10, 25],
        [35, 20],
        [35, 0],
      ]),
    ],
  });
  has((await sheet()).dimensions, 'Ø80', 'Ø40', '11.31°');
});
