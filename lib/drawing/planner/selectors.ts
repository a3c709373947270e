import { attempts, withUnits } from '../../model/describe.ts';
import { EDGES, FACES, type Family } from '../../model/family.ts';
import { match, type Filters } from '../../model/match.ts';
import type { Edge, Entity, Face, Topology } from '../../model/topology.ts';
import type { TargetSource } from '../../plan/drawing/schema.ts';

const hasNumbers = (filters: Filters): boolean =>
  filters.radius !== undefined ||
  filters.near !== undefined ||
  Object.values(filters.at ?? {}).some((each) => typeof each === 'number');

/** Those without numbers come first, then those that only look `near` a point: both outlive a change of size. */
function candidatesFor<E extends Entity>(family: Family<E>, pieces: E[]): Filters[] {
  const [carrier, [of]] = [family.carrier(pieces[0]!), family.makers(pieces[0]!)];
  const tried = [...attempts(pieces, carrier, of)];
  const unsized = tried
    .filter(({ radius }) => radius !== undefined)
    .map(({ radius, ...rest }) => ({ ...rest, kind: carrier.kind }));
  const convex = family.convex(pieces[0]!);
  const all = [...unsized.slice(0, 1).flatMap((each) => [each, { ...each, convex }]), ...unsized.slice(1), ...tried];
  return [
    ...all.filter((each) => !hasNumbers(each)),
    ...all.filter(({ near }) => near),
    ...all.filter((each) => hasNumbers(each) && !each.near),
  ];
}

function selectorAmong<E extends Entity>(
  topology: Topology,
  family: Family<E>,
  pieces: E[],
  allowed: Set<E>,
  whole: boolean,
): unknown {
  const fits = (filters: Filters): boolean => {
    const { matches } = match(topology, family, filters);
    const found = matches.flat();
    // Several that are equally `near` would be ambiguous.
    return (
      found.length > 0 &&
      found.every((each) => allowed.has(each)) &&
      (!filters.near || matches.length === 1) &&
      (!whole || found.length === allowed.size)
    );
  };
  const filters = candidatesFor(family, pieces).find(fits);
  return filters && withUnits(filters);
}

/** A target that is `faces`, or any others that are `alike`. */
export function faceTarget(topology: Topology, faces: Face[], alike: Face[] = faces): TargetSource | undefined {
  const face = selectorAmong(topology, FACES, faces, new Set(alike), false);
  return face ? ({ face } as TargetSource) : undefined;
}

/** A target that is all of several faces if one selector can be, so that their dimension counts them; or else the first. */
export function facesTarget(
  topology: Topology,
  groups: Face[][],
): { target: TargetSource | undefined; isWhole: boolean } {
  const face = selectorAmong(topology, FACES, groups[0]!, new Set(groups.flat()), true);
  return { target: face ? ({ face } as TargetSource) : faceTarget(topology, groups[0]!), isWhole: Boolean(face) };
}

export function edgeTarget(topology: Topology, edge: Edge): TargetSource | undefined {
  const found = selectorAmong(
    topology,
    EDGES,
    [edge],
    new Set(EDGES.group(topology.edges().filter((each) => EDGES.sameCarrier(each, edge))).flat()),
    false,
  );
  return found ? ({ edge: found } as TargetSource) : undefined;
}
