import type { Overlap, Probe } from '../../../../assembly/pairs.ts';
import type { Leaf } from '../../../../assembly/structure.ts';
import { Failure } from '../../../../core/failure.ts';
import { add, scale } from '../../../../core/vector.ts';
import { Body, totalVolume } from '../body.ts';
import { commonSolids } from '../boolean.ts';
import { FUZZES, hasBody } from '../difference.ts';
import { boxesMeet, looseBox, nearest } from '../measure.ts';
import { unlessRefused } from '../occt.ts';
import { compound, type Shape } from '../shapes.ts';
import { placedSolids, type Parts } from './placed.ts';

/** What a body and a solid share; undefined if the kernel's answer is no sound solid that fits into both. */
function shared(body: Body, solid: Shape, most: number): Body[] | undefined {
  if (!boxesMeet(body.looseBox(), looseBox(solid))) return [];
  for (const fuzz of FUZZES) {
    const pieces = unlessRefused(() => commonSolids(body.solid, solid, fuzz))?.map(
      (piece) => new Body(piece, () => []),
    );
    const slack = fuzz * body.area();
    if (pieces?.every((piece) => piece.mass().volume > -slack) && totalVolume(pieces) <= most * 1.001 + slack)
      return pieces.filter(hasBody);
  }
  return undefined;
}

const undecided = (first: Leaf, second: Leaf): Failure =>
  new Failure('FEATURE_FAILED', `The kernel cannot tell whether "${first.path}" and "${second.path}" overlap.`, {
    components: [first.path, second.path],
    next: 'Check the others without one of the two, and look at this pair in a section.',
  });

export const probeOf = (parts: Parts): Probe => ({
  overlap(first, second, relative): Overlap | null {
    const most = Math.min(first.part.geometry.volume, second.part.geometry.volume);
    const others = placedSolids(parts(second), relative);
    const found = parts(first).state.bodies.flatMap((body) => others.map((solid) => shared(body, solid, most)));
    if (found.includes(undefined)) throw undecided(first, second);
    const pieces = (found as Body[][]).flat();
    const volume = totalVolume(pieces);
    const moments = pieces.map((piece) => scale(piece.mass().center, piece.mass().volume / volume));
    return pieces.length > 0 ? { volume, center: moments.reduce(add) } : null;
  },
  finest: (leaf) =>
    parts(leaf)
      .faces()
      .reduce(
        (least, face) => Math.min(least, face.area() / face.edges().reduce((sum, edge) => sum + edge.length(), 0)),
        Infinity,
      ),
  distance: (first, second, relative) =>
    nearest(
      compound(parts(first).state.bodies.map(({ solid }) => solid)),
      compound(placedSolids(parts(second), relative)),
    ).distance,
});
