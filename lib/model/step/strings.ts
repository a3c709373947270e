const hex = (code: number, digits: number): string => code.toString(16).toUpperCase().padStart(digits, '0');

/**
 * A string literal of ISO 10303-21. An apostrophe before a comma or a bracket is spelt in hexadecimal, because
 * OpenCascade's reader ends the string there even when it is doubled.
 */
export function stepString(text: string): string {
  const escaped = text.replace(/[^ -~]|\\|'(?=[' ]*[,)])/gu, (character) => {
    const code = character.codePointAt(0)!;
    const width = code > 0xffff ? 4 : 2;
    return `\\X${width}\\${hex(code, width * 2)}\\X0\\`;
  });
  return `'${escaped.replaceAll("'", "''")}'`;
}

const ESCAPE = /\\\\|\\X([24])\\([\da-f]*)\\X0\\|\\X\\([\da-f]{2})|\\S\\(.)|\\P[A-I]\\/gi;

function characters(digits: string, width: number): string {
  const codes = (digits.match(new RegExp(`.{${width * 2}}`, 'g')) ?? []).map((each) => parseInt(each, 16));
  return codes.map((code) => String.fromCodePoint(code > 0x10ffff ? 0xfffd : code)).join('');
}

/** What a literal says. Writers break lines inside strings, and the breaks mean nothing. */
export function textOfString(literal: string): string {
  return literal
    .slice(1, -1)
    .replace(/[\r\n]/g, '')
    .replaceAll("''", "'")
    .replace(ESCAPE, (whole, width?: string, digits?: string, byte?: string, shifted?: string) => {
      if (width) return characters(digits!, Number(width));
      if (byte) return characters(byte, 1);
      if (shifted) return String.fromCharCode(shifted.charCodeAt(0) + 128);
      return whole === '\\\\' ? '\\' : '';
    });
}
