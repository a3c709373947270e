import { distance, dot, subtract, type Vec3 } from '../core/vector.ts';
import { across, parallel, sameLength } from '../model/carrier.ts';
import type { Callout } from './model.ts';

export interface Seated {
  memo: Callout;
  seat: Callout['seats'][number];
}

/** The threads and fits that the plan puts on a round face, which runs along `axis` between two `ends`. */
export function memosOn(callouts: Callout[], ends: [Vec3, Vec3], axis: Vec3, diameter: number): Seated[] {
  const covers = ({ memo, seat: { position, direction, length } }: Seated): boolean => {
    if (!parallel(direction, axis) || distance(across(subtract(ends[0], position), axis), [0, 0, 0]) > 0.01)
      return false;
    const levels = ends.map((end) => dot(subtract(end, position), direction));
    const reach = length ?? (typeof memo.depth === 'number' ? memo.depth : Infinity);
    // A hole may be drilled both ways from its plane.
    return Math.min(...levels) < reach - 0.01 && Math.max(...levels) > (length === undefined ? -reach : 0) + 0.01;
  };
  return callouts
    .filter((memo) => (memo.thread ?? memo.fit) && sameLength(memo.diameter, diameter))
    .flatMap((memo) => memo.seats.map((seat) => ({ memo, seat })).find(covers) ?? []);
}

/** Equal for faces that one figure may stand for. */
export const signatureOf = (memos: Seated[]): string =>
  JSON.stringify(
    memos.map(({ memo, seat }) => [memo.fit?.name, memo.thread && [memo.thread.name, seat.length?.toFixed(2)]]),
  );
