import type { AssemblyDefinition, Mate } from '../../../assembly/structure.ts';
import { canonicalJson } from '../../../core/digest.ts';
import { Failure } from '../../../core/failure.ts';
import type { Transform } from '../../../core/transform.ts';
import type { Color } from '../../../plan/settings.ts';
import type { Arrangement, Showing } from '../child/assembly/api.ts';

export type Seat = Showing & {
  transform: Transform;
  fixed: boolean;
  color: Color | null;
  copy?: { pattern: string; seed: string };
};

/** One level of an assembly as SolidWorks is to have it: files in their places, and the mates between them. */
export interface Layout extends Pick<AssemblyDefinition, 'mates' | 'patterns' | 'properties'> {
  seats: Seat[];
}

export const NO_LAYOUT: Layout = { seats: [], mates: [], properties: {} };

/** A part has no axis or point that could be selected, and we add none to a file. */
export function refuseUnselectable({ id, ends }: Mate): void {
  if (!ends.some(({ reference }) => reference && ('axis' in reference || 'point' in reference))) return;
  throw new Failure(
    'CAPABILITY_BLOCKED',
    `Mate "${id}": on SolidWorks a mate joins faces, edges or planes, not an \`axis\` or a \`point\`.`,
    {
      mate: id,
      next: 'Use a round face or a straight edge, or two planes.',
    },
  );
}

const printOf = (item: unknown): string => canonicalJson(item ?? null);

/** The changes from one layout to another. A component of another file is put in anew, and so are the mates on it. */
export function arrangementBetween(from: Layout, to: Layout): Arrangement {
  const fileOf = (seat: Seat | undefined): string => printOf([seat?.path, seat?.configuration]);
  const [old, oldMates] = [
    new Map(from.seats.map((seat) => [seat.id, seat])),
    new Map(from.mates.map((mate) => [mate.id, mate])),
  ];
  const kept = new Set(to.seats.filter((seat) => fileOf(seat) === fileOf(old.get(seat.id))).map(({ id }) => id));
  const stays = (mate: Mate): boolean =>
    printOf(mate) === printOf(oldMates.get(mate.id)) &&
    mate.ends.every(({ component }) => component === null || kept.has(component));
  const keptMates = new Set(to.mates.filter(stays).map(({ id }) => id));
  const gone = Object.keys(from.properties).map((name) => [name, null]);
  return {
    remove: [...from.mates.filter(({ id }) => !keptMates.has(id)), ...from.seats.filter(({ id }) => !kept.has(id))].map(
      ({ id }) => id,
    ),
    add: to.seats.filter(({ id }) => !kept.has(id)).map(({ id, path, configuration }) => ({ id, path, configuration })),
    place: to.seats.map(({ id, transform, fixed, color, copy }) => ({
      id,
      transform,
      fixed: fixed || copy !== undefined,
      color,
    })),
    mates: to.mates.filter(({ id }) => !keptMates.has(id)),
    properties: { ...Object.fromEntries(gone), ...to.properties },
  };
}
