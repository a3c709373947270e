import type { Structure } from '../assembly/structure.ts';
import type { Draft, DraftRequest } from '../drawing/draft.ts';
import type { SheetFile, SheetFormatName } from '../drawing/files/index.ts';
import type { NativeSheet } from '../drawing/native.ts';
import type { KnownSheet } from '../model/sheet/flat-pattern.ts';
import type { Step } from '../plan/plan.ts';

/** What is to be drawn, from either backend. */
export interface Subject {
  structure: Structure;
  /** What SolidWorks says of a part's sheet metal. */
  sheet?: KnownSheet;
  /** The plan that a SolidWorks part was built from. It knows threads, fits and features, which the solid does not. */
  planned?: Step[];
}

export interface Drawn extends Omit<Draft, 'sheet'> {
  sheet?: { size: string; scale: string; standard: string; projection: string; units: string; views: string[] };
  /** One for each format that was asked for, if every check passed. */
  files: SheetFile[];
  /** If the request `isNative`, and every check passed. */
  native?: NativeSheet;
  png?: Uint8Array;
}

export interface DrawingApi {
  /** Plans and checks a sheet. `width` asks for a picture of it. */
  draw(subject: Subject, request: DraftRequest, wanted: { formats: SheetFormatName[]; width?: number }): Promise<Drawn>;
  /** The `hash` that `draw` would give. */
  shapeHash(subject: Subject): Promise<string>;
}
