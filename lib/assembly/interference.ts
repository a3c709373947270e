import type { ReportProgress } from '../core/progress.ts';
import { placedBy } from '../core/transform.ts';
import { TOLERANCE } from '../model/carrier.ts';
import { rounded } from '../model/show.ts';
import { nearPairs, PairGauge, type NearPair, type Overlap, type Probe } from './pairs.ts';
import { definitionAt, isWithin, solidLeavesOf, type Leaf, type Structure } from './structure.ts';

export interface InterferenceQuery {
  /** One component against all the others, or several among themselves. */
  components?: string[];
  /** Lists the pairs that come closer than this, in millimetres. */
  clearance?: number;
}

export interface Interference {
  components: [string, string];
  volume_mm3: number;
  at_mm: number[];
}

export interface Clearance {
  components: [string, string];
  distance_mm: number;
}

export interface InterferenceReport {
  parts: number;
  /** Largest first. */
  interferences: Interference[];
  /** Null with fewer than two parts. */
  minimum_clearance: Clearance | null;
  /** Nearest first. */
  too_close?: Clearance[];
}

export const interferenceOf = (first: Leaf, second: Leaf, { volume, center }: Overlap): Interference => ({
  components: [first.path, second.path],
  volume_mm3: volume,
  at_mm: placedBy(first.transform, center).map(rounded),
});

const clearanceOf = ({ first, second }: NearPair, distance: number): Clearance => ({
  components: [first.path, second.path],
  distance_mm: distance < TOLERANCE / 10 ? 0 : rounded(distance),
});

/** Boxes rule most pairs out, and the search widens only until the nearest pair is certain. */
function nearestOf(pairsWithin: (reach: number) => NearPair[], gauge: PairGauge): Clearance | null {
  let best: Clearance | null = null;
  for (let reach = TOLERANCE; reach < 1e9; reach = best?.distance_mm ?? reach * 8) {
    for (const pair of pairsWithin(reach).sort((a, b) => a.gap - b.gap)) {
      if (best && pair.gap >= best.distance_mm - 1e-9) break;
      const found = clearanceOf(pair, gauge.distance(pair.first, pair.second));
      if (!best || found.distance_mm < best.distance_mm) best = found;
    }
    if (best && best.distance_mm <= reach) break;
  }
  return best;
}

/** Parts that share material, and how near the others come. Touching is no interference. */
export function checkInterference(
  structure: Structure,
  { components = [], clearance }: InterferenceQuery,
  probe: Probe,
  report: ReportProgress,
): InterferenceReport {
  for (const path of components) definitionAt(structure, path);
  const isNamed = ({ path }: Leaf): boolean => isWithin(path, components);
  const leaves = solidLeavesOf(structure).filter((leaf) => components.length < 2 || isNamed(leaf));
  const ownerOf = ({ path }: Leaf): string | undefined => components.find((each) => isWithin(path, [each]));
  const counts = ({ first, second }: NearPair): boolean =>
    components.length === 0 || ownerOf(first) !== ownerOf(second);
  const pairsWithin = (reach: number): NearPair[] => nearPairs(leaves, reach).filter(counts);
  const gauge = new PairGauge(probe);
  const candidates = pairsWithin(clearance ?? 0);
  const [interferences, near]: [Interference[], Clearance[]] = [[], []];
  candidates.forEach((pair, done) => {
    const { first, second } = pair;
    if (done % 50 === 0) report({ done, total: candidates.length, message: `${first.path} and ${second.path}` });
    const overlap = gauge.overlap(first, second);
    if (overlap) interferences.push(interferenceOf(first, second, overlap));
    else if (clearance !== undefined) near.push(clearanceOf(pair, gauge.distance(first, second)));
  });
  const [worst] = interferences.sort((a, b) => b.volume_mm3 - a.volume_mm3);
  const tooClose = near
    .filter(({ distance_mm }) => distance_mm < clearance!)
    .sort((a, b) => a.distance_mm - b.distance_mm);
  return {
    parts: leaves.length,
    interferences,
    minimum_clearance: worst ? { components: worst.components, distance_mm: 0 } : nearestOf(pairsWithin, gauge),
    ...(clearance !== undefined && { too_close: tooClose }),
  };
}
