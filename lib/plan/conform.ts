import * as z from 'zod';
import { nearest } from '../core/nearest.ts';
import { grouped, LIMITS } from './limits.ts';
import { marks, type Mark } from './marks.ts';
import { bare, branchesOf, isOptional, outline, variantsOf, wordsOf, type Schema } from './outline.ts';
import { isMapping, Problem, quoted, suggestion, type Path } from './problem.ts';

/** How a value was spelled in the text, so that `id: 1.10` stays "1.10" and a blank differs from `null`. */
export type Spelling = (path: Path) => string | undefined;

interface Walk {
  spelling: Spelling;
  visited: number;
  marked: Marked[];
}

/** A piece of text that stands for a feature or a file, and where it is. */
export interface Marked<Is extends Mark['is'] = Mark['is']> {
  mark: Extract<Mark, { is: Is }>;
  value: string;
  path: Path;
}

/** The marked text in a value that fits its schema. */
export function markedIn<Is extends Mark['is']>(schema: Schema, value: unknown, is: Is): Marked<Is>[] {
  const walk: Walk = { spelling: () => undefined, visited: 0, marked: [] };
  visit(schema, value, [], walk);
  return walk.marked.filter(({ mark }) => mark.is === is) as unknown as Marked<Is>[];
}

/**
 * Checks `value` against a schema and returns a clean copy, still as written. Zod alone reports every branch of a
 * failed union; this follows the branch that the author meant, so that one precise problem comes out.
 */
export function conform<S extends z.ZodType>(
  schema: S,
  value: unknown,
  spelling: Spelling = () => undefined,
): z.input<S> {
  return visit(schema, value, [], { spelling, visited: 0, marked: [] }) as z.input<S>;
}

function visit(wrapped: Schema, value: unknown, path: Path, walk: Walk): unknown {
  if (++walk.visited > LIMITS.values) throw new Problem(`A plan may hold ${grouped(LIMITS.values)} values.`, path);
  const schema = branchFor(bare(wrapped), value, path);
  if (schema instanceof z.ZodObject && isMapping(value)) return visitObject(schema, value, path, walk);
  if (schema instanceof z.ZodRecord && isMapping(value)) {
    const entries = Object.entries(value);
    return Object.fromEntries(entries.map(([key, item]) => [key, visit(schema.valueType, item, [...path, key], walk)]));
  }
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    const issue = schema.safeParse([]).error?.issues[0];
    const fewest = issue?.code === 'too_small' ? issue.minimum : 0;
    if (value.length < fewest) throw new Problem(`Give at least ${fewest}: ${outline(schema)}.`, path);
    return Array.from(value, (item, index) => visit(schema.element, item, [...path, index], walk));
  }
  if (schema instanceof z.ZodTuple && Array.isArray(value) && value.length === schema.def.items.length) {
    return schema.def.items.map((item, index) => visit(item, value[index], [...path, index], walk));
  }
  if (typeof value === 'object' || value === undefined) throw mismatch(wrapped, value, path);
  if (wordsOf(schema).length > 0)
    return chosenWord(wordsOf(schema), value, path, schema instanceof z.ZodLiteral && typeof schema.value === 'number');
  if (schema instanceof z.ZodString) {
    const text = typeof value === 'string' ? value : (walk.spelling(path) ?? String(value));
    const mark = marks.get(schema);
    if (mark) walk.marked.push({ mark, value: text, path });
    return checked(schema, text, path);
  }
  if (schema instanceof z.ZodBoolean) return TRUTHS.includes(String(chosenWord([...TRUTHS, ...UNTRUTHS], value, path)));
  if (schema instanceof z.ZodNumber && Number.isFinite(Number(value)) && typeof value !== 'boolean')
    return checked(schema, Number(value) + 0, path);
  throw mismatch(wrapped, value, path);
}

function checked(schema: z.ZodType, value: unknown, path: Path): unknown {
  const issue = schema.safeParse(value).error?.issues[0];
  if (issue) throw new Problem(`${issue.message}.`, path);
  return value;
}

/** YAML 1.2 reads `yes` and `no` as text, but people still write them. */
const [TRUTHS, UNTRUTHS] = [
  ['true', 'yes'],
  ['false', 'no'],
];

const asWord = (value: unknown): string => String(value).trim().toLowerCase().replace(/^[−–]/, '-');

function chosenWord(words: string[], value: unknown, path: Path, numeric = false): string | number {
  const word = asWord(value);
  const found = words.find((each) => each.toLowerCase() === word);
  if (found !== undefined) return numeric ? Number(found) : found;
  throw new Problem(
    `Unknown value ${quoted(String(value))}.${suggestion(word, words)} Use one of: ${words.join(', ')}.`,
    path,
  );
}

function visitObject(schema: z.ZodObject, value: Record<string, unknown>, path: Path, walk: Walk): unknown {
  const fields = new Map(Object.entries<Schema>(schema.shape));
  const keys = Object.keys(value);
  const unknown = keys.find((key) => !fields.has(key));
  if (unknown !== undefined) {
    const unused = [...fields.keys()].filter((key) => !keys.includes(key));
    const hint = keyHint(unknown, [...fields.keys()], unused);
    throw new Problem(`Unknown key ${quoted(unknown)}.${hint} Expected ${outline(schema, 1)}.`, [...path, unknown]);
  }
  const entries = keys.flatMap((key): [string, unknown][] => {
    const at = [...path, key];
    const field = fields.get(key) as Schema;
    // A blank inside a feature is a forgotten value: taking its default would silently build another part.
    const absent = value[key] === undefined || (value[key] === null && (path.length === 0 || walk.spelling(at) !== ''));
    return absent && isOptional(field) ? [] : [[key, visit(field, value[key], at, walk)]];
  });
  for (const [key, field] of fields) {
    if (!isOptional(field) && !keys.includes(key))
      throw new Problem(`${quoted(key)} is missing. Add ${key}: ${outline(field, 1)}.`, path);
  }
  return Object.fromEntries(entries);
}

function keyHint(key: string, known: string[], unused: string[]): string {
  if (key === 'radius' && known.includes('diameter')) return ' Did you mean "diameter"? It is twice the radius.';
  if (key === 'diameter' && known.includes('radius')) return ' Did you mean "radius"? It is half the diameter.';
  if (key === 'radius' && known.includes('corner_radius')) return ' To round a corner, write "corner_radius".';
  if (['length', 'center'].includes(key) && known.includes('from') && known.includes('width'))
    return ' `from` and `to` are the centres of its ends: they lie the overall length less `width` apart.';
  if (key === 'facing' && known.includes('parallel') && !known.includes(key))
    return ' It is for faces. For the edges of a face, say where it lies, as in `at: { y: max }`.';
  if (/:\S/.test(key)) return ' Put a space after the colon.';
  return suggestion(key, unused.length > 0 ? unused : known);
}

function branchFor(schema: Schema, value: unknown, path: Path): Schema {
  if (schema instanceof z.ZodDiscriminatedUnion) return isMapping(value) ? variantFor(schema, value, path) : schema;
  if (!(schema instanceof z.ZodUnion)) return schema;
  const branches = branchesOf(schema);
  const [best] = branches.map((branch) => ({ branch, fit: fitOf(branch, value) })).sort((a, b) => b.fit - a.fit);
  return best && best.fit > 0 ? best.branch : schema;
}

function variantFor(union: z.ZodDiscriminatedUnion, value: Record<string, unknown>, path: Path): Schema {
  const key = union.def.discriminator;
  const variants = variantsOf(union);
  const word = value[key];
  if (typeof word === 'string')
    return variants.get(String(chosenWord([...variants.keys()], word, [...path, key]))) as Schema;
  const known = [...variants.values()].flatMap((variant) => Object.keys(variant.shape));
  const stray = Object.keys(value).find((other) => !known.includes(other));
  const hint = stray === undefined ? '' : ` Unknown key ${quoted(stray)}.${keyHint(stray, [key], [])}`;
  throw new Problem(`${quoted(key)} is missing.${hint} Expected ${outline(union)}.`, path);
}

/** How likely it is that the author meant this branch; zero when the value is of another sort altogether. */
function fitOf(branch: Schema, value: unknown): number {
  if (Array.isArray(value)) {
    if (branch instanceof z.ZodTuple) return branch.def.items.length === value.length ? 2 : 1;
    return Number(branch instanceof z.ZodArray);
  }
  // `depth: true` is a mistake, where `material: 304` is a name.
  if (typeof value === 'boolean') return Number(branch instanceof z.ZodBoolean);
  if (isMapping(value)) {
    if (!(branch instanceof z.ZodObject)) return 0;
    const known = Object.keys(branch.shape);
    const likeness = (key: string): number => (known.includes(key) ? 10 : Number(nearest(key, known)?.[0] === key[0]));
    return Object.keys(value)
      .slice(0, 32)
      .reduce((sum, key) => sum + likeness(key), 1);
  }
  if (branch instanceof z.ZodNumber) return typeof value === 'number' ? 3 : 0;
  if (branch instanceof z.ZodString) return 2;
  const words = wordsOf(branch);
  if (typeof value !== 'string' || words.length === 0) return 0;
  return words.includes(asWord(value)) ? 3 : 1;
}

function mismatch(schema: Schema, value: unknown, path: Path): Problem {
  const tooMany = Array.isArray(value) && value.length > 2 && outline(schema).startsWith('[u, v]');
  const hint = tooMany ? ' A sketch point has two coordinates, and decimals take a point, not a comma.' : '';
  return new Problem(`Expected ${outline(schema, 1)}, but found ${describe(value)}.${hint}`, path);
}

function describe(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'object') return 'a mapping';
  return typeof value === 'string' ? quoted(value) : String(value);
}
