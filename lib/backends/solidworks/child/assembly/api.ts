import type { Motor, MotionStudy } from '../../../../assembly/motion-study.ts';
import type { Mate, PartDefinition, Structure } from '../../../../assembly/structure.ts';
import type { Transform } from '../../../../core/transform.ts';
import type { Units } from '../../../../plan/plan.ts';
import type { Color } from '../../../../plan/settings.ts';
import type { Changed, DocumentRef, DocumentState, InstanceId, Judged } from '../api.ts';

/** The file that a component shows. */
export interface Showing {
  id: string;
  path: string;
  configuration?: string;
}

/** What is left out stays as it is. */
export interface Placing {
  id: string;
  transform?: Transform;
  fixed?: boolean;
  color?: Color | null;
}

/** Changes to the top level of an assembly, made as one. Components and mates are named as they are before it. */
export interface Arrangement {
  remove?: string[];
  suppress?: string[];
  unsuppress?: string[];
  replace?: Showing[];
  add?: Showing[];
  /** New distances and angles of mates, in millimetres and degrees. */
  values?: Record<string, number>;
  /** Each must stand there at the end. */
  place?: Placing[];
  /** Each holds already where `place` puts its components. */
  mates?: Mate[];
  rename?: Record<string, string>;
  properties?: Record<string, string | null>;
}

export type PartFacts = Pick<PartDefinition, 'geometry' | 'material' | 'color' | 'properties' | 'configuration'>;

/** How much is read: each adds to the one before. */
export type Depth = 'tree' | 'mates' | 'parts';

export interface AssemblyReading {
  structure: Structure;
  /** For each definition. `seen` is null for one that is not loaded. A part that `isUnread` is in another configuration. */
  models: { seen: DocumentState | null; configuration: string; isUnread: boolean }[];
  /** The files of suppressed components that are not there, by instance. SolidWorks suppresses what it cannot find. */
  missing: Record<string, string>;
}

export interface AssemblyService {
  readAssembly(document: DocumentRef, depth: Depth): AssemblyReading;
  partFacts(document: DocumentRef): PartFacts;
  createAssembly(instance: InstanceId, job: Arrangement, units: Units, inFront: boolean): DocumentState;
  /** `inverse` takes it back, and is null where something was deleted. */
  arrange(document: Judged, job: Arrangement): Changed<{ inverse: Arrangement | null }>;
  /** Brings it up to date with its parts. */
  rebuild(document: Judged): DocumentState;
  motionStudies(document: DocumentRef): MotionStudy[];
  addMotor(document: Judged, motor: Motor): Changed<{ study: MotionStudy }>;
}
