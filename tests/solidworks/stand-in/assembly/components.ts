import { parse } from 'node:path';
import { compose, IDENTITY, inverse, translation } from '../../../../lib/core/transform.ts';
import { scale } from '../../../../lib/core/vector.ts';
import { MM } from '../constants.ts';
import { unmodelled } from '../errors.ts';
import type { Document } from '../model/document.ts';
import { picksOf, traceOf } from '../solid/traces.ts';
import { configurationsOf } from '../subjects/configurations.ts';
import { field, View, type Members } from '../view.ts';
import { documentView } from '../views/document.ts';
import { addJoint } from './mates.ts';
import { assemblyOf, loadMember, membersOf, solve, type Member } from './model.ts';

/** From swComponentSuppressionState_e. */
const [SUPPRESSED, LIGHTWEIGHT, RESOLVED] = [0, 1, 2];

export function selectIn(document: Document, record: object, append: boolean): boolean {
  if (!append) document.selection = [];
  document.select({ kind: 'in assembly', record });
  return document.app.active === document;
}

const selected = (document: Document) => document.selected(-1).map(({ record }) => record);

function transformView({ x, y, z, origin }): View {
  const data = { values: [...x, ...y, ...z, ...scale(origin, 1 / MM), 1, 0, 0, 0] };
  return new View(data, () => true).with('IMathTransform', { ArrayData: field(data, 'values') });
}

function childrenOf(top: Document, chain: Member[]): View[] {
  const owner = chain.length > 0 ? top.app.at(chain.at(-1)!.path) : top;
  return owner && !chain.at(-1)?.suppressed
    ? membersOf(owner).map((member) => componentView(top, [...chain, member]))
    : [];
}

export const rootView = (top: Document): View =>
  new View(top, top.isOpen).with('IComponent2', {
    GetChildren: () => childrenOf(top, []),
    Name2: { get: () => top.title },
  });

export function componentView(top: Document, chain: Member[]): View {
  const member = chain.at(-1)!;
  const above = () => chain.slice(0, -1).reduce((frame, { transform }) => compose(frame, transform), IDENTITY);
  const model = () => (member.suppressed || member.lightweight ? undefined : top.app.at(member.path));
  const changing = (key) => ({
    get: () => member[key],
    put(value) {
      if (chain.length > 1) unmodelled('changing a nested component');
      member[key] = value;
      top.touch();
    },
  });
  const moveTo = ({ values }) => {
    if (member.fixed) return false;
    const [x, y, z, origin] = [0, 3, 6, 9].map((at) => values.slice(at, at + 3));
    changing('transform').put(compose(inverse(above()), { x, y, z, origin: scale(origin, MM) }));
    return true;
  };
  return new View(member, () => top.isOpen() && membersOf(top).includes(chain[0]!)).with('IComponent2', {
    Name2: { get: () => chain.map(({ name }) => name).join('/') },
    ComponentReference: changing('reference'),
    GetPathName: () => member.path,
    GetModelDoc2: () => model() && documentView(model()!),
    GetSuppression2: () => (member.suppressed ? SUPPRESSED : member.lightweight ? LIGHTWEIGHT : RESOLVED),
    SetSuppression2({ State }) {
      member.lightweight = false;
      if (member.suppressed !== (State === SUPPRESSED)) changing('suppressed').put(State === SUPPRESSED);
      loadMember(top.app, member);
      return 2;
    },
    IsFixed: () => member.fixed,
    IsVirtual: { get: () => false },
    IsEnvelope: () => false,
    IsPatternInstance: () => false,
    ExcludeFromBOM: { get: () => member.excluded ?? false },
    Solving: () => 0,
    ReferencedConfiguration: {
      get: () => member.configuration,
      put: (name) => name in configurationsOf(model()!).all && changing('configuration').put(name),
    },
    Transform2: {
      get: () => transformView(compose(above(), member.transform)),
      // One report from the field says that this alone does nothing.
      put: (transform) => top.app.contrary || moveTo(transform),
    },
    SetTransformAndSolve3: ({ XformIn }) => moveTo(XformIn) && solve(top, member),
    GetCorresponding({ InputObject: given }) {
      const owner = model();
      const isOwn =
        owner && (given.kind === 'feature' ? owner.features : picksOf(owner.state, given.kind)).includes(given);
      if (!isOwn) return null;
      const record = {
        chain: chain.map(({ name }) => name),
        on: given.kind === 'feature' ? given.id : traceOf(owner.state, given),
      };
      const view = new View({ kind: 'in assembly', record }, top.isOpen);
      return given.kind === 'face' ? view.with('IFace2', {}) : view;
    },
    GetChildren: () => childrenOf(top, chain),
    Select4: ({ Append }) => selectIn(top, member, Append),
    MaterialPropertyValues: changing('appearance'),
    RemoveMaterialProperty2: () => (changing('appearance').put(undefined), true),
  });
}

function freeName(document: Document, path: string): string {
  let number = 1;
  while (membersOf(document).some(({ name }) => name === `${parse(path).name}-${number}`)) number++;
  return `${parse(path).name}-${number}`;
}

/** A component's mates go with it. */
export function deleteInAssembly(document: Document): boolean {
  const [assembly, doomed] = [assemblyOf(document), selected(document)];
  document.selection = [];
  if (document.app.quirks.deleteDoesNothing) return true;
  assembly.members = assembly.members.filter((member) => !doomed.includes(member));
  const isThere = ({ chain: [name] }) => name === undefined || assembly.members.some((member) => member.name === name);
  assembly.joints = assembly.joints.filter((joint) => !doomed.includes(joint) && joint.ends.every(isThere));
  document.touch();
  return doomed.length > 0;
}

export function assemblyMembers(document: Document): Members<'IAssemblyDoc'> {
  const { app } = document;
  const fix = (fixed: boolean) => () => {
    for (const member of selected(document)) member.fixed = fixed;
    document.touch();
  };
  const all = (chain: Member[]): Member[][] =>
    membersOf(chain.length > 0 ? (app.at(chain.at(-1)!.path) ?? { type: 1 }) : document).flatMap((member) => [
      [...chain, member],
      ...all([...chain, member]),
    ]);
  return {
    /** It takes only a loaded file with a body, into the active assembly. XYZ is where the middle of its box goes. */
    AddComponent5({ CompName, X, Y, Z }) {
      const model = app.at(CompName);
      if (!model || app.active !== document || (model.type === 1 && model.state.bodies.length === 0)) return null;
      const { min = [0, 0, 0], max = min } = model.state.bodies[0]?.box() ?? {};
      const transform = translation([X, Y, Z].map((at, axis) => at * MM - (min[axis] + max[axis]) / 2));
      const { members } = assemblyOf(document);
      const state = { configuration: configurationsOf(model).active, fixed: members.length === 0, suppressed: false };
      members.push({ name: freeName(document, model.path), reference: '', path: model.path, transform, ...state });
      document.touch();
      return componentView(document, [members.at(-1)!]);
    },
    AddMate5: (args) => addJoint(document, args),
    GetComponents: ({ ToplevelOnly }) =>
      all([])
        .filter((chain) => !ToplevelOnly || chain.length === 1)
        .map((chain) => componentView(document, chain)),
    FixComponent: fix(true),
    UnfixComponent: fix(false),
    ReplaceComponents2({ FileName, ConfigName }) {
      const [old] = selected(document);
      const { members, joints } = assemblyOf(document);
      const member = { ...old, name: freeName(document, FileName), reference: '', path: FileName, suppressed: false };
      loadMember(app, member);
      if (member.suppressed || parse(FileName).base === parse(old.path).base) return false;
      member.configuration = ConfigName || configurationsOf(app.at(FileName)!).active;
      members[members.indexOf(old)] = member;
      for (const { chain } of joints.flatMap(({ ends }) => ends)) if (chain[0] === old.name) chain[0] = member.name;
      document.selection = [];
      document.touch();
      return true;
    },
  };
}
