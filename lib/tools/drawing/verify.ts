import { dirname, resolve } from 'node:path';
import * as z from 'zod';
import { Failure } from '../../core/failure.ts';
import { fileState } from '../../documents/file-state.ts';
import { hasExtension, PLAN_EXTENSIONS } from '../../documents/formats.ts';
import { about, labelOf } from '../effects.ts';
import { documentField, readPath } from '../fields.ts';
import { defineTool } from '../tool.ts';
import { subjectOf } from './drafting.ts';
import { readRecord, recordPathOf } from './record.ts';

export const verifyDrawing = defineTool({
  name: 'verify_drawing',
  tier: 'read',
  description: 'Fails if a drawing or its model has changed since its .verification.json was written.',
  input: z.strictObject({
    file_path: readPath('The drawing'),
    document: documentField("Default: the model's file, else current"),
  }),
  async run({ file_path: path, document }, bench) {
    const [state, { roots }] = [await fileState(path), bench.call];
    if (state === null) throw new Failure('FILE_NOT_FOUND', `There is no file at ${path}.`);
    const record = await readRecord(roots.resolve(recordPathOf(path), 'read'));
    if (!state.startsWith(`${record.drawing.sha256}@`))
      throw new Failure('VERIFICATION_FAILED', `${path} has been changed since it was made.`, { changed: 'drawing' });
    const { file, hash } = record.model;
    // SolidWorks cannot open a plan, so there the part that was built from it has to do.
    const opens = file && !(bench.backend.name === 'solidworks' && hasExtension(file, PLAN_EXTENSIONS));
    const model = await bench.document(
      document ?? (opens ? roots.resolve(resolve(dirname(path), file), 'read') : undefined),
    );
    if ((await bench.kernel('shapeHash', await subjectOf(model, bench))) === hash)
      return about(bench, model, { verified: true, sheet: record.sheet });
    const message = `${labelOf(model.info())} is not the model that was drawn, or has changed since.`;
    throw new Failure('VERIFICATION_FAILED', message, { changed: 'model' });
  },
});
