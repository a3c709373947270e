import { Failure } from '../core/failure.ts';
import type { ReportProgress } from '../core/progress.ts';
import { cornersOf, inverse, placedBy, type Transform } from '../core/transform.ts';
import { distance } from '../core/vector.ts';
import { TOLERANCE } from '../model/carrier.ts';
import { rounded } from '../model/show.ts';
import { interferenceOf, type Interference } from './interference.ts';
import { nearPairs, ownBoxOf, PairGauge, relativeOf, type Probe } from './pairs.ts';
import { Drive, type Pose } from './poses.ts';
import { definitionAt, isWithin, type Leaf, type Structure } from './structure.ts';

export interface MotionQuery {
  mate: string;
  /** In degrees or millimetres. Without it, the mate's own value. */
  from?: number;
  to: number;
  /** Components whose collisions do not count. */
  ignore?: string[];
}

export interface MotionReport {
  unit: 'deg' | 'mm';
  from: number;
  /** How far it came: to the end, to the first collision, or to where it locks. */
  reached: number;
  /** `at` is the first value at which the two share material. */
  collision: (Omit<Interference, 'volume_mm3'> & { at: number }) | null;
  /** The mates cannot hold beyond `reached`. */
  locks?: true;
  /** No two parts that could meet moved further than this against each other between two looks at them. */
  resolution_mm: number;
  /** Pairs that overlap all along without moving against each other, as a press fit does. */
  rigid_overlaps?: [string, string][];
}

/** In degrees or millimetres. */
const PRECISION = 0.002;
const LONGEST_TURN = 5;
const FINEST_MM = 0.1;
const MOST_POSES = 20_000;

/** As a share of a part's size. */
const FINEST_SHARE = 1 / 1000;

type Stride = (leaf: Leaf) => number;

/** Half its mean wall or its narrowest face: two parts cannot pass through each other in less than theirs together. */
function stridesBy(probe: Probe): Stride {
  const known = new Map<number, number>();
  return (leaf) => {
    const [{ volume, area }, { min, max }] = [leaf.part.geometry, ownBoxOf(leaf)];
    if (!known.has(leaf.definition))
      known.set(
        leaf.definition,
        Math.max(FINEST_MM, FINEST_SHARE * distance(min, max), Math.min(volume / area, probe.finest(leaf))),
      );
    return known.get(leaf.definition)!;
  };
}

const travelOf = (leaf: Leaf, from: Transform, to: Transform): number =>
  Math.max(...cornersOf(ownBoxOf(leaf)).map((corner) => distance(placedBy(from, corner), placedBy(to, corner))));

/** How far one has moved as the other sees it. A pin that turns in a long link has hardly moved. */
function slipOf(first: number, second: number, before: Pose, after: Pose): number {
  const [was, is] = [before, after].map(({ leaves }) => relativeOf(leaves[first]!, leaves[second]!)) as [
    Transform,
    Transform,
  ];
  return Math.min(travelOf(after.leaves[second]!, was, is), travelOf(after.leaves[first]!, inverse(was), inverse(is)));
}

/** Poses from `start` to `end`, so close that no part moves more than its stride. It stops where the mates lock. */
function* posesAlong(drive: Drive, start: Pose, end: number, strideOf: Stride): Generator<Pose> {
  const longest = drive.mate.type === 'angle' ? LONGEST_TURN : Infinity;
  let [pose, step] = [start, Math.min(longest, Math.abs(end - start.value) / 16)];
  for (let count = 0; pose.value !== end; count++) {
    if (count > MOST_POSES)
      throw new Failure('PAYLOAD_TOO_LARGE', 'The range is too long for parts this thin.', {
        next: 'Check it in pieces.',
      });
    const left = end - pose.value;
    const next = drive.at(Math.abs(left) <= step ? end : pose.value + Math.sign(left) * step, pose);
    const haste = (leaf: Leaf, index: number): number =>
      travelOf(leaf, pose.leaves[index]!.transform, leaf.transform) / strideOf(leaf);
    const most = next ? next.leaves.map(haste).reduce((a, b) => Math.max(a, b), 0) : Infinity;
    if (most > 1 && step > PRECISION) step /= 2;
    else if (!next) return;
    else {
      yield (pose = next);
      step = Math.min(longest, most < 0.5 ? step * 1.8 : step);
    }
  }
}

/** Looks at each pair of parts whenever they have moved far enough against each other. */
class Watch {
  resolution = 0;
  readonly rigid = new Map<string, [string, string]>();
  /** Where each near pair was last seen clear, how far apart, and how far it has slipped since. */
  private readonly seen = new Map<string, { clear: Pose; slip: number; free: number }>();
  private readonly gauge: PairGauge;
  private readonly ignored: string[];
  private readonly strideOf: Stride;

  constructor(probe: Probe, ignored: string[], strideOf: Stride) {
    this.strideOf = strideOf;
    this.gauge = new PairGauge(probe);
    this.ignored = ignored;
  }

  /** The pairs that collide, each with a pose in which it did not. With `isLast` no look is put off. */
  look(before: Pose, pose: Pose, isLast: boolean): { pair: [number, number]; clear: Pose }[] {
    const indexes = new Map(pose.leaves.map((leaf, index) => [leaf, index]));
    const leaves = pose.leaves.filter(({ path }) => !isWithin(path, this.ignored));
    return nearPairs(leaves, 0).flatMap(({ first, second }) => {
      const pair: [number, number] = [indexes.get(first)!, indexes.get(second)!];
      const known = this.seen.get(pair.join());
      const step = slipOf(...pair, before, pose);
      const slip = (known?.slip ?? 0) + step;
      if (known) known.slip = slip;
      const stride = this.strideOf(first) + this.strideOf(second);
      const isDue = !known || (slip > TOLERANCE && (isLast || slip + step > Math.max(stride, known.free)));
      if (!isDue) return [];
      this.resolution = Math.max(this.resolution, stride);
      // Parts that are apart need no look until they have closed the gap. Those that touch are taken to go on touching.
      const free = known?.free === 0 ? 0 : this.gauge.distance(first, second);
      this.seen.set(pair.join(), { clear: pose, slip: 0, free: free > TOLERANCE ? free : 0 });
      if (!this.gauge.overlap(first, second)) return [];
      if (slip > TOLERANCE) return { pair, clear: known?.clear ?? before };
      this.rigid.set(pair.join(), [first.path, second.path]);
      return [];
    });
  }

  /** The first pose at which a pair shares material, by halving. */
  onset(
    drive: Drive,
    [first, second]: [number, number],
    clear: Pose,
    hit: Pose,
  ): NonNullable<MotionReport['collision']> {
    const overlapIn = ({ leaves }: Pose): ReturnType<Probe['overlap']> =>
      this.gauge.overlap(leaves[first]!, leaves[second]!);
    let [good, bad] = [clear, overlapIn(clear) ? clear : hit];
    while (Math.abs(bad.value - good.value) > PRECISION) {
      const middle = drive.at((good.value + bad.value) / 2, good);
      if (!middle) break;
      [good, bad] = overlapIn(middle) ? [good, middle] : [middle, bad];
    }
    const { components, at_mm } = interferenceOf(bad.leaves[first]!, bad.leaves[second]!, overlapIn(bad)!);
    return { at: rounded(bad.value), components, at_mm };
  }
}

/** Drives a mate through a range, and finds the first collision. */
export function checkMotion(
  structure: Structure,
  query: MotionQuery,
  probe: Probe,
  report: ReportProgress,
): MotionReport {
  for (const path of query.ignore ?? []) definitionAt(structure, path);
  const drive = new Drive(structure, query.mate);
  const { from = drive.rest.value, to } = query;
  if (from === to) throw new Failure('INVALID_ARGUMENTS', `The range from ${from} to ${to} is empty.`);
  const start = [...posesAlong(drive, drive.rest, from, () => Infinity)].at(-1) ?? drive.rest;
  if (start.value !== from)
    throw new Failure('MATE_CONFLICT', `The mates lock at ${rounded(start.value)}, on the way to ${from}.`, {
      next: 'Start the range where the assembly can go.',
    });
  const strideOf = stridesBy(probe);
  const watch = new Watch(probe, query.ignore ?? [], strideOf);
  let [pose, hits]: [Pose, ReturnType<Watch['look']>] = [start, []];
  for (const next of posesAlong(drive, start, to, strideOf)) {
    // A pair may overlap only at the very start.
    if (pose === start) hits = watch.look(next, start, false).map(({ pair }) => ({ pair, clear: start }));
    if (hits.length > 0) break;
    report({ done: Math.abs(next.value - from), total: Math.abs(to - from), message: query.mate });
    [pose, hits] = [next, watch.look(pose, next, false)];
    if (hits.length > 0) break;
  }
  const onsets = [...hits, ...watch.look(pose, pose, true)].map(({ pair, clear }) =>
    watch.onset(drive, pair, clear, pose),
  );
  const [collision = null] = onsets.sort((a, b) => Math.abs(a.at - from) - Math.abs(b.at - from));
  return {
    unit: drive.mate.type === 'angle' ? 'deg' : 'mm',
    from,
    reached: collision?.at ?? rounded(pose.value),
    collision,
    ...(!collision && pose.value !== to && { locks: true }),
    resolution_mm: Number(watch.resolution.toPrecision(2)),
    ...(watch.rigid.size > 0 && { rigid_overlaps: [...watch.rigid.values()].slice(0, 20) }),
  };
}
