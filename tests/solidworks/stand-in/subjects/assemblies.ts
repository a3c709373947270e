import { rootView } from '../assembly/components.ts';
import { jointView } from '../assembly/mates.ts';
import { assemblyOf, membersOf, type Study } from '../assembly/model.ts';
import type { Document } from '../model/document.ts';
import { field, View } from '../view.ts';
import type { Subjects } from './subject.ts';

/** From swFeatureNameID_e. */
const ROTARY_MOTOR = 78;

const motorView = (motor): View =>
  new View(motor, () => true).with('IFeature', {
    Name: field(motor, 'name'),
    GetTypeName2: () => 'AEMRotationalMotor',
  });

function studyView(document: Document, study: Study | undefined): View | undefined {
  if (!study) return undefined;
  const isFixed = ({ rotor }) => membersOf(document).some(({ name, fixed }) => fixed && name === rotor.chain[0]);
  return new View(study, document.isOpen).with('IMotionStudy', {
    Name: field(study, 'name'),
    StudyType: field(study, 'type'),
    Activate: () => true,
    Calculate: () => !document.app.quirks.studyFails && !study.motors.some(isFixed),
    GetMotionFeatures: () => study.motors.map(motorView),
    GetDuration: () => study.duration,
    SetDuration: ({ Time }) => (study.duration = Time) > 0,
    CreateDefinition({ Type }) {
      const data = { reverse: false };
      const members = {
        DirectionReference: field(data, 'direction'),
        Location: field(data, 'location'),
        ReverseDirection: field(data, 'reverse'),
      };
      const view = new View(data, document.isOpen).with('ISimulationMotorFeatureData', {
        ...members,
        ConstantSpeedMotor: ({ Speed }) => (data.rpm = Speed),
      });
      return Type === ROTARY_MOTOR ? view : null;
    },
    /** The faces must be the assembly's, not the part's own. */
    CreateFeature({ FeatureData: { direction, location, rpm, reverse } }) {
      if (!direction?.record || !location?.record || !rpm) return null;
      study.motors.push({ name: `RotaryMotor${study.motors.length + 1}`, rpm, reverse, rotor: location.record });
      return motorView(study.motors.at(-1));
    },
  });
}

function managerView(document: Document): View {
  const assembly = assemblyOf(document);
  return new View({}, document.isOpen).with('IMotionStudyManager', {
    CreateMotionStudy() {
      assembly.studies.push({ name: `Motion Study ${assembly.studies.length + 1}`, type: 1, duration: 5, motors: [] });
      document.touch();
      return studyView(document, assembly.studies.at(-1));
    },
    DeleteMotionStudy: ({ MotionStudyName }) =>
      !!(assembly.studies = assembly.studies.filter(({ name }) => name !== MotionStudyName)),
    GetMotionStudy: ({ MotionStudyName }) =>
      studyView(
        document,
        assembly.studies.find(({ name }) => name === MotionStudyName),
      ),
    GetMotionStudyNames: () => assembly.studies.map(({ name }) => name),
  });
}

export default {
  members: {
    IConfiguration: (document) => ({ GetRootComponent3: () => (document.type === 2 ? rootView(document) : null) }),
    IFeature: (document, { subject }) => ({
      GetFirstSubFeature: () =>
        subject.type === 'MateGroup' ? jointView(document, assemblyOf(document).joints[0]) : null,
    }),
    IModelDocExtension: (document) => ({ GetMotionStudyManager: () => managerView(document) }),
  },
} satisfies Subjects;
