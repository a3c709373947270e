import { conditionOf } from '../../../../assembly/mates/conditions.ts';
import { asTheyStand } from '../../../../assembly/mates/senses.ts';
import type { AssemblyDefinition, Component, Mate, MateEnd, OtherMate } from '../../../../assembly/structure.ts';
import { IDENTITY, inverse } from '../../../../core/transform.ts';
import { magnitude, unit } from '../../../../core/vector.ts';
import { placedLocus, type Locus } from '../../../../model/locus.ts';
import type { MateType } from '../../../../plan/assembly/schema.ts';
import { CONSTANTS } from '../../api/index.ts';
import type { Com } from '../../com/typed.ts';
import { chain } from '../../lower/dimensions.ts';
import { directionAt, lengthAt, pointAt } from '../../part/units.ts';
import type { Model } from '../documents.ts';
import { featuresOf, scaleOf } from '../tree.ts';

const { swMateType_e: TYPE, swMateEntity2ReferenceType_e: ENTITY, swFeatureError_e: ERROR } = CONSTANTS;

export const MATE_TYPES: Record<MateType, number> = {
  coincident: TYPE.swMateCOINCIDENT,
  concentric: TYPE.swMateCONCENTRIC,
  perpendicular: TYPE.swMatePERPENDICULAR,
  parallel: TYPE.swMatePARALLEL,
  tangent: TYPE.swMateTANGENT,
  distance: TYPE.swMateDISTANCE,
  angle: TYPE.swMateANGLE,
};

/** A cone comes as some point of its axis, so it is only that axis here. */
const KINDS: Record<number, Locus['kind']> = {
  [ENTITY.swMateEntity2ReferenceType_Point]: 'point',
  [ENTITY.swMateEntity2ReferenceType_Line]: 'line',
  [ENTITY.swMateEntity2ReferenceType_Circle]: 'circle',
  [ENTITY.swMateEntity2ReferenceType_Plane]: 'plane',
  [ENTITY.swMateEntity2ReferenceType_Cylinder]: 'cylinder',
  [ENTITY.swMateEntity2ReferenceType_Sphere]: 'sphere',
  [ENTITY.swMateEntity2ReferenceType_Cone]: 'line',
};

const FAULTS: Record<number, string> = {
  [ERROR.swFeatureErrorMateDanglingGeometry]: 'a face or edge that it joined is gone',
  [ERROR.swFeatureErrorMateOverdefined]: 'it over-defines the assembly',
  [ERROR.swFeatureErrorMateIlldefined]: 'it conflicts with other mates',
  [ERROR.swFeatureErrorMateBroken]: 'one of its ends is missing or suppressed',
};

/** By name, in the order of the tree. */
export function matesOf(model: Model): Map<string, Com<'IFeature'>> {
  const groups = featuresOf(model).filter((feature) => feature.GetTypeName2() === 'MateGroup');
  const all = groups.flatMap((group) => chain(group.GetFirstSubFeature(), (each) => each.GetNextSubFeature()));
  return new Map(all.filter((each) => each.GetTypeName2().startsWith('Mate')).map((each) => [each.Name, each]));
}

export const dimensionOf = (feature: Com<'IFeature'>): Com<'IDimension'> | null | undefined =>
  feature.GetSpecificFeature2()?.as('IMate2').DisplayDimension2({ Index: 0 })?.GetDimension2({ Index: 0 });

function endOf(entity: Com<'IMateEntity2'> | null, holders: Map<string, Component>): Partial<MateEnd> {
  if (!entity) return {};
  const holder = holders.get(entity.ReferenceComponent?.Name2.split('/')[0] ?? '');
  const [values, kind, component] = [entity.EntityParams, KINDS[entity.ReferenceType], holder?.id ?? null];
  if (!kind || values.length < 7 || holder?.definition === null) return { component };
  const way = directionAt(values, 3);
  const direction = magnitude(way) > 0.5 ? unit(way) : IDENTITY.y;
  const locus = { kind, origin: pointAt(values, 0), direction, radius: lengthAt(values, 6) };
  return { component, locus: placedLocus(inverse(holder?.transform ?? IDENTITY), locus) };
}

function isModelled(mate: Mate): boolean {
  try {
    return Boolean(conditionOf(mate));
  } catch {
    return false;
  }
}

function mateIn(
  id: string,
  feature: Com<'IFeature'>,
  holders: Map<string, Component>,
  isMeasurable: boolean,
): Mate | OtherMate {
  const native = feature.GetSpecificFeature2()?.as('IMate2');
  const ends = Array.from({ length: native?.GetMateEntityCount() ?? 0 }, (_, Index) =>
    endOf(native!.MateEntity({ Index }), holders),
  );
  const number = native?.Type;
  const type = (Object.keys(MATE_TYPES) as MateType[]).find((each) => MATE_TYPES[each] === number);
  const other = {
    id,
    type: type ?? feature.GetTypeName2(),
    components: ends.flatMap(({ component }) => component ?? []),
  };
  if (feature.IsSuppressed()) return { ...other, suppressed: true };
  const { value: code, IsWarning } = feature.GetErrorCode2();
  if (code !== 0 && !IsWarning)
    return { ...other, fault: `${FAULTS[code] ?? 'SolidWorks cannot solve it'} (error ${code})` };
  if (!type || !isMeasurable || ends.length !== 2 || !ends.every(({ locus }) => locus)) return other;
  const dimension = type === 'distance' || type === 'angle' ? dimensionOf(feature) : undefined;
  if (dimension === null) return other;
  if (dimension && native!.MaximumVariation !== native!.MinimumVariation) return { ...other, type: `limit ${type}` };
  const value = dimension && dimension.SystemValue / scaleOf(dimension);
  const mate: Mate = { id, type, ends: ends as [MateEnd, MateEnd], value };
  return isModelled(mate) ? mate : other;
}

/**
 * An assembly's own mates, from the geometry that SolidWorks says they join. `holders` are its components by their
 * SolidWorks names. They are not measurable where those stand otherwise than in the assembly's own window.
 */
export function readMates(
  model: Model,
  holders: Map<string, Component>,
  isMeasurable: boolean,
): Pick<AssemblyDefinition, 'mates' | 'otherMates'> {
  const all = [...matesOf(model)].map(([id, feature]) => mateIn(id, feature, holders, isMeasurable));
  return {
    mates: asTheyStand(
      [...holders.values()],
      all.filter((each) => 'ends' in each),
    ),
    otherMates: all.filter((each) => 'components' in each),
  };
}
