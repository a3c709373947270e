import { asFailure, Failure, messageOf } from '../../../core/failure.ts';
import { CONSTANTS } from '../api/index.ts';
import { required } from '../com/client.ts';
import { SolidWorksPart } from '../part/part.ts';
import type { Changed, Judged, Revised } from './api.ts';
import { differenceOf } from './compare.ts';
import { activate, busy, findUnchanged, lagOf, midEditOf, stateOf, type Model } from './documents.ts';
import { borrowSelection } from './selection.ts';
import { problemsOf, type Problem } from './tree.ts';
import type { Visit } from './visit.ts';

/** A document that is being changed. */
export interface Change {
  visit: Visit;
  model: Model;
  part: SolidWorksPart;
  /** A part that has just been made is closed on a failure, so nothing in it needs a way back. */
  isNew?: true;
  /** Registers the way to take back what is about to be done. */
  undoWith(undo: () => void): void;
  /** Fails on rebuild errors that were not there before. */
  checkRebuild(): void;
}

export function stopIfCancelled({ isCancelled }: Visit): void {
  if (isCancelled()) throw new Failure('CANCELLED', 'The call was stopped, and what it had done was taken back.');
}

export function leaveSketch(model: Model): void {
  const sketches = required(model.SketchManager, 'sketch manager');
  if (sketches.ActiveSketch) sketches.InsertSketch({ UpdateEditRebuild: true });
}

export function failOnNewErrors(model: Model, known: Problem[]): void {
  const fresh = problemsOf(model).filter(
    ({ feature, warning }) => !warning && !known.some((old) => old.feature === feature && !old.warning),
  );
  const [first] = fresh;
  if (!first) return;
  const listed = fresh
    .slice(0, 5)
    .map(({ feature, code }) => `"${feature}" (error ${code})`)
    .join(', ');
  throw new Failure('FEATURE_FAILED', `SolidWorks cannot rebuild ${listed}.`, { feature: first.feature });
}

/** Makes a document ready to be changed, unless the user is at work in it. */
export function enter(visit: Visit, judged: Judged): Model {
  const model = findUnchanged(visit, judged);
  visit.afterwards(activate(visit, model, judged));
  const midEdit = midEditOf(visit, model, true);
  // Leaving a sketch keeps what is in it.
  if (midEdit && ('command' in midEdit || !judged.mayLeaveSketch)) throw busy(judged.title, midEdit);
  if (midEdit) leaveSketch(model);
  const lag = lagOf(model);
  if (lag === 'rolled back')
    throw new Failure('DOCUMENT_BUSY', 'The rollback bar hides part of the tree.', {
      next: 'Ask the user to move it to the end.',
    });
  // Or the user's own pending change would be taken for ours, and for a failed rollback.
  if (lag) model.EditRebuild3();
  borrowSelection(visit, model);
  visit.borrow([[CONSTANTS.swUserPreferenceToggle_e.swInputDimValOnCreate, false]]);
  return model;
}

/** Applies `work` whole, or takes it back. `leftOver` then measures the document, and says what still differs. */
export function wholeOrNot<T extends object>(
  visit: Visit,
  model: Model,
  work: (undoWith: Change['undoWith']) => T,
  leftOver: () => string | undefined,
): Changed<T> {
  const undos: (() => void)[] = [];
  try {
    const done = work((undo) => undos.push(undo));
    return { state: stateOf(visit, model), ...done };
  } catch (error) {
    const failure = asFailure(error);
    if (failure.code === 'SOLIDWORKS_EXITED') throw failure;
    let wrong: string | undefined;
    try {
      for (const undo of undos.reverse()) undo();
      if (undos.length > 0) model.EditRebuild3();
      wrong = leftOver();
    } catch (again) {
      wrong = messageOf(again);
    }
    if (!wrong) return { state: stateOf(visit, model), failure: failure.toResult() };
    const message = `${failure.message} The document could not be put back as it was: ${wrong}`;
    throw new Failure('ROLLBACK_FAILED', message, { ...failure.details, next: undefined });
  }
}

export function change(
  visit: Visit,
  judged: Judged,
  work: (change: Change) => Omit<Revised, 'before'>,
): Changed<Revised> {
  const model = enter(visit, judged);
  const part = new SolidWorksPart(visit.app, model);
  const [before, problems] = [part.measure(), problemsOf(model)];
  const checkRebuild = (): void => failOnNewErrors(model, problems);
  return wholeOrNot(
    visit,
    model,
    (undoWith) => ({ before: before.volume, ...work({ visit, model, part, undoWith, checkRebuild }) }),
    () => {
      part.changed();
      checkRebuild();
      const difference = differenceOf(part.measure(), before, 1e-9);
      return difference && `it has ${difference}`;
    },
  );
}
