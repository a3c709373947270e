import { compose, inverse, placedBox, type Transform } from '../core/transform.ts';
import { gapBetween, type Box, type Vec3 } from '../core/vector.ts';
import { TOLERANCE } from '../model/carrier.ts';
import type { Leaf } from './structure.ts';

/** What two solids share, in the frame of the first. */
export interface Overlap {
  volume: number;
  center: Vec3;
}

/** The kernel's answers about two parts, of which the second lies at `relative` in the frame of the first. */
export interface Probe {
  /** Null for parts that only touch, or are apart. */
  overlap(first: Leaf, second: Leaf, relative: Transform): Overlap | null;
  distance(first: Leaf, second: Leaf, relative: Transform): number;
  /** About half the width of its narrowest face. */
  finest(leaf: Leaf): number;
}

export const relativeOf = (first: Leaf, second: Leaf): Transform => compose(inverse(first.transform), second.transform);

export const ownBoxOf = ({ part }: Leaf): Box => part.geometry.box!;

const overlapDeeply = (a: Box, b: Box): boolean =>
  a.min.every((low, axis) => Math.min(a.max[axis]!, b.max[axis]!) - Math.max(low, b.min[axis]!) > TOLERANCE / 2);

/** Remembers its answers: a hundred bolts that sit alike in their nuts are one question. */
export class PairGauge {
  private readonly overlaps = new Map<string, Overlap | null>();
  private readonly distances = new Map<string, number>();
  private readonly probe: Probe;

  constructor(probe: Probe) {
    this.probe = probe;
  }

  overlap(first: Leaf, second: Leaf): Overlap | null {
    const relative = relativeOf(first, second);
    const [a, b] = [ownBoxOf(first), ownBoxOf(second)];
    if (!overlapDeeply(a, placedBox(relative, b)) || !overlapDeeply(placedBox(inverse(relative), a), b)) return null;
    return this.recalled(this.overlaps, first, second, () => this.probe.overlap(first, second, relative));
  }

  distance(first: Leaf, second: Leaf): number {
    return this.recalled(this.distances, first, second, () =>
      this.probe.distance(first, second, relativeOf(first, second)),
    );
  }

  private recalled<T>(known: Map<string, T>, first: Leaf, second: Leaf, find: () => T): T {
    const { x, y, origin } = relativeOf(first, second);
    const place = [
      ...[...x, ...y].map((each) => Math.round(each * 1e9)),
      ...origin.map((each) => Math.round(each * 1e6)),
    ];
    const key = [first.definition, second.definition, ...place].join();
    if (!known.has(key)) known.set(key, find());
    return known.get(key)!;
  }
}

export interface NearPair {
  first: Leaf;
  second: Leaf;
  /** Between their boxes, so no more than between the parts. */
  gap: number;
}

/** The pairs whose boxes come within `reach`, each in the order of the tree. It sweeps along the axis that parts them best. */
export function nearPairs(leaves: readonly Leaf[], reach: number): NearPair[] {
  const boxed = leaves.map((leaf, index) => ({ leaf, index, box: placedBox(leaf.transform, ownBoxOf(leaf)) }));
  const crowding = (axis: number): number => {
    const starts = boxed.map(({ box }) => box.min[axis]!);
    const spread =
      starts.reduce((a, b) => Math.max(a, b), -Infinity) - starts.reduce((a, b) => Math.min(a, b), Infinity);
    return boxed.reduce((sum, { box }) => sum + box.max[axis]! - box.min[axis]! + reach, 0) / (spread + TOLERANCE);
  };
  const axis = [0, 1, 2].reduce((best, each) => (crowding(each) < crowding(best) ? each : best));
  boxed.sort((a, b) => a.box.min[axis]! - b.box.min[axis]!);
  const pairs: NearPair[] = [];
  boxed.forEach((one, at) => {
    for (let next = at + 1; next < boxed.length && boxed[next]!.box.min[axis]! <= one.box.max[axis]! + reach; next++) {
      const other = boxed[next]!;
      const gap = gapBetween(one.box, other.box);
      const [first, second] = one.index < other.index ? [one.leaf, other.leaf] : [other.leaf, one.leaf];
      if (gap <= reach) pairs.push({ first, second, gap });
    }
  });
  return pairs;
}
