import type { Color } from '../plan/settings.ts';
import type { Leaf } from './structure.ts';

/** Light enough to show shading and edges, and each far from its neighbours. */
const PALETTE: Color[] = [
  [150, 185, 225],
  [240, 160, 90],
  [130, 200, 130],
  [235, 210, 95],
  [195, 150, 220],
  [230, 115, 115],
  [100, 200, 200],
  [190, 160, 125],
  [240, 170, 205],
  [115, 130, 220],
  [175, 190, 85],
  [175, 175, 180],
];

/** Gives each part that has no colour the next of the palette, the same for all its occurrences. */
export function colored<L extends Leaf>(leaves: readonly L[]): (L & { color: Color })[] {
  const plain = new Set(leaves.filter(({ color }) => !color).map(({ definition }) => definition));
  const turns = new Map([...plain].map((definition, turn) => [definition, PALETTE[turn % PALETTE.length]!]));
  return leaves.map((leaf) => ({ ...leaf, color: leaf.color ?? turns.get(leaf.definition)! }));
}
