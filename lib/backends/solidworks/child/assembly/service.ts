import type { DocumentRef } from '../api.ts';
import { enter } from '../change.ts';
import { inNewDocument } from '../create.ts';
import { find, stateOf, type Model } from '../documents.ts';
import { setUnits } from '../settings.ts';
import { visit, type Surroundings, type Visit } from '../visit.ts';
import type { AssemblyService } from './api.ts';
import { apply, arrange } from './arrange.ts';
import { addMotor, motionStudies } from './motors.ts';
import { partFacts, readAssembly } from './read.ts';

export function assemblyServiceIn(around: Surroundings): AssemblyService {
  const reading = <T>(document: DocumentRef, read: (here: Visit, model: Model) => T): T =>
    visit(around, document.instance, (here) => read(here, find(here, document)));
  return {
    readAssembly: (document, depth) => reading(document, (here, model) => readAssembly(here, model, depth)),
    partFacts: (document) => reading(document, partFacts),
    createAssembly: (instance, job, units, inFront) =>
      visit(around, instance, (here) =>
        inNewDocument(here, 'assembly', inFront, (model) => {
          setUnits(model, units);
          apply({ visit: here, model, undoWith: () => undefined }, job, []);
        }),
      ).state,
    arrange: (document, job) => visit(around, document.instance, (here) => arrange(here, document, job)),
    rebuild: (document) =>
      visit(around, document.instance, (here) => {
        const model = enter(here, document);
        model.EditRebuild3();
        return stateOf(here, model);
      }),
    motionStudies: (document) => reading(document, (_here, model) => motionStudies(model)),
    addMotor: (document, motor) => visit(around, document.instance, (here) => addMotor(here, document, motor)),
  };
}
