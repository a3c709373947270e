import { CONSTANTS } from '../api/index.ts';
import { required } from '../com/client.ts';
import { SolidWorksPart } from '../part/part.ts';
import type { Built, DocumentState } from './api.ts';
import { failOnNewErrors, leaveSketch } from './change.ts';
import { close, leaveActive, stateOf, type Model } from './documents.ts';
import type { Job } from './job.ts';
import { revise } from './revise.ts';
import { setUnits, templateFor } from './settings.ts';
import type { Visit } from './visit.ts';

/** `inFront` leaves the new document for the user to see. If `fill` fails it is closed, and nothing is left. */
export function inNewDocument<T>(
  visit: Visit,
  kind: DocumentState['type'],
  inFront: boolean,
  fill: (model: Model) => T,
): { state: DocumentState; outcome: T } {
  const { app } = visit;
  const goBack = leaveActive(visit);
  const TemplateName = templateFor(visit, kind);
  // Nobody could save work from a SolidWorks with no window, and it exits with its last document.
  if (!app.Visible) app.Visible = true;
  visit.borrow([[CONSTANTS.swUserPreferenceToggle_e.swInputDimValOnCreate, false]]);
  const model = required(
    app.NewDocument({ TemplateName, PaperSize: 0, Width: 0, Height: 0 }),
    `new ${kind} from ${TemplateName}`,
  );
  try {
    const outcome = fill(model);
    model.ClearSelection2({ All: true });
    if (!inFront) visit.afterwards(goBack);
    return { state: stateOf(visit, model), outcome };
  } catch (error) {
    visit.afterwards(() => {
      // A drawing's sheet is a sketch that is never left.
      if (kind !== 'drawing') leaveSketch(model);
      close(visit, stateOf(visit, model));
      goBack();
    });
    throw error;
  }
}

export const create = (visit: Visit, job: Job, inFront: boolean): { state: DocumentState; outcome: Built } =>
  inNewDocument(visit, 'part', inFront, (model) => {
    setUnits(model, job.plan.units);
    const part = new SolidWorksPart(visit.app, model);
    const checkRebuild = (): void => failOnNewErrors(model, []);
    return revise({ visit, model, part, undoWith: () => undefined, isNew: true, checkRebuild }, job).outcome;
  });
