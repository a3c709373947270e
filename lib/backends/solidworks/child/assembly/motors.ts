import type { Motor, MotionStudy } from '../../../../assembly/motion-study.ts';
import { Failure } from '../../../../core/failure.ts';
import { CONSTANTS } from '../../api/index.ts';
import { required } from '../../com/client.ts';
import type { Com } from '../../com/typed.ts';
import type { Changed, Judged } from '../api.ts';
import { enter, wholeOrNot } from '../change.ts';
import type { Model } from '../documents.ts';
import { extensionOf } from '../settings.ts';
import type { Visit } from '../visit.ts';
import { entityFor } from './add-mates.ts';
import { componentsOf } from './components.ts';

const { swMotionStudyTypeAssembly, swMotionStudyTypePhysicalSimulation } = CONSTANTS.swMotionStudyType_e;
const TYPES: Record<number, string> = {
  [swMotionStudyTypeAssembly]: 'animation',
  [swMotionStudyTypePhysicalSimulation]: 'basic motion',
};
const MOTORS: Record<string, 'rotary' | 'linear'> = { AEMRotationalMotor: 'rotary', AEMLinearMotor: 'linear' };

const managerOf = (model: Model): Com<'IMotionStudyManager'> =>
  required(extensionOf(model).GetMotionStudyManager(), 'motion studies');

function described(study: Com<'IMotionStudy'>): MotionStudy {
  const motors = study.GetMotionFeatures().flatMap((feature) => {
    const type = MOTORS[feature.GetTypeName2()];
    return type ? { name: feature.Name, type } : [];
  });
  return {
    name: study.Name,
    type: TYPES[study.StudyType] ?? 'motion analysis',
    duration_s: study.GetDuration(),
    motors,
  };
}

export function motionStudies(model: Model): MotionStudy[] {
  const manager = managerOf(model);
  const studies = manager
    .GetMotionStudyNames()
    .flatMap((MotionStudyName) => manager.GetMotionStudy({ MotionStudyName }) ?? []);
  return studies.map(described);
}

/** An animation, which needs no add-in and no licence beyond the basic one. */
export function addMotor(visit: Visit, judged: Judged, motor: Motor): Changed<{ study: MotionStudy }> {
  const model = enter(visit, judged);
  const manager = managerOf(model);
  const known = manager.GetMotionStudyNames();
  const fresh = (): string[] => manager.GetMotionStudyNames().filter((name) => !known.includes(name));
  const create = (undoWith: (undo: () => void) => void): { study: MotionStudy } => {
    if (known.includes(motor.study))
      throw new Failure('INVALID_ARGUMENTS', `There is a motion study "${motor.study}" already.`, {
        next: 'Give `study` another name.',
      });
    const face = entityFor(visit, model, componentsOf(model), motor.rotor, true);
    undoWith(() => fresh().forEach((MotionStudyName) => manager.DeleteMotionStudy({ MotionStudyName })));
    const study = required(manager.CreateMotionStudy(), 'new motion study');
    study.Name = motor.study;
    study.Activate();
    study.StudyType = swMotionStudyTypeAssembly;
    study.SetDuration({ Time: motor.duration_s });
    const Type = CONSTANTS.swFeatureNameID_e.swFmAEMRotationalMotor;
    const FeatureData = required(study.CreateDefinition({ Type }), 'motor definition').as(
      'ISimulationMotorFeatureData',
    );
    FeatureData.DirectionReference = face;
    FeatureData.Location = face.as('IFace2');
    FeatureData.ConstantSpeedMotor({ Speed: Math.abs(motor.rpm) });
    FeatureData.ReverseDirection = motor.rpm < 0;
    study.CreateFeature({ FeatureData });
    const made = described(study);
    const isAsAsked =
      made.name === motor.study && made.motors.length === 1 && Math.abs(made.duration_s - motor.duration_s) < 0.01;
    if (isAsAsked && study.Calculate()) return { study: made };
    throw new Failure('FEATURE_FAILED', `SolidWorks did not ${isAsAsked ? 'calculate' : 'make'} the study.`, {
      next: 'Check that the rotor is free to turn about that face.',
    });
  };
  return wholeOrNot(visit, model, create, () => fresh().map((name) => `it has the study "${name}"`)[0]);
}
