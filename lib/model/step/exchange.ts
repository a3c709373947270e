import { stepString, textOfString } from './strings.ts';

/** An enumeration is its word, a typed value such as LENGTH_MEASURE(1.) is a list of one, and `$` is undefined. */
export type Value = Instance | number | string | undefined | Value[];

const STRING = "'[^']*'(?:'[^']*')*";
const STRING_OR_COMMENT = new RegExp(`${STRING}|/\\*[^]*?\\*/`, 'g');
const STRING_OR_REFERENCE = new RegExp(`${STRING}|#(\\d+)`, 'g');
const INSTANCE = /#(\d+)\s*=\s*(\w*)[^';]*(?:'[^']*'[^';]*)*;/g;
const TOKEN = new RegExp(`${STRING}|[#\\w.+-]+|[()$*]`, 'g');

/** With each string passed through `respelt`. */
export const withStrings = (text: string, respelt: (literal: string) => string): string =>
  text.replace(STRING_OR_REFERENCE, (whole, id?: string) => (id ? whole : respelt(whole)));

export const instancesIn = (value: Value): Instance[] =>
  Array.isArray(value) ? value.flatMap(instancesIn) : value instanceof Instance ? [value] : [];

/** One instance of a STEP file's data section. Its fields are parsed when they are first asked for. */
export class Instance {
  readonly id: number;
  /** Empty for a complex instance, which is of several types at once. */
  readonly type: string;
  readonly text: string;
  private readonly file: Exchange;
  private parsed?: Map<string, Value[]>;

  constructor(id: number, type: string, text: string, file: Exchange) {
    [this.id, this.type, this.text, this.file] = [id, type, text, file];
  }

  get types(): string[] {
    return this.type ? [this.type] : [...this.parts().keys()];
  }

  /** Those of a simple instance, or those that `type` adds to a complex one. */
  fields(type = ''): Value[] {
    return this.parts().get(this.type || type) ?? [];
  }

  at(index: number, type?: string): Instance | undefined {
    return instancesIn(this.fields(type)[index])[0];
  }

  list(index: number, type?: string): Instance[] {
    return instancesIn(this.fields(type)[index]);
  }

  word(index: number): string {
    const value = this.fields()[index];
    return typeof value === 'string' ? value.trim() : '';
  }

  references(): Instance[] {
    const ids = [...this.text.matchAll(STRING_OR_REFERENCE)].flatMap(([, id]) => (id ? Number(id) : []));
    return ids.slice(1).flatMap((id) => this.file.instances.get(id) ?? []);
  }

  /** Its line for another file, in plain ASCII. */
  renumbered(number: (old: number) => number): string {
    return this.text.replace(STRING_OR_REFERENCE, (whole, old?: string) => {
      if (old) return `#${number(Number(old))}`;
      return /^'[ -&(-[\]-~]*'$/.test(whole) ? whole : stepString(textOfString(whole));
    });
  }

  private parts(): Map<string, Value[]> {
    if (this.parsed) return this.parsed;
    const parts = new Map<string, Value[]>();
    const open: Value[][] = [[]];
    let name = '';
    for (const token of this.text.match(TOKEN)!.slice(1)) {
      const list = open.at(-1)!;
      if (token === '(') {
        const inner: Value[] = [];
        if (open.length === (this.type ? 1 : 2)) parts.set(name, inner);
        list.push(inner);
        open.push(inner);
      } else if (token === ')') {
        if (open.length > 1) open.pop();
      } else if (/^[a-z]/i.test(token)) name = token.toUpperCase();
      else list.push(this.valueOfToken(token));
    }
    return (this.parsed = parts);
  }

  private valueOfToken(token: string): Value {
    if (token.startsWith("'")) return textOfString(token);
    if (token.startsWith('#')) return this.file.instances.get(Number(token.slice(1)));
    if (token === '$' || token === '*') return undefined;
    return /^\.[a-z]/i.test(token) ? token.slice(1, -1) : Number(token);
  }
}

/** The text of a STEP file (ISO 10303-21), as instances that refer to each other. */
export class Exchange {
  /** Up to and including `DATA;`. */
  readonly head: string;
  readonly instances = new Map<number, Instance>();
  readonly highest: number = 0;
  private readonly byType = new Map<string, Instance[]>();

  constructor(text: string) {
    const plain = text.replace(STRING_OR_COMMENT, (found) => (found.startsWith("'") ? found : ''));
    const opening = /\bENDSEC\s*;\s*DATA\s*(\([^;]*\)\s*)?;/.exec(plain);
    const start = opening ? opening.index + opening[0].length : 0;
    this.head = plain.slice(0, start);
    for (const [whole, id, type] of plain.slice(start).matchAll(INSTANCE)) {
      const instance = new Instance(Number(id), type!.toUpperCase(), whole, this);
      this.instances.set(instance.id, instance);
      this.highest = Math.max(this.highest, instance.id);
    }
    // Only now, since parsing a complex instance follows its references.
    for (const instance of this.instances.values()) {
      // Splines are complex too, and far too many to parse for nothing.
      for (const each of instance.type || !instance.text.includes('B_SPLINE') ? instance.types : [])
        if (!this.byType.get(each)?.push(instance)) this.byType.set(each, [instance]);
    }
  }

  all(...types: string[]): Instance[] {
    return [...new Set(types.flatMap((type) => this.byType.get(type) ?? []))];
  }
}

/** These instances and all that they refer to, in the order in which they are met. */
export function closureOf(starts: readonly Instance[], onward = (each: Instance) => each.references()): Instance[] {
  const found = new Set(starts);
  for (const each of found) for (const next of onward(each)) found.add(next);
  return [...found];
}

export const exchangeText = (head: string, lines: readonly string[]): string =>
  [head, ...lines, 'ENDSEC;', 'END-ISO-10303-21;', ''].join('\n');

/** Items by a key; those without one are left out. */
export function indexed<T, K>(items: readonly T[], keysOf: (item: T) => K | undefined | K[]): Map<K, T[]> {
  const index = new Map<K, T[]>();
  for (const item of items) {
    for (const key of [keysOf(item) ?? []].flat() as K[]) if (!index.get(key)?.push(item)) index.set(key, [item]);
  }
  return index;
}
