import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Failure } from '../../../core/failure.ts';
import type { ExportFormat } from '../../../documents/formats.ts';
import { CONSTANTS } from '../api/index.ts';
import { required } from '../com/client.ts';
import type { DocumentState } from './api.ts';
import { activate, busy, causesOf, findUnchanged, midEditOf, stateOf, type Model } from './documents.ts';
import type { Preferences } from './preferences.ts';
import { borrowSelection } from './selection.ts';
import type { Visit } from './visit.ts';

const {
  swFileSaveError_e: SAVE,
  swUserPreferenceToggle_e: TOGGLE,
  swUserPreferenceIntegerValue_e: INTEGER,
} = CONSTANTS;
const {
  swSaveAsOptions_Silent: Options,
  swSaveAsOptions_Copy,
  swSaveAsOptions_AvoidRebuildOnSave,
} = CONSTANTS.swSaveAsOptions_e;

const SAVE_CAUSES: [flag: number, cause: string][] = [
  [SAVE.swGenericSaveError, 'it is probably open in another program, or the disk is full'],
  [SAVE.swReadOnlySaveError, 'it is read-only'],
  [SAVE.swFileNameContainsAtSign, 'SolidWorks allows no @ in a name'],
  [SAVE.swFileLockError, 'it is locked'],
  [SAVE.swFileSaveAsNameExceedsMaxPathLength, 'its path is too long'],
];

/** The user's options would otherwise decide the units and position of the file, and may open a dialog. */
const EXPORT_OPTIONS: Partial<Record<ExportFormat, Preferences>> = {
  step: [[INTEGER.swStepAP, 214]],
  stl: [
    [TOGGLE.swSTLBinaryFormat, true],
    [TOGGLE.swSTLDontTranslateToPositive, true],
    [TOGGLE.swSTLShowInfoOnSave, false],
    [TOGGLE.swSTLPreview, false],
    [INTEGER.swExportStlUnits, CONSTANTS.swLengthUnit_e.swMM],
    [INTEGER.swSTLQuality, CONSTANTS.swSTLQuality_e.swSTLQuality_Fine],
  ],
};

/** SolidWorks writes the active document, and only what is selected in it. */
function prepare(visit: Visit, judged: DocumentState): Model {
  const model = findUnchanged(visit, judged);
  const hadWindow = model.Visible;
  visit.afterwards(activate(visit, model, judged));
  if (!hadWindow) visit.afterwards(() => void (model.Visible = false));
  const midEdit = midEditOf(visit, model, true);
  if (midEdit) throw busy(judged.title, midEdit);
  borrowSelection(visit, model);
  return model;
}

function saveAs(model: Model, Name: string, more = 0): { value: boolean; Errors: number } {
  const Version = CONSTANTS.swSaveAsVersion_e.swSaveAsCurrentVersion;
  return required(model.Extension, 'document extension').SaveAs3({
    Name,
    Version,
    Options: Options | more,
    ExportData: null,
    AdvancedSaveAsOptions: null,
  });
}

/** The active document, in the format that the name asks for. */
export function writeAs(model: Model, path: string): void {
  const { value, Errors } = saveAs(model, path);
  if (!value)
    throw new Failure('EXPORT_FAILED', `SolidWorks did not write the file: ${causesOf(Errors, SAVE_CAUSES)}.`);
}

export function exportTo(visit: Visit, judged: DocumentState, path: string, format: ExportFormat): void {
  const model = prepare(visit, judged);
  visit.borrow(EXPORT_OPTIONS[format] ?? []);
  writeAs(model, path);
}

export function saveCopy(visit: Visit, judged: DocumentState, path: string): void {
  const { value, Errors } = saveAs(
    prepare(visit, judged),
    path,
    swSaveAsOptions_Copy | swSaveAsOptions_AvoidRebuildOnSave,
  );
  if (!value)
    throw new Failure('EXPORT_FAILED', `SolidWorks did not write a working copy: ${causesOf(Errors, SAVE_CAUSES)}.`);
}

export function save(visit: Visit, judged: DocumentState, path: string): DocumentState {
  const model = prepare(visit, judged);
  const inPlace = path === judged.path;
  const { value, Errors } = inPlace ? model.Save3({ Options }) : saveAs(model, path);
  if (!value) {
    const lock = join(dirname(path), `~$${basename(path)}`);
    const locked = !inPlace && existsSync(lock);
    const cause = locked ? `${lock} says that it is open elsewhere (error ${Errors})` : causesOf(Errors, SAVE_CAUSES);
    const next = locked ? 'Close it there. If nobody has it open, ask the user to delete that lock file.' : undefined;
    throw new Failure('FILE_ERROR', `SolidWorks did not save ${path}: ${cause}.`, { next });
  }
  const state = stateOf(visit, model);
  // The history is read from the file on disk, not from the open document.
  if (state.path === path && !state.dirty && visit.app.VersionHistory({ FileName: path }).length > 0) return state;
  throw new Failure('FILE_ERROR', `SolidWorks reported ${path} as saved, but it does not read back.`, {
    next: 'Save it under another name.',
  });
}
