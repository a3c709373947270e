import type { Vec2 } from '../../core/vector.ts';
import { dot2, leftOf, moved, polar, type Line } from '../../plan/contour.ts';
import { chordsOf, line, type Curve } from '../curves.ts';

/** Neighbours differ in slope, and then in pitch. In millimetres on paper. */
const PITCHES = [2.5, 2.5, 1.6, 1.6, 3.6, 3.6];
/** A sliver would get no line at all. */
const FINEST = 0.8;

/** Lines at 45 degrees over whatever the edges enclose. `turn` numbers the body. */
export function hatchOf(edges: Curve[], turn: number): Line[] {
  const way = polar([0, 0], 1, ((turn % 2 === 0 ? 1 : -1) * Math.PI) / 4);
  const [across, chords] = [leftOf(way), edges.flatMap(chordsOf)];
  const rim = chords.reduce((sum, { from, to }) => sum + Math.hypot(to[0] - from[0], to[1] - from[1]), 0);
  const pitch = Math.max(FINEST, Math.min(PITCHES[turn % PITCHES.length]!, rim / 16));
  const crossings = new Map<number, number[]>();
  for (const { from, to } of chords) {
    // Off the grid, so that no line runs through a corner.
    const [a, b] = [from, to].map((end) => dot2(end, across) / pitch + 0.2137) as [number, number];
    for (let row = Math.ceil(Math.min(a, b)); row < Math.max(a, b); row++) {
      const along = dot2(from, way) + ((row - a) / (b - a)) * (dot2(to, way) - dot2(from, way));
      if (!crossings.get(row)?.push(along)) crossings.set(row, [along]);
    }
  }
  return [...crossings].flatMap(([row, alongs]) => {
    const at = (along: number): Vec2 => moved(moved([0, 0], across, (row - 0.2137) * pitch), way, along);
    alongs.sort((a, b) => a - b);
    return alongs.flatMap((along, index) => (index % 2 === 1 ? line(at(alongs[index - 1]!), at(along)) : []));
  });
}
