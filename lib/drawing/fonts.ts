import { readFileSync } from 'node:fs';
import opentype, { type Font } from 'opentype.js';
import { once } from '../core/once.ts';
import { packageFile } from '../core/package.ts';
import { CHINESE_FONT, FONT_FILES } from '../sketch/text/font-files.ts';

export interface Typeface {
  path(): string;
  font(): Font;
}

function typeface(file: string): Typeface {
  const path = (): string => packageFile('vendor', file);
  return { path, font: once(() => opentype.parse(new Uint8Array(readFileSync(path())).buffer, { lowMemory: true })) };
}

const [LATIN, CHINESE] = [typeface(FONT_FILES.regular), typeface(CHINESE_FONT.file)];

/** The size of the font whose capitals are one unit high. */
export const EM = 2048 / 1493;

const has = ({ font }: Typeface, character: string): boolean => font().charToGlyphIndex(character) > 0;

/** The second is loaded only when it is needed. */
const typefaceOf = (character: string): Typeface => (has(LATIN, character) ? LATIN : CHINESE);

export const unsettable = (text: string): string[] =>
  [...text].filter((character) => !has(typefaceOf(character), character));

const advances = new Map<string, number>();

/** In capital heights. Text is set without kerning, so that every format gives it this width. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) {
    if (!advances.has(character)) {
      const font = typefaceOf(character).font();
      advances.set(character, (EM * (font.charToGlyph(character).advanceWidth ?? font.unitsPerEm)) / font.unitsPerEm);
    }
    width += advances.get(character)!;
  }
  return width;
}

/** The text in stretches of one typeface. `start` is in capital heights. */
export function runsOf(text: string): { face: Typeface; text: string; start: number }[] {
  const runs: ReturnType<typeof runsOf> = [];
  let start = 0;
  for (const character of text) {
    const face = typefaceOf(character);
    if (runs.at(-1)?.face === face) runs.at(-1)!.text += character;
    else runs.push({ face, text: character, start });
    start += widthOf(character);
  }
  return runs;
}

/** Lines of at most `width` capital heights, broken at spaces where there are any. */
export function wrapped(text: string, width: number): string[] {
  return text.split(/\r\n?|\n/).flatMap((paragraph) => {
    const lines = [''];
    const words = paragraph
      .normalize('NFC')
      .replace(/\p{Cc}/gu, ' ')
      .split(/(?<= )/);
    for (const piece of words.flatMap((word) => (widthOf(word) > width ? [...word] : word))) {
      if (lines.at(-1) && widthOf((lines.at(-1) + piece).trimEnd()) > width) lines.push(piece);
      else lines[lines.length - 1] += piece;
    }
    return lines.map((each) => each.trim()).filter(Boolean);
  });
}
