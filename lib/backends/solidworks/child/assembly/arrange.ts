import { unmetMates, type Unmet } from '../../../../assembly/report.ts';
import { topOf } from '../../../../assembly/structure.ts';
import { Failure } from '../../../../core/failure.ts';
import { isSamePlace } from '../../../../core/transform.ts';
import { show } from '../../../../model/show.ts';
import { CONSTANTS } from '../../api/index.ts';
import type { Changed, Judged } from '../api.ts';
import { enter, stopIfCancelled, wholeOrNot } from '../change.ts';
import { applySettings } from '../properties.ts';
import { scaleOf } from '../tree.ts';
import type { Visit } from '../visit.ts';
import { addMate } from './add-mates.ts';
import type { Arrangement, Placing } from './api.ts';
import {
  colorOfInstance,
  componentsOf,
  IN_PLACE,
  isSuppressed,
  move,
  named,
  paint,
  placeOf,
  setFixed,
} from './components.ts';
import { add, membersOf, remove, rename, replace, setSuppressed, type Work } from './members.ts';
import { dimensionOf, matesOf } from './read-mates.ts';
import { readAssembly } from './read.ts';

function placingsOf({ model }: Work): Required<Placing>[] {
  const live = [...componentsOf(model)].filter(([, component]) => !isSuppressed(component));
  return live.map(([id, each]) => ({
    id,
    transform: placeOf(each),
    fixed: each.IsFixed(),
    color: colorOfInstance(each),
  }));
}

function place({ model }: Work, placings: Placing[]): void {
  const components = componentsOf(model);
  for (const { id, transform, fixed, color } of placings) {
    const component = named(components, id, 'component');
    if (transform) move(model, component, transform);
    if (fixed !== undefined) setFixed(model, component, fixed);
    if (color !== undefined && String(color) !== String(colorOfInstance(component))) paint(component, color);
  }
}

/** Those of `wanted` that do not stand so. */
function astray(work: Work, wanted: Placing[]): Placing[] {
  const now = new Map(placingsOf(work).map((each) => [each.id, each]));
  return wanted.filter(({ id, transform, ...looks }) => {
    const found = now.get(id);
    const differs = (key: 'fixed' | 'color'): boolean =>
      looks[key] !== undefined && String(looks[key]) !== String(found![key]);
    return (
      found &&
      ((transform && !isSamePlace(found.transform, transform, IN_PLACE)) || differs('fixed') || differs('color'))
    );
  });
}

function setValues({ model }: Work, values: Record<string, number>, old: Record<string, number> = {}): void {
  const WhichConfigurations = CONSTANTS.swSetValueInConfiguration_e.swSetValue_InThisConfiguration;
  for (const [id, value] of Object.entries(values)) {
    const dimension = dimensionOf(named(matesOf(model), id, 'mate'));
    if (!dimension) throw new Failure('INVALID_ARGUMENTS', `Mate "${id}" has no distance or angle.`);
    const scale = scaleOf(dimension);
    old[id] = dimension.SystemValue / scale;
    dimension.SetSystemValue3({ NewValue: value * scale, WhichConfigurations, Config_names: null });
    model.EditRebuild3();
    if (Math.abs(dimension.SystemValue / scale - value) > 1e-6)
      throw new Failure(
        'MATE_FAILED',
        `SolidWorks did not set mate "${id}" to ${value}: an equation may drive it, or it takes no such value.`,
        { mate: id },
      );
  }
}

const unmetIn = ({ visit, model }: Work): Unmet[] => unmetMates(readAssembly(visit, model, 'mates').structure);

/** Measures the result: each new mate is there, none that held has stopped holding, and each component is in its place. */
function verify(work: Work, job: Arrangement, troubled: string[]): void {
  const [fresh] = unmetIn(work).filter(({ id }) => !troubled.includes(id));
  if (fresh) {
    const { id, components, file } = fresh;
    const how = 'fault' in fresh ? fresh.fault : `it is off by ${fresh.off_mm} mm and ${fresh.off_deg}°`;
    throw new Failure(
      'MATE_FAILED',
      `Mate "${id}" on ${components.join(' and ')} does not hold in SolidWorks: ${how}.`,
      { mate: id, instances: components, assembly: file },
    );
  }
  const [stray] = astray(work, job.place ?? []);
  if (!stray) return;
  const top = topOf(readAssembly(work.visit, work.model, 'mates').structure);
  const { origin } = top.components.find(({ id }) => id === stray.id)!.transform;
  const mates = top.mates
    .filter(({ ends }) => ends.some(({ component }) => component === stray.id))
    .map(({ id }) => id);
  throw new Failure(
    'MATE_CONFLICT',
    `SolidWorks does not leave "${stray.id}" where it was put: its origin is at ${show(origin)} mm.`,
    { instance: stray.id, mates },
  );
}

/** What is to go is only put out of force and out of the way until all else has proved right. */
export function apply(
  work: Work,
  job: Arrangement,
  troubled: string[],
): Omit<Arrangement, 'place' | 'remove' | 'rename'> {
  const { visit, model, undoWith } = work;
  const { remove: doomed = [], mates = [] } = job;
  setSuppressed(work, doomed, true);
  const waiting = doomed.map((id, index) => [id, `going ${index + 1} (${id})`]);
  rename(work, Object.fromEntries(waiting));
  const unsuppress = setSuppressed(work, job.suppress ?? [], true).toReversed();
  const suppress = setSuppressed(work, job.unsuppress ?? [], false).toReversed();
  const back = replace(work, job.replace ?? []);
  add(work, job.add ?? []);
  const values: Record<string, number> = {};
  undoWith(() => setValues(work, values));
  setValues(work, job.values ?? {}, values);
  place(work, job.place ?? []);
  // Where SolidWorks solved on the way, a later component may have dragged an earlier one along.
  place(work, astray(work, job.place ?? []));
  const [components, known] = [componentsOf(model), matesOf(model)];
  undoWith(() =>
    remove(
      work,
      [...matesOf(model).keys()].filter((id) => !known.has(id)),
    ),
  );
  mates.forEach((mate, done) => {
    stopIfCancelled(visit);
    visit.report({ done, total: mates.length, message: `mate ${mate.id}` });
    addMate(visit, model, components, mate);
  });
  const { properties } = applySettings(work, { properties: job.properties }, () => undefined);
  model.EditRebuild3();
  verify(work, job, troubled);
  rename(work, job.rename ?? {});
  remove(
    work,
    waiting.map(([, name]) => name!),
  );
  return { suppress, unsuppress, replace: back, values, properties };
}

/** The same changes, for an assembly in which things have been renamed, and with the old names to end on. */
function afterRenaming(job: Arrangement, names: Record<string, string>): Arrangement {
  const now = (id: string): string => (Object.hasOwn(names, id) ? names[id]! : id);
  const each = <T extends { id: string }>(items: T[] = []): T[] => items.map((item) => ({ ...item, id: now(item.id) }));
  return {
    ...job,
    ...Object.fromEntries((['remove', 'suppress', 'unsuppress'] as const).map((verb) => [verb, job[verb]?.map(now)])),
    replace: each(job.replace),
    place: each(job.place),
    values: Object.fromEntries(Object.entries(job.values ?? {}).map(([id, value]) => [now(id), value])),
    rename: Object.fromEntries(Object.entries(names).map(([old, name]) => [name, old])),
  };
}

export function arrange(visit: Visit, judged: Judged, job: Arrangement): Changed<{ inverse: Arrangement | null }> {
  const model = enter(visit, judged);
  const looking: Work = { visit, model, undoWith: () => undefined };
  const census = (): string => [...membersOf(looking).keys()].sort().join(', ');
  const [before, members, troubled] = [placingsOf(looking), census(), unmetIn(looking).map(({ id }) => id)];
  const change = (undoWith: Work['undoWith']): { inverse: Arrangement | null } => {
    undoWith(() => place(looking, astray(looking, before)));
    const back = apply({ visit, model, undoWith }, job, troubled);
    const added = [...(job.mates ?? []), ...(job.add ?? [])].map(({ id }) => id);
    const inverse = afterRenaming({ ...back, remove: added, place: before }, job.rename ?? {});
    return { inverse: job.remove?.length ? null : inverse };
  };
  return wholeOrNot(visit, model, change, () => {
    if (census() !== members) return `it has ${census()}`;
    const [stray] = [...astray(looking, before), ...unmetIn(looking).filter(({ id }) => !troubled.includes(id))];
    return stray && `"${stray.id}" is not as it was`;
  });
}
