import { wrapped } from '../../../../assembly/mates/conditions.ts';
import type { Mate } from '../../../../assembly/structure.ts';
import { asFailure, Failure } from '../../../../core/failure.ts';
import { isSamePlace } from '../../../../core/transform.ts';
import { radians } from '../../../../core/vector.ts';
import { findLocus } from '../../../../model/locus.ts';
import type { Reference } from '../../../../plan/assembly/schema.ts';
import { planeFrame } from '../../../../plan/frame.ts';
import { CONSTANTS, MM_PER_METRE } from '../../api/index.ts';
import { required } from '../../com/client.ts';
import type { Com, ComObject } from '../../com/typed.ts';
import { levelAlong } from '../../lower/references.ts';
import { SolidWorksPart } from '../../part/part.ts';
import { activeConfiguration } from '../configurations.ts';
import type { Model } from '../documents.ts';
import { extensionOf } from '../settings.ts';
import { featuresOf } from '../tree.ts';
import type { Visit } from '../visit.ts';
import { byId, IN_PLACE, move, named, placeOf, type Instance } from './components.ts';
import { MATE_TYPES, matesOf } from './read-mates.ts';

const { swMateAlign_e: ALIGN, swAddMateError_e: STATUS, swComponentSuppressionState_e: STATE } = CONSTANTS;
const MATE_MARK = 1;

type Attempt = Parameters<Com<'IAssemblyDoc'>['AddMate5']>[0];

/** The face, edge or plane that a reference means, as the assembly knows it. */
export function entityFor(
  visit: Visit,
  top: Model,
  components: Map<string, Instance>,
  reference: Reference,
  byAxis: boolean,
): ComObject {
  const component = reference.component
    ?.split('/')
    .reduce<Instance | undefined>(
      (parent, id) => named(parent ? byId(parent.GetChildren()) : components, id, 'component'),
      undefined,
    );
  // A lightweight component has no model yet.
  if (component && !component.GetModelDoc2()) component.SetSuppression2({ State: STATE.swComponentFullyResolved });
  const model = component ? required(component.GetModelDoc2(), `model of ${reference.component}`) : top;
  const inAssembly = (InputObject: ComObject): ComObject =>
    component
      ? required(component.GetCorresponding({ InputObject }), `such entity in ${reference.component}`)
      : InputObject;
  if ('plane' in reference) {
    const { normal } = planeFrame(reference.plane);
    const planes = featuresOf(model).filter((feature) => feature.GetTypeName2() === 'RefPlane');
    return inAssembly(
      required(
        planes.find((plane) => Math.abs(levelAlong(plane, normal)) < 1e-6),
        `${reference.plane} plane`,
      ),
    );
  }
  const part = new SolidWorksPart(visit.app, model);
  try {
    return inAssembly(part.objectOf(findLocus(part, { reference, byAxis })[1]!));
  } catch (error) {
    // Showing another configuration would change the user's part, so the face is found in the one that it shows.
    const [{ code, message, details }, shown] = [asFailure(error), activeConfiguration(model)];
    if (!code.startsWith('REFERENCE') || shown === component!.ReferencedConfiguration) throw error;
    const next = `The selector must also find it in "${shown}", which the part shows. Select by \`of\` or \`facing\`, not by size.`;
    throw new Failure(code, message, { ...details, next });
  }
}

/** The help leaves open which way SolidWorks takes each normal, so every way is tried, the likeliest first. */
function attemptsAt({ type, value = 0 }: Mate): Attempt[] {
  const aligned = [ALIGN.swMateAlignCLOSEST, ALIGN.swMateAlignALIGNED, ALIGN.swMateAlignANTI_ALIGNED].map(
    (AlignFromEnum): Attempt => ({ MateTypeFromEnum: MATE_TYPES[type], AlignFromEnum }),
  );
  const [Distance, turn] = [Math.abs(value) / MM_PER_METRE, Math.abs(wrapped(radians(value)))];
  // Limits that equal the value make a mate without limits.
  const sizes: Record<string, Attempt[]> = {
    distance: [false, true].map((Flip) => ({
      Flip,
      Distance,
      DistanceAbsUpperLimit: Distance,
      DistanceAbsLowerLimit: Distance,
    })),
    angle: [turn, Math.PI - turn].map((Angle) => ({ Angle, AngleAbsUpperLimit: Angle, AngleAbsLowerLimit: Angle })),
  };
  return (sizes[type] ?? [{}]).flatMap((size) => aligned.map((each) => ({ ...each, ...size })));
}

export function deleteSelected(model: Model): void {
  extensionOf(model).DeleteSelection2({ DeleteOptions: 0 });
}

function add(visit: Visit, model: Model, components: Map<string, Instance>, mate: Mate): void {
  const known = new Set(matesOf(model).keys());
  const Data = required(model.SelectionManager?.CreateSelectData(), 'selection data');
  Data.Mark = MATE_MARK;
  const joined = mate.ends.flatMap(({ component }) => components.get(component ?? '') ?? []);
  const places = joined.map(placeOf);
  let status = 0;
  for (const attempt of attemptsAt(mate)) {
    const Objects = mate.ends.map(({ reference }) =>
      entityFor(visit, model, components, reference!, mate.type === 'concentric'),
    );
    extensionOf(model).MultiSelect2({ Objects, AppendFlag: false, Data });
    status = model.as('IAssemblyDoc').AddMate5(attempt).ErrorStatus;
    const [, made] = [...matesOf(model)].find(([name]) => !known.has(name)) ?? [];
    // The components stand where the mate holds, so one that moves them is the wrong way round.
    const isRight =
      status === STATUS.swAddMateError_NoError &&
      joined.every((each, end) => isSamePlace(placeOf(each), places[end]!, IN_PLACE));
    if (made && isRight) {
      made.Name = mate.id;
      if (made.Name === mate.id) return;
      throw new Failure('MATE_FAILED', 'SolidWorks did not take that name.', { next: 'Give the mate another id.' });
    }
    if (made?.Select2({ Append: false, Mark: 0 })) deleteSelected(model);
    joined.forEach((each, end) => move(model, each, places[end]!));
  }
  const why =
    status === STATUS.swAddMateError_OverDefinedAssembly
      ? 'it would over-define the assembly'
      : `no alignment leaves the components where it holds (status ${status})`;
  throw new Failure('MATE_FAILED', `SolidWorks does not take it: ${why}.`);
}

export function addMate(visit: Visit, model: Model, components: Map<string, Instance>, mate: Mate): void {
  try {
    add(visit, model, components, mate);
  } catch (error) {
    const { code, message, details } = asFailure(error);
    const instances = mate.ends.flatMap(({ reference }) => reference?.component ?? []);
    const files = mate.ends.flatMap(({ component }) => components.get(component ?? '')?.GetPathName() ?? []);
    throw new Failure(code, `Mate "${mate.id}" on ${instances.join(' and ')}: ${message}`, {
      ...details,
      mate: mate.id,
      instances,
      files,
    });
  }
}
