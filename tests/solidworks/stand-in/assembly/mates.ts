import { conditionOf } from '../../../../lib/assembly/mates/conditions.ts';
import { aboutHinges } from '../../../../lib/assembly/mates/from-plan.ts';
import { measureMates } from '../../../../lib/assembly/mates/measure.ts';
import { IDENTITY } from '../../../../lib/core/transform.ts';
import { degrees, radians, scale } from '../../../../lib/core/vector.ts';
import { placedLocus } from '../../../../lib/model/locus.ts';
import { DIMENSION_TYPES, MM, SET_VALUE } from '../constants.ts';
import type { Document } from '../model/document.ts';
import { View, type Arguments } from '../view.ts';
import { componentView, rootView, selectIn } from './components.ts';
import {
  assemblyOf,
  componentsOf,
  isInForce,
  locusOf,
  mateOf,
  membersOf,
  solve,
  type End,
  type Joint,
} from './model.ts';

/** By swMateType_e. */
const TYPES = [
  'coincident',
  'concentric',
  'perpendicular',
  'parallel',
  'tangent',
  'distance',
  'angle',
  '',
  '',
  '',
  'gear',
];
/** By swMateEntity2ReferenceType_e. */
const KINDS = ['point', 'line', 'circle', 'plane', 'cylinder', 'sphere', '', 'cone'];
/** From swAddMateError_e and swMateAlign_e. */
const [DONE, WRONG_TYPE, WRONG_SELECTION, OVER_DEFINED] = [1, 2, 4, 5];
const [ALIGNED, CLOSEST] = [0, 2];

/** The ways to read the arguments. The one that is nearest to how the components stand is taken. */
function readingsOf(document: Document, joint: Joint, { AlignFromEnum, Flip }): Joint[] {
  const { sense } = document.app;
  const isSame = (AlignFromEnum === ALIGNED) === (sense === 1);
  if (joint.type === 'angle') {
    const live = assemblyOf(document).joints.filter((each) => isInForce(document, each) && !each.error);
    const { about } = aboutHinges([...live, joint].map((each) => mateOf(document, each))).at(-1)!;
    const value = AlignFromEnum === CLOSEST || isSame ? joint.value : 180 - joint.value!;
    return [1, -1].map((sign) => ({ ...joint, value, about, sign }));
  }
  const aligns = AlignFromEnum === CLOSEST ? ['same', 'opposed'] : [isSame ? 'same' : 'opposed'];
  return aligns.map((align) => ({ ...joint, align, sign: Flip ? -sense : sense }));
}

export function addJoint(document: Document, args: Arguments<'IAssemblyDoc', 'AddMate5'>) {
  const ends = document.selected(1).map((each) => each.record ?? { chain: [], on: each.id });
  if (ends.length !== 2 || document.app.active !== document) return { ErrorStatus: WRONG_SELECTION };
  const { joints } = assemblyOf(document);
  const type = TYPES[args.MateTypeFromEnum]!;
  const value = { distance: args.Distance * MM, angle: degrees(args.Angle) }[type];
  const limits = [args.DistanceAbsLowerLimit - args.Distance, args.AngleAbsUpperLimit - args.Angle];
  const draft = {
    name: `${type}${++document.featuresMade}`,
    type,
    ends: structuredClone(ends),
    value,
    sign: 1,
    suppressed: false,
    error: 0,
    isLimit: limits.some(Boolean),
  };
  try {
    conditionOf(mateOf(document, draft));
  } catch {
    return { ErrorStatus: WRONG_TYPE };
  }
  const ways = readingsOf(document, draft, args);
  const misses = measureMates({
    components: componentsOf(document),
    mates: ways.map((way) => mateOf(document, way)),
  }).map(({ off_mm, off_deg }) => off_mm + off_deg);
  const joint = ways[misses.indexOf(Math.min(...misses))]!;
  joints.push(joint);
  document.selection = [];
  document.touch();
  if (document.app.quirks.mateIgnored) joint.error = 47;
  else solve(document);
  return { value: jointView(document, joint), ErrorStatus: joint.error ? OVER_DEFINED : DONE };
}

function endView(document: Document, end: End): View {
  const chain = [];
  for (const name of end.chain) {
    const owner = chain.length > 0 ? document.app.at(chain.at(-1).path) : document;
    chain.push(...(owner ? membersOf(owner).filter((member) => member.name === name) : []));
  }
  const own = locusOf(document, end);
  const locus = own && placedLocus(chain[0]?.transform ?? IDENTITY, own);
  return new View(end, document.isOpen).with('IMateEntity2', {
    // The help does not say which way the vector points.
    EntityParams: () =>
      locus && [
        ...scale(locus.origin, 1 / MM),
        ...scale(locus.direction, end.chain.length % 2 ? document.app.sense : 1),
        (locus.radius ?? 0) / MM,
        0,
      ],
    ReferenceComponent: () => (chain.length > 0 ? componentView(document, chain) : rootView(document)),
    ReferenceType: () => (locus ? KINDS.indexOf(locus.kind) : 13),
  });
}

function dimensionView(document: Document, joint: Joint): View {
  const unit = joint.type === 'angle' ? radians(1) : 1 / MM;
  const dimension = new View(joint, document.isOpen).with('IDimension', {
    GetType: () => DIMENSION_TYPES[joint.type === 'angle' ? 'angle' : 'length'],
    SystemValue: { get: () => joint.value! * unit },
    SetSystemValue3({ NewValue }) {
      if (NewValue < 0) return SET_VALUE.invalid;
      joint.value = NewValue / unit;
      document.needsRebuild = true;
      document.touch();
      return SET_VALUE.done;
    },
  });
  return new View(joint, document.isOpen).with('IDisplayDimension', { GetDimension2: () => dimension });
}

export function jointView(document: Document, joint: Joint | undefined): View | undefined {
  if (!joint) return undefined;
  const joints = () => assemblyOf(document).joints;
  const view = new View(joint, () => document.isOpen() && joints().includes(joint));
  return view
    .with('IFeature', {
      Name: {
        get: () => joint.name,
        put(name) {
          if (!joints().some((each) => each.name === name) && !document.feature(name)) joint.name = name;
          document.dirty = true;
        },
      },
      GetTypeName2: () => `Mate${joint.type[0]!.toUpperCase()}${joint.type.slice(1)}`,
      GetNextSubFeature: () => jointView(document, joints()[joints().indexOf(joint) + 1]),
      GetSpecificFeature2: () => view,
      GetErrorCode2: () => ({ value: joint.error, IsWarning: false }),
      IsSuppressed: () => !isInForce(document, joint),
      SetSuppression2({ SuppressionState }) {
        joint.suppressed = SuppressionState === 0;
        document.touch();
        return true;
      },
      Select2: ({ Append }) => selectIn(document, joint, Append),
    })
    .with('IMate2', {
      Type: () => TYPES.indexOf(joint.type),
      GetMateEntityCount: () => 2,
      MateEntity: ({ Index }) => endView(document, joint.ends[Index]!),
      DisplayDimension2: { get: () => (joint.value === undefined ? null : dimensionView(document, joint)) },
      MinimumVariation: () => (joint.isLimit ? -0.001 : 0),
      MaximumVariation: () => 0,
    });
}
