import { Failure } from '../core/failure.ts';
import { nearby } from '../core/nearest.ts';

export type Path = readonly PropertyKey[];

/** A fault at one place in a plan. Whoever holds the whole plan turns it into a `Failure` with `located`. */
export class Problem extends Error {
  readonly path: Path;

  constructor(message: string, path: Path = []) {
    super(message);
    this.path = path;
  }
}

/** Runs `work`, whose problems are somewhere below `path`. */
export function within<T>(path: Path, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Problem ? new Problem(error.message, [...path, ...error.path]) : error;
  }
}

export const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const shortened = (text: string): string => (text.length > 60 ? `${text.slice(0, 60)}…` : text);
export const quoted = (text: string): string => JSON.stringify(shortened(text));

/** "Did you mean …?", with a leading space, or nothing when no known name is near. */
export function suggestion(name: string, known: readonly string[]): string {
  const best = known.find((other) => other.toLowerCase() === name.toLowerCase()) ?? nearby(name, known);
  return best === undefined ? '' : ` Did you mean ${quoted(best)}?`;
}

function fieldName(path: Path): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${shortened(String(key))}`));
  return steps.join('').replace(/^\./, '');
}

/** The lists whose items have ids, and what one item is called. */
const ITEMS: Record<string, string> = {
  features: 'feature',
  components: 'component',
  mates: 'mate',
  patterns: 'pattern',
  views: 'view',
};

function itemAt(plan: unknown, [section, index]: Path): { noun: string; id: string } | undefined {
  if (typeof section !== 'string' || !Object.hasOwn(ITEMS, section) || !isMapping(plan)) return undefined;
  const item: unknown = Array.isArray(plan[section]) && typeof index === 'number' ? plan[section][index] : undefined;
  const id = isMapping(item) ? item.id : undefined;
  const isNamed = typeof id === 'string' || typeof id === 'number';
  return isNamed ? { noun: ITEMS[section]!, id: String(id).slice(0, 64) } : undefined;
}

export interface Place {
  origin?: string;
  line?: number;
}

export function invalidPlan({ message, path }: Problem, plan?: unknown, { origin, line }: Place = {}): Failure {
  const item = itemAt(plan, path);
  const parts = [origin, line && `line ${line}`, item && `${item.noun} ${quoted(item.id)}`];
  const where = [...parts, fieldName(item ? path.slice(2) : path)].filter(Boolean).join(', ');
  return new Failure('INVALID_PLAN', where ? `In ${where}: ${message}` : message, {
    ...(item && { [item.noun]: item.id }),
    ...(line && { line }),
  });
}

/** Runs `work`, and reports a problem in it by the feature and field of `plan`. */
export function located<T>(plan: unknown, work: () => T, placeOf?: (path: Path) => Place): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Problem ? invalidPlan(error, plan, placeOf?.(error.path)) : error;
  }
}
