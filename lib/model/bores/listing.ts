import { sameDirection, sameLength } from '../carrier.ts';
import { axisName, briefPoint, headingName, selectorFor, withUnits } from '../describe.ts';
import { FACES } from '../family.ts';
import { match, radiusOf, type Filters } from '../match.ts';
import { brief } from '../show.ts';
import type { Topology } from '../topology.ts';
import { groupHoles, holesWithWalls, type HoleForm, type Recesses } from './recognise.ts';

type Found = ReturnType<typeof holesWithWalls>[number];

export interface HoleListing {
  /** How many groups of like holes there are, and how many holes in all. */
  total: number;
  count: number;
  holes: Record<string, unknown>[];
  notes?: string[];
}

/** More holes than this, which no one selector tells from others, get none rather than one each. */
const SELECTORS_IN_A_LIST = 12;

const recessFields = ({ counterbore, countersink }: Recesses): object => ({
  counterbore: counterbore && {
    diameter_mm: brief(counterbore.diameter),
    depth_mm: brief(counterbore.depth),
    taper_angle: counterbore.taperAngle && brief(counterbore.taperAngle),
  },
  countersink: countersink && { diameter_mm: brief(countersink.diameter), angle: brief(countersink.angle) },
});

const formFields = (form: HoleForm): object => ({
  diameter_mm: brief(form.diameter),
  ...(form.depth === 'through' ? { through: true } : { depth_mm: brief(form.depth) }),
  ...recessFields(form),
  taper_angle: form.taperAngle && brief(form.taperAngle),
  tip_angle: form.tipAngle && brief(form.tipAngle),
  tip_breaks_through: form.breaksThrough,
  into_bore: form.intoBore,
  ball_end: form.ballEnd,
  open_side: form.openSide,
  exit: form.exit && recessFields(form.exit),
  profile_depth_diameter_mm: form.profile?.map((corner) => corner.map(brief)),
});

/** A selector that was tried, and matches the walls of these holes and nothing else. */
function selectorOf(topology: Topology, holes: Found[]): unknown {
  const walls = new Set(holes.flatMap(({ wall }) => wall));
  const first = holes[0]!.wall[0]!;
  const radius = radiusOf(first.surface());
  const [of] = first.makers();
  const shape: Filters = radius === undefined ? { kind: 'cone' } : { radius: brief(radius) };
  const hollow = { ...shape, convex: false };
  const parallel = radius === undefined ? undefined : axisName(holes[0]!.axis);
  const plain = [shape, hollow, ...(parallel ? [{ ...hollow, parallel }] : [])];
  for (const filters of [...(of === undefined ? [] : plain.map((each) => ({ of, ...each }))), ...plain]) {
    const faces = match(topology, FACES, filters).matches.flat();
    if (faces.length === walls.size && faces.every((face) => walls.has(face))) return withUnits(filters);
  }
  const pieces = FACES.group([...walls]);
  if (pieces.length > SELECTORS_IN_A_LIST) return undefined;
  const each = pieces.map((faces) => selectorFor(topology, FACES, faces));
  return each.includes(undefined) ? undefined : each.length === 1 ? each[0] : each;
}

function groupFields(topology: Topology, holes: Found[], limit: number): Record<string, unknown> {
  const [first] = holes as [Found];
  const shown = holes.slice(0, limit);
  const way = ({ axis }: Found): unknown => headingName(axis) ?? briefPoint(axis);
  const oneLength = holes.every(({ length }) => sameLength(length, first.length));
  return {
    count: holes.length,
    ...formFields(first.form),
    ...(first.form.depth === 'through' && oneLength && { length_mm: brief(first.length) }),
    ...(holes.every(({ axis }) => sameDirection(axis, first.axis)) ? { axis: way(first) } : { axes: shown.map(way) }),
    entries_mm: shown.map(({ entry }) => briefPoint(entry)),
    selector: selectorOf(topology, holes),
  };
}

/** Groups of like holes for a reader, one page at a time. `limit` also bounds the entries shown for each. */
export function listHoles(topology: Topology, { offset, limit }: { offset: number; limit: number }): HoleListing {
  const all = holesWithWalls(topology);
  const groups = groupHoles(all);
  const shown = groups.slice(offset, offset + limit);
  const freeForm = topology.faces().filter((face) => !face.normal?.() && face.surface().kind === 'other').length;
  const notes = [
    freeForm > 0 && `Only round walls are recognised, and ${freeForm} of the faces are free-form.`,
    shown.some((holes) => holes.length > limit) && `Each group lists its first ${limit} entries; raise \`limit\`.`,
  ].filter((note) => note !== false);
  const holes = shown.map((each) => groupFields(topology, each, limit));
  return { total: groups.length, count: all.length, holes, notes };
}
