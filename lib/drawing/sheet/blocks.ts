import type { BillItem } from '../../assembly/bill.ts';
import type { Vec2 } from '../../core/vector.ts';
import { moved } from '../../plan/contour.ts';
import { grown, line, middleOf, rectangle, type Bounds } from '../curves.ts';
import { projectionSymbol } from '../dimensions/symbols.ts';
import { wrapped } from '../fonts.ts';
import { heightOfLines, label, paragraph, stroke, type Figure, type Mark } from '../marks.ts';

/** In millimetres. ISO 7200 makes a title block this wide. */
const WIDTH = 180;
const ROW = 9;
const LIST_ROW = 6;
const NOTE_HEIGHT = 2.5;
const SMALLEST = 1.2;

export type TitleFields = Record<
  | 'title'
  | 'number'
  | 'revision'
  | 'material'
  | 'finish'
  | 'tolerance'
  | 'author'
  | 'company'
  | 'date'
  | 'mass'
  | 'scale'
  | 'size'
  | 'units',
  string
>;

/** Each field's heading, its left edge and width, and its lowest row and number of rows. */
const CELLS: [keyof TitleFields, string, number, number, number, number][] = [
  ['material', 'MATERIAL', 0, 50, 3, 1],
  ['finish', 'FINISH', 50, 50, 3, 1],
  ['mass', 'MASS', 100, 25, 3, 1],
  ['tolerance', 'GENERAL TOLERANCE', 125, 55, 3, 1],
  ['company', 'COMPANY', 0, 50, 2, 1],
  ['author', 'DRAWN BY', 0, 25, 1, 1],
  ['date', 'DATE', 25, 25, 1, 1],
  ['title', 'TITLE', 50, 130, 1, 2],
  ['scale', 'SCALE', 25, 25, 0, 1],
  ['units', 'UNITS', 50, 18, 0, 1],
  ['size', 'SIZE', 68, 17, 0, 1],
  ['number', 'DRAWING NUMBER', 85, 77, 0, 1],
  ['revision', 'REVISION', 162, 18, 0, 1],
];

/** As large as fits, on as many lines as that takes. What cannot fit runs over, for the layout check to find. */
function fitted(text: string, { min, max }: Bounds, largest: number): Mark[] {
  let [height, lines] = [largest, wrapped(text, (max[0] - min[0]) / largest)];
  while (height > SMALLEST && heightOfLines(lines.length, height) > max[1] - min[1])
    lines = wrapped(text, (max[0] - min[0]) / (height -= 0.1));
  return paragraph(lines, [min[0], (min[1] + max[1] + heightOfLines(lines.length, height)) / 2], [0, 1], height);
}

function titleBlock([left, bottom]: Vec2, fields: TitleFields, projection: 'first' | 'third'): Figure {
  const cells = CELLS.flatMap(([key, heading, x, width, row, rows]) => {
    const [min, max]: [Vec2, Vec2] = [
      [left + x, bottom + row * ROW],
      [left + x + width, bottom + (row + rows) * ROW],
    ];
    const inside = { min: moved(min, [1.5, 1], 1), max: moved(max, [1.5, 3.3], -1) };
    return [
      stroke('thin', rectangle({ min, max })),
      label(heading, [min[0] + 1, max[1] - 0.9], [0, 1], 1.5),
      ...fitted(fields[key], inside, rows > 1 ? 5 : 2.8),
    ];
  });
  const outline = stroke('visible', rectangle({ min: [left, bottom], max: [left + WIDTH, bottom + 4 * ROW] }));
  return {
    role: 'frame',
    name: 'the title block',
    marks: [...cells, outline, ...projectionSymbol(projection, [left + 12.5, bottom + ROW / 2])],
  };
}

/** It reads upwards from the title block, as ISO 7573 has it. */
function partsList([left, bottom]: Vec2, bill: BillItem[], first: number): Figure {
  const columns: [string, number, (item: BillItem, index: number) => string][] = [
    ['ITEM', 13, (_, index) => String(first + index + 1)],
    ['QTY', 13, ({ quantity }) => String(quantity)],
    [
      'NAME',
      72,
      ({ name, configuration, parameters = {} }) =>
        [name, configuration, ...Object.entries(parameters).map((entry) => entry.join('='))].filter(Boolean).join(', '),
    ],
    ['PART NUMBER', 40, ({ properties }) => properties?.PartNo ?? ''],
    ['MATERIAL', 42, ({ material }) => material ?? ''],
  ];
  const rows = [
    columns.map(([heading]) => heading),
    ...bill.map((item, index) => columns.map(([, , read]) => read(item, index))),
  ];
  const edges = [
    0,
    ...columns.map((_, last) => columns.slice(0, last + 1).reduce((sum, [, width]) => sum + width, 0)),
  ].map((x) => left + x);
  const [top, cell] = [
    bottom + rows.length * LIST_ROW,
    (row: number, column: number): Bounds => ({
      min: [edges[column]!, bottom + row * LIST_ROW],
      max: [edges[column + 1]!, bottom + (row + 1) * LIST_ROW],
    }),
  ];
  const rules = [
    ...edges.map((x) => line([x, bottom], [x, top])),
    ...[0, ...rows.map((_, row) => row + 1)].map((row) =>
      line([left, bottom + row * LIST_ROW], [left + WIDTH, bottom + row * LIST_ROW]),
    ),
  ];
  const texts = rows.flatMap((words, row) =>
    words.flatMap((text, column) => fitted(text.slice(0, 100), grown(cell(row, column), -1), NOTE_HEIGHT)),
  );
  return { role: 'frame', name: 'the parts list', marks: [...rules.map((curve) => stroke('thin', curve)), ...texts] };
}

function notesBlock([left, bottom]: Vec2, width: number, notes: string[]): Figure {
  const lines = ['NOTES', ...notes.flatMap((note, index) => wrapped(`${index + 1}. ${note}`, width / NOTE_HEIGHT))];
  return {
    role: 'frame',
    name: 'the notes',
    marks: paragraph(lines, [left, bottom + heightOfLines(lines.length, NOTE_HEIGHT)], [0, 1], NOTE_HEIGHT),
  };
}

export interface Furniture {
  fields: TitleFields;
  projection: 'first' | 'third';
  notes: string[];
  bill: BillItem[];
}

/** The title block, the parts list and the notes, along the bottom of the frame. A long list goes on to the left. */
export function blocksOf(frame: Bounds, { fields, projection, notes, bill }: Furniture): Figure[] {
  const blocks = [titleBlock([frame.max[0] - WIDTH, frame.min[1]], fields, projection)];
  let left = frame.max[0];
  for (let first = 0; first < bill.length;) {
    const bottom = frame.min[1] + (first === 0 ? 4 * ROW : 0);
    const rows = Math.floor((frame.max[1] - bottom) / LIST_ROW) - 1;
    blocks.push(partsList([(left -= WIDTH), bottom], bill.slice(first, first + rows), first));
    first += rows;
  }
  const room = Math.min(left, frame.max[0] - WIDTH) - frame.min[0] - 8;
  return notes.length > 0
    ? [...blocks, notesBlock(moved(frame.min, [4, 4], 1), Math.max(60, Math.min(room, WIDTH)), notes)]
    : blocks;
}

/** With the marks by which a print is centred. */
export function borderOf(frame: Bounds): Figure {
  const [[x, y], { min, max }] = [middleOf(frame), frame];
  const ticks = [
    line([x, min[1]], [x, min[1] - 5]),
    line([x, max[1]], [x, max[1] + 5]),
    line([min[0], y], [min[0] - 5, y]),
    line([max[0], y], [max[0] + 5, y]),
  ];
  return {
    role: 'frame',
    name: 'the frame',
    marks: [rectangle(frame), ...ticks].map((curve) => stroke('frame', curve)),
  };
}
