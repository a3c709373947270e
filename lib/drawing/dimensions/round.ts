import { degrees } from '../../core/vector.ts';
import { sameLength, square } from '../../model/carrier.ts';
import { groupFaces } from '../../model/group.ts';
import type { DimensionPlan } from '../../plan/drawing/schema.ts';
import { Problem } from '../../plan/problem.ts';
import { memosOn, signatureOf } from '../memos.ts';
import { axisOf, find, isRound, reachOf, type Found } from '../targets.ts';
import { isNear } from '../views/sight.ts';
import { alongProfiles, arcsOn, flanksOf, outermost, profilesOf } from './anchors.ts';
import { groupOf, spanOf, wordingOf, type Gauge } from './measure.ts';
import { textOf, type Measured, type Station } from './measured.ts';
import { directionOf } from './stations.ts';

type Of<Type> = Extract<DimensionPlan, { type: Type }>;

/** As a share of the view: a diameter that lies further from both ends gets a leader, not two long extension lines. */
const NEAR_AN_END = 0.22;

const countOf = ({ faces, each }: Found): number => (faces.length > 0 ? groupFaces(faces).length : each.length);

function sizeOfAll(found: Found, read: (piece: Found['each'][number]) => number): number {
  if (!found.each.every(({ locus }) => isRound(locus))) throw new Problem('This needs a round face or edge.', ['of']);
  const [size, ...others] = found.each.map(read);
  if (others.every((other) => sameLength(other, size!))) return size!;
  throw new Problem('It matches several sizes. Narrow the selector.', ['of']);
}

export function diameter(gauge: Gauge, { of, tolerance }: Of<'diameter'>): Measured[] {
  const { model, view, figures, told } = gauge;
  const found = find(model, of);
  const [size, [first], locus] = [2 * sizeOfAll(found, reachOf), found.each, found.locus!];
  const [memos = [], ...others] = found.each.map((piece) =>
    memosOn(model.callouts, axisOf(piece), piece.locus!.direction, size),
  );
  if (others.some((each) => signatureOf(each) !== signatureOf(memos)))
    throw new Problem('It matches faces with different fits or threads. Narrow the selector.', ['of']);
  const fit = tolerance === undefined && memos.find(({ memo }) => memo.fit)?.memo.fit;
  const threads = memos.flatMap(({ memo: { thread }, seat }) =>
    thread ? `${thread.name}${seat.length ? ` × ${figures.length(seat.length)}` : ''}` : [],
  );
  const threaded = threads.length > 0 ? ` ${threads.join(' AND ')}` : '';
  const [prefix, suffix] = [
    `${figures.times(countOf(found))}${locus.kind === 'sphere' ? 'S' : ''}Ø`,
    (fit ? figures.fit(fit) : '') + threaded,
  ];
  const group = groupOf(model, found);
  if (group && countOf(found) === group.holes.length) told.sized.add(group);
  told.across.push({ axis: locus.kind === 'sphere' ? undefined : locus.direction, size });
  const wording = wordingOf(gauge, size, prefix, suffix);
  const arcs = (['visible', 'hidden'] as const)
    .map((lines) => found.each.flatMap((piece) => arcsOn(view, piece, lines)))
    .find((each) => each.length > 0);
  const leader = { kind: 'leader' as const, lines: [textOf(wording)], isDimension: true };
  if (arcs) return [{ ...leader, anchors: outermost(view, arcs), gauge: { type: 'diameter', wording } }];
  if (!square(locus.direction, view.camera.toViewer))
    throw new Problem(`View "${view.id}" shows it neither end on nor from the side.`, ['view']);
  const axis = ([0, 1] as const).find((each) => square(locus.direction, directionOf(view, each)));
  const flanks = axisOf({ locus, points: first!.points }).map((end) => flanksOf(view, end, locus.direction, size / 2));
  const [low, high] = [view.bounds.min, view.bounds.max].map((corner) => corner[1 - (axis ?? 0)]!) as [number, number];
  const toEnd = Math.min(...flanks.flatMap(([at]) => [at![1 - (axis ?? 0)]! - low, high - at![1 - (axis ?? 0)]!]));
  if (axis === undefined || (toEnd > NEAR_AN_END * Math.max(high - low, size) && locus.kind === 'cylinder'))
    return [{ ...leader, anchors: alongProfiles(view, found.each), value: size }];
  const ends = [0, 1].map((side): Station => ({
    level: flanks[0]![side]![axis],
    reach: flanks.map((pair) => pair[side]!),
  }));
  return [spanOf(gauge, axis, ends as [Station, Station], prefix, suffix)];
}

export function radius(gauge: Gauge, { of }: Of<'radius'>): Measured[] {
  const { model, view, figures } = gauge;
  const found = find(model, of);
  const size = sizeOfAll(found, (piece) =>
    piece.carrier.kind === 'torus' ? piece.carrier.minorRadius : reachOf(piece),
  );
  const arcs = (['visible', 'hidden'] as const)
    .map((lines) => found.each.flatMap((piece) => arcsOn(view, piece, lines)))
    .find((each) => each.length > 0);
  if (!arcs) throw new Problem(`View "${view.id}" shows no arc of it.`, ['view']);
  const wording = wordingOf(
    gauge,
    size,
    `${figures.times(countOf(found))}${found.locus!.kind === 'sphere' ? 'S' : ''}R`,
  );
  return [
    {
      kind: 'leader',
      anchors: outermost(view, arcs),
      lines: [textOf(wording)],
      gauge: { type: 'radius', wording },
      isDimension: true,
    },
  ];
}

/** Its two legs, across and up the view. */
export function legsOf(
  view: Parameters<typeof profilesOf>[0],
  piece: Found['each'][number],
): [number, number] | undefined {
  const [[from, to] = []] = profilesOf(view, piece);
  const legs = from && to && ([Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])] as [number, number]);
  return legs?.some((leg) => isNear(leg, 0)) ? undefined : legs;
}

export function chamfer(gauge: Gauge, { of }: Of<'chamfer'>): Measured[] {
  const { model, view, figures } = gauge;
  const found = find(model, of);
  const shown = found.each.filter((piece) => legsOf(view, piece));
  if (shown.length === 0) throw new Problem(`View "${view.id}" does not show it as a slanting line.`, ['view']);
  const [across, up] = legsOf(view, shown[0]!)!;
  const count = countOf(found);
  const wording = wordingOf(
    gauge,
    across,
    '',
    ` × ${isNear(across, up) ? figures.angle(degrees(Math.PI / 4)) : figures.length(up)}`,
  );
  const lines = [textOf(wording), ...(count > 1 ? [`${count} PLACES`] : [])];
  return [{ kind: 'leader', anchors: alongProfiles(view, shown), lines, value: across, isDimension: true }];
}
