import { Failure } from '../../core/failure.ts';
import { grown, isInside } from '../curves.ts';
import { textsOf } from '../marks.ts';
import type { Sheet } from '../sheet/compose.ts';
import type { SheetFormat } from './format.ts';

const FORMATS = {
  pdf: async () => (await import('./pdf.ts')).PDF,
  svg: async () => (await import('./svg.ts')).SVG,
  dxf: async () => (await import('./dxf.ts')).DXF,
} satisfies Record<string, () => Promise<SheetFormat>>;

export type SheetFormatName = keyof typeof FORMATS;

/** What was found in a file's own bytes. */
export interface ReadBack {
  /** How many lines start within each view. */
  views: Record<string, number>;
  /** `value` is in millimetres or degrees. */
  dimensions: { view?: string; text: string; value?: number }[];
}

export interface SheetFile {
  bytes: Uint8Array;
  read: ReadBack;
}

/** The sheet as a file, which is read again. It fails unless every line and every text is there. */
export async function fileOf(sheet: Sheet, name: SheetFormatName): Promise<SheetFile> {
  const format = await FORMATS[name]();
  const bytes = await format.encode(sheet);
  const { strokes, texts } = format.decode(Buffer.from(bytes));
  const marks = sheet.figures.flatMap((figure) => figure.marks);
  const views = sheet.placed.map(({ view, box }) => {
    const area = grown(box, 0.1);
    return [view.id, strokes.filter((at) => isInside({ min: at, max: at }, area)).length] as const;
  });
  const lost = [
    ...textsOf(marks).flatMap(({ text }, index) => (text === texts[index] ? [] : `the text "${text}"`)),
    ...views.flatMap(([id, lines]) => (lines > 0 ? [] : `view "${id}"`)),
    ...(strokes.length === marks.filter(({ kind }) => kind === 'stroke').length ? [] : ['a line']),
  ];
  if (lost.length > 0)
    throw new Failure('EXPORT_FAILED', `In the ${name.toUpperCase()} file, ${lost[0]} did not read back as drawn.`);
  const dimensions = sheet.figures
    .filter(({ role }) => role === 'dimension')
    .map(({ view, name: text, value }) => ({ view, text, value: value && Number(value.toFixed(6)) }));
  return { bytes, read: { views: Object.fromEntries(views), dimensions } };
}
