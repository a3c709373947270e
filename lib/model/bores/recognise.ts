import { add, dot, scale, type Vec2, type Vec3 } from '../../core/vector.ts';
import { sameLength } from '../carrier.ts';
import type { Face, Topology } from '../topology.ts';
import { joinedAcrossBores } from './crossings.ts';
import { isWall, SLACK, spanOf, type Ring, type Span } from './ring.ts';
import { endOf, stacksOf, turnedRound, type End, type Stack } from './stack.ts';

export interface Recesses {
  /** A drafted one has its diameter at the mouth. */
  counterbore?: { diameter: number; depth: number; taperAngle?: number };
  countersink?: { diameter: number; angle: number };
}

/** All that like holes share. Millimetres, and included angles in degrees. */
export interface HoleForm extends Recesses {
  /** The narrowest wall's; a tapered one's where it starts. */
  diameter: number;
  /** From the entry to the end of the full diameter. */
  depth: number | 'through';
  taperAngle?: number;
  tipAngle?: number;
  /** The drill's point comes out on the other side, or in another hole. */
  breaksThrough?: true;
  /** It goes through only as far as another bore. */
  intoBore?: true;
  ballEnd?: true;
  /** A keyway, a slit or the part's side takes a strip of the wall from end to end. */
  openSide?: true;
  /** At the far end of a hole that goes through. */
  exit?: Recesses;
  /** [depth, diameter] at each change, where the fields above do not tell all. */
  profile?: Vec2[];
}

/** A hole as its geometry shows it, in plain data. */
export interface RecognisedHole {
  form: HoleForm;
  /** Where the axis enters the part. */
  entry: Vec3;
  /** A unit vector into the part. */
  axis: Vec3;
  /** From the entry to the exit, or to the end of the full diameter. */
  length: number;
}

/** A plain hole that goes through is entered from above, else from the front, else from the right. */
const FROM_ABOVE: Vec3 = [-1e-4, -1, -1e-2];

const spansOf = (stack: Stack): Span[] => stack.rings.map((ring) => spanOf(ring, stack));
const narrowest = ({ radii }: Span): number => Math.min(...radii);
const includedAngle = ({ surface }: Ring): number | undefined =>
  surface.kind === 'cone' ? (surface.halfAngle * 360) / Math.PI : undefined;

/** The first of the narrowest walls. A countersink that leaves no wall has to stand in for one. */
function boreOf(spans: Span[]): Span {
  const walls = spans.filter(({ ring }) => isWall(ring));
  const pool = walls.length > 0 ? walls : spans.filter(({ ring }) => ring.surface.kind === 'cone');
  return pool.reduce((best, span) => (narrowest(span) < narrowest(best) - SLACK ? span : best));
}

/** What lies between the stack's start, at `level`, and its bore; and the rings that this accounts for. */
function recessesOf(stack: Stack, level: number): { recesses: Recesses; told: Ring[] } {
  const spans = spansOf(stack);
  const bore = boreOf(spans);
  const before = spans.slice(0, spans.indexOf(bore) + Number(!isWall(bore.ring)));
  const wall = before.find(({ ring }) => isWall(ring));
  const cone = before.find(({ ring, radii }) => ring.surface.kind === 'cone' && !isWall(ring) && radii[0] > radii[1]);
  // A fillet at the foot of a counterbore's wall is a part of its depth.
  const foot = wall && spans[spans.indexOf(wall) + 1]!;
  const floor = foot?.ring.surface.kind === 'torus' && sameLength(foot.radii[0], wall!.radii[1]) ? foot : wall;
  const taperAngle = wall && includedAngle(wall.ring);
  return {
    recesses: {
      ...(wall && {
        counterbore: { diameter: 2 * wall.radii[0], depth: floor!.to - level, ...(taperAngle && { taperAngle }) },
      }),
      ...(cone && { countersink: { diameter: 2 * cone.radii[0], angle: includedAngle(cone.ring)! } }),
    },
    told: [wall, cone].flatMap((span) => span?.ring ?? []),
  };
}

/** The stack turned so that it runs from the entry inward, with its two ends. A sealed void has no entry. */
function entered(stack: Stack): { stack: Stack; start: End; end: End } | undefined {
  const back = turnedRound(stack);
  const [ahead, behind] = [endOf(stack), endOf(back)];
  const ways = [
    { stack, start: behind, end: ahead },
    { stack: back, start: ahead, end: behind },
  ].filter(({ start }) => start.kind === 'open');
  const mouth = (way: Stack): number => spansOf(way).find(({ ring }) => ring.surface.kind !== 'torus')!.radii[0];
  return ways.sort(
    (a, b) =>
      (sameLength(mouth(a.stack), mouth(b.stack)) ? 0 : mouth(b.stack) - mouth(a.stack)) ||
      Number(a.start.inner) - Number(b.start.inner) ||
      dot(b.stack.axis, FROM_ABOVE) - dot(a.stack.axis, FROM_ABOVE),
  )[0];
}

function profileOf(spans: Span[], top: number): Vec2[] {
  const corners = spans.flatMap(({ from, to, radii }): Vec2[] => [
    [from - top, 2 * radii[0]],
    [to - top, 2 * radii[1]],
  ]);
  return corners.filter((at, index) => !corners[index - 1]?.every((value, part) => sameLength(value, at[part]!)));
}

function holeOf(whole: Stack): (RecognisedHole & { wall: Face[] }) | undefined {
  const way = entered(whole);
  if (!way) return undefined;
  const { stack, start, end } = way;
  const spans = spansOf(stack);
  const bore = boreOf(spans);
  const through = end.kind === 'open';
  if (!through && !isWall(bore.ring)) return undefined;
  const top = -start.level;
  const near = recessesOf(stack, top);
  const far = through ? recessesOf(turnedRound(stack), -end.level) : { recesses: {}, told: [] };
  const tip = end.kind === 'tip' ? stack.rings.at(-1) : undefined;
  const wall = stack.rings.filter((ring, at) => ring === bore.ring || (isWall(ring) && sameWall(spans[at]!, bore)));
  const told = new Set([...wall, ...near.told, ...far.told, tip]);
  const taperAngle = isWall(bore.ring) ? includedAngle(bore.ring) : undefined;
  const form: HoleForm = {
    diameter: 2 * (isWall(bore.ring) ? bore.radii[0] : narrowest(bore)),
    depth: through ? 'through' : end.level - top,
    ...near.recesses,
    ...(taperAngle && { taperAngle }),
    ...(tip && { tipAngle: includedAngle(tip), ...(!tip.pointed && { breaksThrough: true }) }),
    ...(end.inner && { intoBore: true }),
    ...(end.kind === 'ball' && { ballEnd: true }),
    ...(bore.ring.sweep < 359.9 && { openSide: true }),
    ...(far.told.length > 0 && { exit: far.recesses }),
    ...(stack.rings.some((ring) => !told.has(ring)) && { profile: profileOf(spans, top) }),
  };
  const entry = add(stack.origin, scale(stack.axis, top));
  return { form, entry, axis: stack.axis, length: end.level - top, wall: wall.flatMap(({ faces }) => faces) };
}

const sameWall = (a: Span, b: Span): boolean => a.radii.every((radius, end) => sameLength(radius, b.radii[end]!));

/** Each hole, with the faces of its bore. It goes by geometry alone, so an imported part does as well as a built one. */
export const holesWithWalls = (topology: Topology): (RecognisedHole & { wall: Face[] })[] =>
  joinedAcrossBores(stacksOf(topology)).flatMap((stack) => holeOf(stack) ?? []);

/** The same as plain data, which can cross to another thread or process. */
export const recogniseHoles = (topology: Topology): RecognisedHole[] =>
  holesWithWalls(topology).map(({ wall, ...hole }) => hole);

function alike(a: unknown, b: unknown): boolean {
  if (typeof a === 'number' && typeof b === 'number') return sameLength(a, b);
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const fields = new Map(Object.entries(b));
  const own = Object.entries(a);
  return own.length === fields.size && own.every(([key, value]) => alike(value, fields.get(key)));
}

/** Holes of one form together, from the narrowest up. */
export function groupHoles<H extends RecognisedHole>(holes: H[]): H[][] {
  const groups: H[][] = [];
  for (const hole of holes) {
    const group = groups.find(([first]) => alike(first!.form, hole.form));
    if (group) group.push(hole);
    else groups.push([hole]);
  }
  const byPlace = (a: H, b: H): number =>
    a.entry.reduce(
      (order, value, axis) => order || (sameLength(value, b.entry[axis]!) ? 0 : value - b.entry[axis]!),
      0,
    );
  return groups
    .map((group) => group.sort(byPlace))
    .sort(([a], [b]) =>
      sameLength(a!.form.diameter, b!.form.diameter) ? byPlace(a!, b!) : a!.form.diameter - b!.form.diameter,
    );
}
