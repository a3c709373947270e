import { measureMates, type MateReading } from './mates/measure.ts';
import { freedomOf } from './mates/solve.ts';
import type { AssemblyDefinition, OtherMate, Structure } from './structure.ts';

const MOST_LISTED = 20;

/** A mate that does not hold, with the file of the assembly that it is in and the instances that it joins. */
export type Unmet = { id: string; file: string | null; components: string[] } & (
  Omit<MateReading, 'holds'> | { fault: string }
);

export interface MateReport {
  /** What the top assembly's mates leave open, and where. Null if one of them is of a kind that is not modelled. */
  degrees_of_freedom: number | null;
  free?: Record<string, number>;
  /** Over all levels. A sub-assembly that is used twice counts once. */
  mates: { total: number; hold: number; worst_mm: number; worst_deg: number; not_measured?: number; unmet?: Unmet[] };
}

/** Each assembly in a structure, with the path of its first instance as a prefix. */
export function levelsOf({ definitions, root }: Structure): Map<AssemblyDefinition, string> {
  const levels = new Map<AssemblyDefinition, string>();
  const visit = (index: number | null, prefix: string): void => {
    const found = definitions[index ?? -1];
    if (found?.kind !== 'assembly' || levels.has(found)) return;
    levels.set(found, prefix);
    for (const { id, definition } of found.components) visit(definition, `${prefix}${id}/`);
  };
  visit(root, '');
  return levels;
}

function unmetIn(level: AssemblyDefinition, prefix: string): Unmet[] {
  const where = (id: string, components: string[]): Pick<Unmet, 'id' | 'file' | 'components'> => ({
    id: prefix + id,
    file: level.file,
    components: components.map((each) => prefix + each),
  });
  const missed = measureMates(level).flatMap(({ holds, ...reading }, index) => {
    const components = level.mates[index]!.ends.flatMap(({ component }) => component ?? []);
    return holds ? [] : { ...reading, ...where(reading.id, components) };
  });
  const broken = (level.otherMates ?? []).flatMap(({ id, components, fault }) =>
    fault ? { ...where(id, components), fault } : [],
  );
  return [...missed, ...broken];
}

export const unmetMates = (structure: Structure): Unmet[] =>
  [...levelsOf(structure)].flatMap(([level, prefix]) => unmetIn(level, prefix));

/** Measures every mate, and tells of those that stand out. */
export function mateReport(structure: Structure): MateReport {
  const levels = [...levelsOf(structure).keys()];
  const [readings, unmet] = [levels.flatMap(measureMates), unmetMates(structure)];
  const othersIn = ({ otherMates = [] }: AssemblyDefinition): OtherMate[] =>
    otherMates.filter(({ suppressed }) => !suppressed);
  const others = levels.flatMap(othersIn);
  const worst = (key: 'off_mm' | 'off_deg'): number => readings.reduce((most, each) => Math.max(most, each[key]), 0);
  const top = levels[0]!;
  const free = othersIn(top).length > 0 ? null : [...freedomOf(top)];
  return {
    degrees_of_freedom: free && free.reduce((sum, [, count]) => sum + count, 0),
    free: free?.length ? Object.fromEntries(free.slice(0, MOST_LISTED)) : undefined,
    mates: {
      total: readings.length + others.length,
      hold: readings.filter(({ holds }) => holds).length,
      worst_mm: worst('off_mm'),
      worst_deg: worst('off_deg'),
      not_measured: others.filter(({ fault }) => !fault).length || undefined,
      unmet: unmet.length > 0 ? unmet.slice(0, MOST_LISTED) : undefined,
    },
  };
}
