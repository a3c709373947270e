import type { Outcome } from '../../../documents/backend.ts';
import type { PlanSource } from '../../../plan/plan.ts';
import type { InstanceId } from '../child/api.ts';
import type { SolidWorksDocument } from '../document.ts';
import type { Surroundings } from '../surroundings.ts';
import type { TrackedDocument } from '../tracked-document.ts';

/** What an assembly needs of the backend, for the length of one call. */
export interface Shop extends Surroundings {
  instance(): Promise<InstanceId>;
  /** A part or an assembly, which is closed again when the call ends unless it was open. */
  open(path: string): Promise<TrackedDocument>;
  /** A new part, behind the user's window. */
  make(source: PlanSource): Promise<{ document: SolidWorksDocument; outcome: Outcome }>;
}
