import { distance, dot, subtract, type Vec3 } from '../core/vector.ts';
import { groupHoles, holesWithWalls, type HoleForm, type Recesses } from '../model/bores/recognise.ts';
import { across, parallel, sameLength } from '../model/carrier.ts';
import { axisName } from '../model/describe.ts';
import type { Figures } from './figures.ts';
import type { Callout, DrawnModel } from './model.ts';

export type Hole = ReturnType<typeof holesWithWalls>[number];

/** Holes that one callout stands for: of one form and one thread or fit, and along one of the model's axes or along none. */
export interface HoleGroup {
  holes: Hole[];
  form: HoleForm;
  memos: Callout[];
}

/** What the plan says of the round face of this diameter about this axis. */
export const memosOn = (callouts: Callout[], origin: Vec3, axis: Vec3, diameter: number): Callout[] =>
  callouts.filter(
    (memo) =>
      (memo.thread ?? memo.fit) &&
      sameLength(memo.diameter, diameter) &&
      memo.seats.some(
        ({ position, direction }) =>
          parallel(direction, axis) && distance(across(subtract(position, origin), axis), [0, 0, 0]) < 0.01,
      ),
  );

/** Copies in a pattern have no seat of their own, but their faces are still those of the feature that was copied. */
function memosOf({ entry, axis, form, wall }: Hole, { callouts }: DrawnModel): Callout[] {
  const seated = memosOn(callouts, entry, axis, form.diameter);
  const isCopied = (memo: Callout): boolean =>
    memo.annotates === 'hole' && Boolean(memo.thread ?? memo.fit) && sameLength(memo.diameter, form.diameter);
  return seated.length > 0
    ? seated
    : callouts.filter((memo) => isCopied(memo) && wall[0]!.makers().includes(memo.feature));
}

const groups = new WeakMap<DrawnModel, HoleGroup[]>();

/** An assembly's holes belong on the drawings of its parts. */
export function holeGroupsOf(model: DrawnModel): HoleGroup[] {
  if (groups.has(model)) return groups.get(model)!;
  const alike = model.isAssembly ? [] : groupHoles(holesWithWalls(model.parts[0]!.topology));
  const found = alike.flatMap((holes) => {
    const kinds = new Map<string, HoleGroup>();
    for (const hole of holes) {
      const [memos, { form, axis }] = [memosOf(hole, model), hole];
      const hasSides = form.depth !== 'through' || form.counterbore || form.countersink;
      const way = axisName(axis) && `${axisName(axis)}${hasSides ? Math.sign(dot(axis, [1, 1, 1])) : ''}`;
      const key = JSON.stringify([way, memos.map(({ thread, fit }) => [thread, fit])]);
      if (!kinds.get(key)?.holes.push(hole)) kinds.set(key, { holes: [hole], form, memos });
    }
    return [...kinds.values()];
  });
  return groups.set(model, found).get(model)!;
}

/** The radius that is seen of it from where it is drilled. */
export const mouthOf = ({ diameter, counterbore, countersink, profile }: HoleForm): number =>
  Math.max(diameter, counterbore?.diameter ?? 0, countersink?.diameter ?? 0, profile?.[0]?.[1] ?? 0) / 2;

/** The lines of a callout. The first begins with the diameter, which `tolerance` follows. */
export function calloutOf({ holes, form, memos }: HoleGroup, figures: Figures, tolerance: string): string[] {
  const { length, angle } = figures;
  const deep = (depth: number | 'through'): string => (depth === 'through' ? 'THRU' : `DEEP ${length(depth)}`);
  const recesses = ({ counterbore, countersink }: Recesses, where = ''): (string | undefined)[] => [
    counterbore && `CBORE Ø${length(counterbore.diameter)} ${deep(counterbore.depth)}${where}`,
    counterbore?.taperAngle === undefined ? undefined : `CBORE TAPER ${angle(counterbore.taperAngle)} INCL`,
    countersink && `CSK Ø${length(countersink.diameter)} × ${angle(countersink.angle)}${where}`,
  ];
  const [threaded, fit] = [memos.find(({ thread }) => thread), memos.find((memo) => memo.fit)?.fit];
  const threadDepth = threaded?.thread!.depth ?? threaded?.seats[0]?.length ?? form.depth;
  const lines = [
    `${figures.times(holes.length)}Ø${length(form.diameter)}${tolerance || (fit ? figures.fit(fit) : '')} ${deep(form.depth)}${form.intoBore ? ' TO BORE' : ''}`,
    threaded &&
      `${threaded.thread!.name} ${deep(form.depth === 'through' && threadDepth !== 'through' && threadDepth >= holes[0]!.length - 1e-3 ? 'through' : threadDepth)}`,
    form.taperAngle !== undefined && `TAPER ${angle(form.taperAngle)} INCL`,
    form.ballEnd && 'BALL END',
    ...recesses(form),
    ...recesses(form.exit ?? {}, ' FAR SIDE'),
  ];
  return lines.filter((each): each is string => Boolean(each));
}
