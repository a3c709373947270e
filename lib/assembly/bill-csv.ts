import { stringify } from 'csv-stringify/sync';
import type { BillItem } from './bill.ts';

const figure = (value: number | null): number | null => value && Number(value.toPrecision(7));

/** UTF-8 with the mark by which Excel knows it. Text that would start a formula is led by an apostrophe. */
export function billAsCsv(items: BillItem[]): Uint8Array {
  const properties = [...new Set(items.flatMap((item) => Object.keys(item.properties ?? {})))];
  const columns: [heading: string, read: (item: BillItem, index: number) => unknown, always?: true][] = [
    ['Item', (_, index) => index + 1, true],
    ['Level', ({ level }) => level],
    ['Name', ({ name }) => name, true],
    ['Quantity', ({ quantity }) => quantity, true],
    ['Configuration', ({ configuration }) => configuration],
    [
      'Parameters',
      ({ parameters }) =>
        parameters &&
        Object.entries(parameters)
          .map((entry) => entry.join(' = '))
          .join('; '),
    ],
    ['Material', ({ material }) => material, true],
    ['Mass each (g)', ({ mass_g }) => figure(mass_g), true],
    ['Mass (g)', ({ mass_g, quantity }) => figure(mass_g && mass_g * quantity), true],
    ...properties.map((name): (typeof columns)[number] => [
      name,
      (item) => new Map(Object.entries(item.properties ?? {})).get(name),
    ]),
    ['File', ({ file }) => file?.split(/[\\/]/).at(-1)],
  ];
  const used = columns.filter(
    ([, read, always]) => always || items.some((item, index) => read(item, index) !== undefined),
  );
  const rows = [
    used.map(([heading]) => heading),
    ...items.map((item, index) => used.map(([, read]) => read(item, index))),
  ];
  // Where Excel splits at semicolons, an unquoted one would start a new cell, which could be a formula.
  return Buffer.from(
    stringify(rows, { bom: true, escape_formulas: true, record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ }),
  );
}
