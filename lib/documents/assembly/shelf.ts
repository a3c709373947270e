import type { PartDefinition, Structure } from '../../assembly/structure.ts';
import type { Locus, LocusQuery } from '../../model/locus.ts';
import type { AssemblySource } from '../../plan/assembly/schema.ts';
import type { PlanSource } from '../../plan/plan.ts';

/** A plan with the files of its features read in, and where it came from. */
export interface Written<Source = PlanSource | AssemblySource> {
  source: Source;
  file: string | null;
}

/** A file that no plan describes, such as a STEP assembly or a SolidWorks part, as it stands. */
export interface ReadyMade {
  structure: Structure;
  file: string;
}

/** Where an assembly's components come from. Every file has been held to the roots. */
export interface Shelf {
  readonly natives?: NativeFiles;
  /** `from` is the file of the plan that names it, from which a relative path starts. */
  take(file: string, from: string | null, configuration: string | undefined): Promise<Written | ReadyMade>;
  /** Reads in the files that a part written in place refers to. */
  attach(part: PlanSource, from: string | null): Promise<PlanSource>;
}

/** The files that only one backend can read. */
export interface NativeFiles {
  /** Undefined for a file of another kind. */
  read(path: string, configuration: string | undefined): Promise<Structure | undefined>;
  /** Finds a mate's end on the part itself, whose features have names. Undefined for a part that it did not read. */
  locusOn(part: PartDefinition, query: LocusQuery): Promise<Locus | undefined>;
}
