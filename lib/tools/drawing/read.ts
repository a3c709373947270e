import * as z from 'zod';
import { Failure } from '../../core/failure.ts';
import { fileState } from '../../documents/file-state.ts';
import { hasExtension } from '../../documents/formats.ts';
import { readPath } from '../fields.ts';
import { defineTool } from '../tool.ts';

export const readDrawing = defineTool({
  name: 'read_drawing',
  tier: 'read',
  description: "A SolidWorks drawing's sheets, views, dimensions (mm or degrees) and notes.",
  input: z.strictObject({ file_path: readPath('A .slddrw') }),
  async run({ file_path: path }, { backend, call }) {
    if (!backend.readDrawing || !hasExtension(path, ['.slddrw']))
      throw new Failure('CAPABILITY_BLOCKED', 'This reads a .slddrw, and needs the solidworks backend.', {
        next: 'For a drawing that solidworks_create_drawing made, see its .verification.json.',
      });
    if ((await fileState(path)) === null) throw new Failure('FILE_NOT_FOUND', `There is no file at ${path}.`);
    return { backend: backend.name, ...(await backend.readDrawing(path, call)) };
  },
});
