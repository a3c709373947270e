import type { Vec2 } from '../../core/vector.ts';
import type { Sheet } from '../sheet/compose.ts';

/** What a file holds, as its own bytes say. */
export interface Contents {
  /** Where each stroke starts, in millimetres from the lower left corner. */
  strokes: Vec2[];
  /** Each line of text. */
  texts: string[];
}

export interface SheetFormat {
  encode(sheet: Sheet): Promise<Uint8Array>;
  /** Of a file that `encode` wrote. */
  decode(bytes: Buffer): Contents;
}

/** A thousandth of a millimetre is finer than any printer. */
export const figure = (value: number): number => Number(value.toFixed(3)) + 0;
