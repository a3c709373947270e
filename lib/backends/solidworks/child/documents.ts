import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { realPath } from '../../../config/real-path.ts';
import { Failure } from '../../../core/failure.ts';
import { hasExtension, NATIVE_EXTENSIONS } from '../../../documents/formats.ts';
import { CONSTANTS } from '../api/index.ts';
import { required } from '../com/client.ts';
import type { Com } from '../com/typed.ts';
import type { DocumentRef, DocumentState, MidEdit } from './api.ts';
import type { Visit } from './visit.ts';

export type Model = Com<'IModelDoc2'>;

const { swDocPART, swDocASSEMBLY, swDocDRAWING } = CONSTANTS.swDocumentTypes_e;
const LOAD = CONSTANTS.swFileLoadError_e;

const LOAD_CAUSES: [flag: number, cause: string][] = [
  [LOAD.swFileNotFoundError, 'it was not found'],
  [LOAD.swInvalidFileTypeError, 'it is not a SolidWorks file of that kind'],
  [LOAD.swFutureVersion, 'it was saved by a newer SolidWorks'],
  [LOAD.swFileWithSameTitleAlreadyOpen, 'another file of the same name is open'],
  [LOAD.swLowResourcesError, 'SolidWorks is low on memory'],
  [LOAD.swFileRequiresRepairError, 'it needs repair'],
];

/** The causes that the bits of an error code stand for. */
export function causesOf(errors: number, causes: [flag: number, cause: string][]): string {
  const known = causes.filter(([flag]) => errors & flag).map(([, cause]) => cause);
  return `${known.join(', and ') || 'SolidWorks gave no reason'} (error ${errors})`;
}

/** SolidWorks keeps the spelling that a file was opened by, such as a mapped drive. */
export function pathOf(model: Model): string | null {
  const path = model.GetPathName();
  return path ? (realPath(path) ?? path) : null;
}

export function stateOf({ instance }: Visit, model: Model): DocumentState {
  const kind = model.GetType();
  const type = kind === swDocPART ? 'part' : kind === swDocASSEMBLY ? 'assembly' : 'drawing';
  const path = pathOf(model);
  const written = (path && statSync(path, { throwIfNoEntry: false })?.mtimeMs) || null;
  const stamp = `${model.GetUpdateStamp()}/${model.GetFeatureCount()}`;
  return { instance, path, title: model.GetTitle(), type, dirty: model.GetSaveFlag(), stamp, written };
}

export function lagOf(model: Model): DocumentState['behind'] {
  if (model.FeatureByPositionReverse({ Num: 0 })?.IsRolledBack()) return 'rolled back';
  return model.Extension?.NeedsRebuild2 ? 'not rebuilt' : undefined;
}

function isNamedBy(model: Model, { path, title }: DocumentRef): boolean {
  return path === null ? model.GetTitle() === title && pathOf(model) === null : pathOf(model) === path;
}

export function lookUp({ app }: Visit, reference: DocumentRef): Model | undefined {
  return app.GetDocuments().find((model) => isNamedBy(model, reference));
}

export function find(visit: Visit, reference: DocumentRef): Model {
  const model = lookUp(visit, reference);
  if (model) return model;
  const message = `${JSON.stringify(reference.title)} is no longer open in SolidWorks: it was closed, or saved under another name.`;
  throw new Failure('DOCUMENT_LOST', message);
}

/** The user can work on while a call waits or is judged. */
export function findUnchanged(visit: Visit, judged: DocumentState): Model {
  const model = find(visit, judged);
  if (stateOf(visit, model).stamp === judged.stamp) return model;
  throw new Failure('STALE_REVISION', `${JSON.stringify(judged.title)} was changed in SolidWorks during the call.`);
}

export function isActive({ app }: Visit, reference: DocumentRef): boolean {
  const active = app.ActiveDoc;
  return active !== null && isNamedBy(active, reference);
}

/** A running command always belongs to the active document. */
export function midEditOf({ app }: Visit, model: Model, active: boolean): MidEdit {
  const command = active ? app.GetRunningCommandInfo() : undefined;
  if (command?.IsUiActive) return { command: command.PMTitle || 'a command' };
  // A drawing always has an active sketch: its sheet's or a view's.
  return model.SketchManager?.ActiveSketch && model.GetType() !== swDocDRAWING ? { sketch: true } : null;
}

export function busy(title: string, midEdit: NonNullable<MidEdit>): Failure {
  const what = 'command' in midEdit ? JSON.stringify(midEdit.command) : 'a sketch';
  return new Failure('DOCUMENT_BUSY', `The user is in the middle of ${what} in ${JSON.stringify(title)}.`);
}

export function show({ app }: Visit, model: Model): void {
  const Option = CONSTANTS.swRebuildOnActivation_e.swDontRebuildActiveDoc;
  const Name = model.GetPathName() || model.GetTitle();
  required(app.ActivateDoc3({ Name, UseUserPreferences: false, Option }).value, `window for ${Name}`);
}

/** To be called before another document takes the window. Returns the way back. */
export function leaveActive(visit: Visit): () => void {
  if (visit.shared)
    throw new Failure('SOLIDWORKS_BUSY', 'A call that was given up on is still at work in the active document.');
  const active = visit.app.ActiveDoc;
  const midEdit = active && midEditOf(visit, active, true);
  if (midEdit) throw busy(active.GetTitle(), midEdit);
  return () => void (active && show(visit, active));
}

/** Selection, sketching and exports all act on the active document. Returns the way back. */
export function activate(visit: Visit, model: Model, reference: DocumentRef): () => void {
  if (isActive(visit, reference)) return () => undefined;
  const goBack = leaveActive(visit);
  show(visit, model);
  return goBack;
}

/** Opens a file and leaves the user's window as it was. */
export function open(visit: Visit, path: string): Model {
  visit.afterwards(leaveActive(visit));
  return load(visit, path);
}

export const isAssemblyFile = (path: string): boolean => hasExtension(path, [NATIVE_EXTENSIONS.solidworks.assembly]);

/** It takes the window. */
export function load(visit: Visit, path: string): Model {
  const Type = isAssemblyFile(path) ? swDocASSEMBLY : hasExtension(path, ['.slddrw']) ? swDocDRAWING : swDocPART;
  const Options = CONSTANTS.swOpenDocOptions_e.swOpenDocOptions_Silent;
  const { value: model, Errors } = visit.app.OpenDoc6({ FileName: path, Type, Options, Configuration: '' });
  if (model && pathOf(model) === path) return model;
  const next = 'Check the file in SolidWorks itself.';
  throw new Failure('FILE_ERROR', `SolidWorks cannot open ${basename(path)}: ${causesOf(Errors, LOAD_CAUSES)}.`, {
    next,
  });
}

/** Closing any document also closes those that have no window, unless an assembly or a drawing holds them. */
export function spareHiddenWork({ app }: Visit, closing?: Model): void {
  const open = app.GetDocuments();
  const title = closing?.GetTitle();
  const others = open.filter((model) => model.GetTitle() !== title);
  const unsaved = others.filter((model) => !model.Visible && model.GetSaveFlag());
  if (unsaved.length === 0 || others.some((model) => model.GetType() !== swDocPART && model.Visible)) return;
  // The changes in an assembly's own components were part of the question.
  const components =
    closing?.GetType() === swDocASSEMBLY ? closing.as('IAssemblyDoc').GetComponents({ ToplevelOnly: false }) : [];
  const own = new Set(components.map((component) => component.GetPathName()));
  const hidden = unsaved.find((model) => !own.has(model.GetPathName()));
  if (!hidden) return;
  const message = `Closing would also discard the changes in ${JSON.stringify(hidden.GetTitle())}, which is open without a window.`;
  throw new Failure('DOCUMENT_BUSY', message, { next: 'Ask the user to open that document, and to save or close it.' });
}

/** Discards unsaved changes. */
export function close(visit: Visit, { path, title, instance }: DocumentRef): void {
  const model = find(visit, { path, title, instance });
  spareHiddenWork(visit, model);
  // An empty name would close whatever is active.
  visit.app.CloseDoc({ Name: required(model.GetPathName() || title || null, 'name for the document') });
  // One that an assembly uses only loses its window, which is all the same if it has no changes to discard.
  const kept = lookUp(visit, { path, title, instance });
  if (!kept || (!kept.Visible && !kept.GetSaveFlag())) return;
  const next = 'Close the assembly or drawing that uses it.';
  throw new Failure('DOCUMENT_BUSY', `SolidWorks keeps ${JSON.stringify(title)} loaded for another document.`, {
    next,
  });
}
