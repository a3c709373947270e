import { scale } from '../../core/vector.ts';
import type { Component, Mate, MateEnd } from '../structure.ts';
import { aboutHinges } from './from-plan.ts';
import { measureMates } from './measure.ts';

const reversed = (end: MateEnd): MateEnd => ({
  ...end,
  locus: { ...end.locus, direction: scale(end.locus.direction, -1) },
});

function readingsOf(mate: Mate): Mate[] {
  const [first, second] = mate.ends;
  if (mate.type === 'tangent') return [mate, { ...mate, align: 'same' }];
  // The sizes stay as that program shows them, so it is the directions that are turned.
  if (mate.type === 'distance') return [mate, { ...mate, ends: [reversed(first), reversed(second)] }];
  if (mate.type !== 'angle') return [mate];
  const turned: Mate = { ...mate, ends: [first, reversed(second)] };
  return [mate, turned].flatMap((each) => [each, { ...each, about: each.about && scale(each.about, -1) }]);
}

/** Another program's mates give sizes, but not sides or senses. Each is taken in the way that it comes nearest to holding. */
export function asTheyStand(components: Component[], mates: Mate[]): Mate[] {
  const choices = aboutHinges(mates).map(readingsOf);
  const misses = measureMates({ components, mates: choices.flat() }).map(({ off_mm, off_deg }) => off_mm + off_deg);
  return choices.map((ways) => {
    const own = misses.splice(0, ways.length);
    return ways[own.indexOf(Math.min(...own))]!;
  });
}
