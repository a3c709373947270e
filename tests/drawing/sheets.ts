import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ok } from '../assembly/parts.ts';

/** 80 by 50 and 8 thick, with four counterbored holes 10 from its edges. */
export const PLATE = {
  name: 'plate',
  parameters: { width: 80, bore: 6.6 },
  features: [
    { id: 'base', type: 'extrude', on: 'top', depth: 8, profile: [{ shape: 'rectangle', width: 'width', height: 50 }] },
    {
      id: 'bolts',
      type: 'hole',
      on: { face: { facing: '+y' } },
      diameter: 'bore',
      counterbore: { diameter: 11, depth: 3 },
      at: [-15, 15].flatMap((v) => [
        ['width / 2 - 10', v],
        ['10 - width / 2', v],
      ]),
    },
  ],
};

/** Ø100 by 10 with a hub of Ø50 to 30, a bore of 30, and six Ø9 on a circle of 76. */
export const FLANGE = {
  name: 'flange',
  features: [
    {
      id: 'body',
      type: 'revolve',
      on: 'front',
      axis: 'y',
      profile: [
        {
          shape: 'path',
          points: [
            [15, 0],
            [50, 0],
            [50, 10],
            [25, 10],
            [25, 30],
            [15, 30],
          ],
        },
      ],
    },
    { id: 'bolt', type: 'hole', on: 'top', at: [[38, 0]], diameter: 9 },
    { id: 'ring', type: 'circular_pattern', features: ['bolt'], axis: 'y', count: 6 },
  ],
};

const cut = (style, from, more = {}) => ({ id: style, type: 'section', style, parent: 'top', from, ...more });

export const FLANGE_VIEWS = [
  { id: 'top', type: 'standard', from: 'top' },
  cut('half', 'bottom'),
  cut('aligned', 'right', {
    through: [
      [0, 0, 45],
      [0, 0, 0],
      [19, 0, -32.909],
    ],
  }),
  cut('removed', 'left', { through: [[38, 0, 0]], scale: '2:1' }),
  { id: 'detail', type: 'detail', parent: 'half', around: [22, 27, 0], radius: 8 },
];

/** An L, 60 long and 40 high, whose upright is on the left. It is 25 deep. */
export const ELL = {
  name: 'ell',
  features: [
    {
      id: 'ell',
      type: 'extrude',
      on: 'front',
      depth: 25,
      profile: [
        {
          shape: 'path',
          points: [
            [0, 0],
            [60, 0],
            [60, 10],
            [12, 10],
            [12, 40],
            [0, 40],
          ],
        },
      ],
    },
  ],
};

let made = 0;

/** Draws the current document, and gives the result with each file's path and the SVG's text. */
export async function drawn(chat, folder, plan = undefined, extensions = ['svg']) {
  const name = `sheet${++made}`;
  const paths = Object.fromEntries(extensions.map((each) => [each, join(folder, `${name}.${each}`)]));
  const result = ok(await chat.approved('create_drawing', { plan, output_paths: Object.values(paths) }));
  return { ...result, paths, svg: paths.svg && readFileSync(paths.svg, 'utf8') };
}

export const textsIn = (svg) =>
  Array.from(svg.matchAll(/<text [^>]*>([^<]*)</g), ([, text]) =>
    text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  );

/** The straight lines of one kind in a view, with y up. */
export function linesIn(svg, view, pen = 'visible') {
  const group = svg
    .split('<g class="view"')
    .find((each) => each.startsWith(` data-view="${view}"`))
    .split('</g>')[0];
  const paths = group.matchAll(new RegExp(`class="${pen}" d="M(\\S+) ([-\\d.]+) ?L(\\S+) ([-\\d.]+)"`, 'g'));
  return Array.from(paths, ([, a, b, c, d]) => [
    [Number(a), -b],
    [Number(c), -d],
  ]);
}

export function boxIn(svg, view, pen = 'visible') {
  const points = linesIn(svg, view, pen).flat();
  const [min, max] = [Math.min, Math.max].map((pick) => [0, 1].map((axis) => pick(...points.map((at) => at[axis]))));
  return { min, max, size: [max[0] - min[0], max[1] - min[1]] };
}
