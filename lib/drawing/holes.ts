import { add, dot, scale, subtract, type Vec3 } from '../core/vector.ts';
import { groupHoles, holesWithWalls, type HoleForm, type Recesses } from '../model/bores/recognise.ts';
import { axisName } from '../model/describe.ts';
import type { Fit } from '../plan/standards/fits.ts';
import type { Thread } from '../plan/standards/threads.ts';
import type { Figures } from './figures.ts';
import { memosOn, type Seated } from './memos.ts';
import type { DrawnModel } from './model.ts';

export type Hole = ReturnType<typeof holesWithWalls>[number];

/** A thread in a hole. `depth` starts where the hole does, or at its exit if it `isFar`. */
export interface Tapping {
  thread: Thread;
  depth: number | 'through';
  isFar: boolean;
}

/** Holes that one callout stands for: of one form, thread and fit, and along one of the model's axes or along none. */
export interface HoleGroup {
  holes: Hole[];
  form: HoleForm;
  tappings: Tapping[];
  fit: Fit | undefined;
  /** Whether it matters from which end they are seen. */
  hasSides: boolean;
}

type Told = Pick<HoleGroup, 'tappings' | 'fit'>;

export const farEndOf = ({ entry, axis, length }: Hole): Vec3 => add(entry, scale(axis, length));

function toldOf(hole: Hole, memos: Seated[]): Told {
  const tappings = memos.flatMap(({ memo: { thread }, seat: { position, direction, length } }): Tapping | [] => {
    if (!thread) return [];
    const isFar = dot(direction, hole.axis) < 0;
    const depth =
      (thread.depth ?? length ?? Infinity) - dot(subtract(isFar ? farEndOf(hole) : hole.entry, position), direction);
    return depth < hole.length - 1e-3
      ? { thread, depth: Number(depth.toFixed(4)), isFar }
      : { thread, depth: hole.form.depth, isFar: false };
  });
  return { tappings, fit: memos.find(({ memo }) => memo.fit)?.memo.fit };
}

/** A hole that goes through is called out from the end where its thread starts. */
function fromItsThread(hole: Hole, told: Told): [Hole, Told] {
  const { counterbore, countersink, exit, ...bare } = hole.form;
  const isTurned =
    bare.depth === 'through' &&
    !bare.profile &&
    !bare.taperAngle &&
    told.tappings.length > 0 &&
    told.tappings.every(({ isFar }) => isFar);
  if (!isTurned) return [hole, told];
  const form = { ...bare, ...exit, ...((counterbore ?? countersink) && { exit: { counterbore, countersink } }) };
  const tappings = told.tappings.map((each) => ({ ...each, isFar: false }));
  return [
    { ...hole, form, entry: farEndOf(hole), axis: scale(hole.axis, -1) },
    { ...told, tappings },
  ];
}

function groupsAmong(alike: Hole[], { callouts }: DrawnModel): HoleGroup[] {
  const memos = alike.map((hole) => memosOn(callouts, [hole.entry, farEndOf(hole)], hole.axis, hole.form.diameter));
  // Copies in a pattern have no seat of their own, but their faces are still those of the feature that was copied.
  const originalOf = ({ wall }: Hole): number =>
    memos.findIndex((own) =>
      own.some(({ memo }) => memo.annotates === 'hole' && wall[0]!.makers().includes(memo.feature)),
    );
  const isTold = memos.some((own) => own.length > 0);
  const kinds = new Map<string, HoleGroup>();
  alike.forEach((found, index) => {
    const source = memos[index]!.length > 0 || !isTold ? index : originalOf(found);
    const [hole, told] = fromItsThread(found, toldOf(alike[source] ?? found, memos[source] ?? []));
    const { form, axis } = hole;
    const hasSides = Boolean(
      form.depth !== 'through' ||
      form.counterbore ||
      form.countersink ||
      told.tappings.some(({ depth }) => depth !== 'through'),
    );
    const way = axisName(axis) && `${axisName(axis)}${hasSides ? Math.sign(dot(axis, [1, 1, 1])) : ''}`;
    const key = JSON.stringify([
      way,
      hole === found,
      told.fit,
      told.tappings.map(({ thread, ...rest }) => [thread.name, rest]),
    ]);
    if (!kinds.get(key)?.holes.push(hole)) kinds.set(key, { holes: [hole], form, ...told, hasSides });
  });
  return [...kinds.values()];
}

const groups = new WeakMap<DrawnModel, HoleGroup[]>();

/** An assembly's holes belong on the drawings of its parts. */
export function holeGroupsOf(model: DrawnModel): HoleGroup[] {
  if (groups.has(model)) return groups.get(model)!;
  const alike = model.isAssembly ? [] : groupHoles(holesWithWalls(model.parts[0]!.topology));
  return groups
    .set(
      model,
      alike.flatMap((holes) => groupsAmong(holes, model)),
    )
    .get(model)!;
}

/** The radius that is seen of it from where it is drilled. */
export const mouthOf = ({ diameter, counterbore, countersink, profile }: HoleForm): number =>
  Math.max(diameter, counterbore?.diameter ?? 0, countersink?.diameter ?? 0, profile?.[0]?.[1] ?? 0) / 2;

/** The lines of a callout. The first begins with the diameter, which `tolerance` follows. */
export function calloutOf({ holes, form, tappings, fit }: HoleGroup, figures: Figures, tolerance: string): string[] {
  const { length, angle } = figures;
  const deep = (depth: number | 'through'): string => (depth === 'through' ? 'THRU' : `DEEP ${length(depth)}`);
  const recesses = ({ counterbore, countersink }: Recesses, where = ''): (string | undefined)[] => [
    counterbore && `CBORE Ø${length(counterbore.diameter)} ${deep(counterbore.depth)}${where}`,
    counterbore?.taperAngle === undefined ? undefined : `CBORE TAPER ${angle(counterbore.taperAngle)} INCL`,
    countersink && `CSK Ø${length(countersink.diameter)} × ${angle(countersink.angle)}${where}`,
  ];
  const lines = [
    `${figures.times(holes.length)}Ø${length(form.diameter)}${tolerance || (fit ? figures.fit(fit) : '')} ${deep(form.depth)}${form.intoBore ? ' TO BORE' : ''}`,
    ...tappings.map(({ thread, depth, isFar }) => `${thread.name} ${deep(depth)}${isFar ? ' FAR SIDE' : ''}`),
    form.taperAngle !== undefined && `TAPER ${angle(form.taperAngle)} INCL`,
    form.ballEnd && 'BALL END',
    ...recesses(form),
    ...recesses(form.exit ?? {}, ' FAR SIDE'),
  ];
  return lines.filter((each): each is string => Boolean(each));
}
