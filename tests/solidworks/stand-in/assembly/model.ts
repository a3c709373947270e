import { existsSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { measureMates } from '../../../../lib/assembly/mates/measure.ts';
import { solveMates } from '../../../../lib/assembly/mates/solve.ts';
import { compose, IDENTITY, type Transform } from '../../../../lib/core/transform.ts';
import { isBoss } from '../../../../lib/model/convexity.ts';
import { locusOfCarrier, placedLocus, type Locus } from '../../../../lib/model/locus.ts';
import { DOCUMENT_TYPES } from '../constants.ts';
import type { Application } from '../model/application.ts';
import type { Document } from '../model/document.ts';
import { open, readSaved } from '../model/files.ts';
import type { Trace } from '../model/records.ts';
import { follow } from '../solid/traces.ts';
import { configurationsOf, showConfiguration } from '../subjects/configurations.ts';

/** From swFeatureError_e. */
const [DANGLING, ILL_DEFINED] = [43, 47];

export interface Member {
  name: string;
  reference: string;
  path: string;
  configuration: string;
  transform: Transform;
  fixed: boolean;
  suppressed: boolean;
  lightweight?: boolean;
  excluded?: boolean;
  appearance?: number[];
}

/** `chain` leads down to the part, by SolidWorks' names. `on` is a face, an edge, or a plane's feature id. */
export interface End {
  chain: string[];
  on: Trace | string;
}

/** `value` is in millimetres or degrees, and `sign` says on which side. `type` may be one that is not solved here. */
export interface Joint {
  name: string;
  type: string;
  ends: [End, End];
  align?: 'same' | 'opposed';
  value?: number;
  sign: number;
  about?: number[];
  suppressed: boolean;
  error: number;
}

export interface Study {
  name: string;
  type: number;
  duration: number;
  motors: { name: string; rpm: number; reverse: boolean; rotor: End }[];
}

export const assemblyOf = (document: Document) =>
  (document.more.assembly ??= { members: [], joints: [], studies: [] }) as {
    members: Member[];
    joints: Joint[];
    studies: Study[];
  };

export const membersOf = (document: Document): Member[] => (document.type === 2 ? assemblyOf(document).members : []);

/** The documents that an open assembly keeps loaded. */
export function heldBy(document: Document): Document[] {
  const loaded = membersOf(document).flatMap(({ path, suppressed }) => (!suppressed && document.app.at(path)) || []);
  return loaded.flatMap((each) => [each, ...heldBy(each)]);
}

/** SolidWorks looks beside the assembly before it looks where the file was. */
export function searched(assembly: string, stored: string): string {
  const beside = join(dirname(assembly), basename(stored));
  return existsSync(beside) ? beside : stored;
}

export function dependenciesOf(path: string): string[] {
  const { references = [], more } = readSaved(path)?.content ?? {};
  const files = (more?.assembly?.members ?? []).map((member) => searched(path, member.path));
  return [...new Set([...references, ...files.flatMap((file) => [file, ...dependenciesOf(file)])])];
}

/** Without a window. What cannot be loaded is suppressed, and nothing is said. */
export function loadMember(app: Application, member: Member): void {
  if (member.suppressed || app.at(member.path)) return;
  const { active } = app;
  const { document } = open(app, member.path, DOCUMENT_TYPES[extname(member.path).toLowerCase()]!);
  if (document) document.more.hidden = true;
  member.suppressed = !document;
  app.active = active;
}

/** SolidWorks keeps the solid of each configuration that an assembly uses, whichever the part shows. */
function stateIn(part: Document, configuration: string): Document['state'] {
  const [{ active }, { dirty, stamp, generation, state }] = [configurationsOf(part), part];
  if (configuration === active) return state;
  part.dirty = false;
  showConfiguration(part, configuration);
  const found = part.state;
  showConfiguration(part, active);
  Object.assign(part, { dirty, stamp, generation, state });
  return found;
}

/** In the frame of the first component of the chain. Undefined if it is gone. */
export function locusOf(document: Document, { chain, on }: End): Locus | undefined {
  let configuration: string | undefined;
  let [owner, frame]: [Document | undefined, Transform] = [document, IDENTITY];
  for (const [depth, name] of chain.entries()) {
    const member = owner && membersOf(owner).find((each) => each.name === name && !each.suppressed);
    owner = member && document.app.at(member.path);
    configuration = member?.configuration;
    if (member && depth > 0) frame = compose(frame, member.transform);
  }
  if (!owner) return undefined;
  if (typeof on === 'string') {
    const { origin, normal } = owner.features.find(({ id }) => id === on)!.definition.frame;
    return placedLocus(frame, { kind: 'plane', origin, direction: normal });
  }
  const found = follow(stateIn(owner, configuration!), on);
  const locus =
    found &&
    locusOfCarrier(
      found.kind === 'face' ? found.entity.surface() : found.entity.curve(),
      found.kind === 'face' && isBoss(found.entity) === false,
    );
  return locus && placedLocus(frame, locus);
}

export const isInForce = (document: Document, { suppressed, ends }: Joint): boolean =>
  !suppressed &&
  !membersOf(document).some((member) => member.suppressed && ends.some(({ chain }) => chain[0] === member.name));

export const mateOf = (document: Document, { name, type, ends, align, value, sign, about }: Joint) => ({
  ...{ id: name, type, align, about, value: value && value * sign },
  ends: ends.map((end) => ({ component: end.chain[0] ?? null, locus: locusOf(document, end) })),
});

export const componentsOf = (document: Document) =>
  membersOf(document).map(({ name, transform, fixed, suppressed }) => ({
    id: name,
    definition: suppressed ? null : 0,
    transform,
    fixed,
  }));

/** The product's solver does the arithmetic. Mates that cannot hold are marked, and nothing moves. */
export function solve(document: Document, dragged?: Member): boolean {
  const { members, joints } = assemblyOf(document);
  for (const inner of heldBy(document)) if (inner.needsRebuild) inner.rebuild();
  const live = joints.filter((joint) => isInForce(document, joint) && joint.type !== 'gear');
  for (const joint of joints) joint.error = 0;
  for (const joint of live) if (joint.ends.some((end) => !locusOf(document, end))) joint.error = DANGLING;
  const assembly = {
    components: componentsOf(document).map((each) => ({ ...each, fixed: each.fixed || each.id === dragged?.name })),
    mates: live.filter(({ error }) => !error).map((joint) => mateOf(document, joint)),
  };
  try {
    if (measureMates(assembly).some(({ off_mm, off_deg }) => off_mm + off_deg > 1e-5))
      solveMates(assembly).forEach(({ transform }, index) => (members[index]!.transform = transform));
  } catch (error) {
    if (error.code !== 'MATE_CONFLICT') throw error;
    if (dragged) return solve(document);
    for (const joint of live) if (error.details.mates.includes(joint.name)) joint.error = ILL_DEFINED;
  }
  return joints.every(({ error }) => error === 0);
}
