import { Failure } from '../../../core/failure.ts';
import { stepString } from '../../../model/step/strings.ts';
import { oc } from './occt.ts';
import type { Shape } from './shapes.ts';

/** In the kernel's own memory, not on the disk. */
const SCRATCH = '/scratch.step';

const SETTINGS = { 'write.step.schema': 'AP214IS', 'write.step.unit': 'MM', 'write.step.assembly': 'Off' };

/** AP214 in millimetres: one product called `name`, with every solid of `shape`. */
export function encodeStep(shape: Shape, name: string): Uint8Array {
  const writer = new oc.STEPControl_Writer();
  // The settings are global, exist only once a writer does, and are read when its model is made.
  for (const [setting, value] of Object.entries(SETTINGS)) oc.Interface_Static.SetCVal(setting, value);
  writer.Model(true);
  const written =
    writer.Transfer(shape, 'STEPControl_AsIs', true, new oc.Message_ProgressRange()) === 'IFSelect_RetDone' &&
    writer.Write(SCRATCH) === 'IFSelect_RetDone';
  if (!written) throw new Failure('EXPORT_FAILED', 'The part could not be translated to STEP.');
  const text = oc.FS.readFile(SCRATCH, { encoding: 'utf8' });
  oc.FS.unlink(SCRATCH);
  writer.Model(true);
  const literal = stepString(name);
  return Buffer.from(
    text
      .replace(/FILE_NAME\('[^']*'/, () => `FILE_NAME(${literal}`)
      .replace(/= PRODUCT\('[^']*',\s*'[^']*'/, () => `= PRODUCT(${literal},${literal}`),
  );
}

/** Everything in a STEP file, or nothing if it cannot be read. */
export function decodeStep(bytes: Uint8Array): Shape | undefined {
  const reader = new oc.STEPControl_Reader();
  oc.FS.writeFile(SCRATCH, bytes);
  try {
    const read = reader.ReadFile(SCRATCH) === 'IFSelect_RetDone' && reader.TransferRoots() > 0;
    return read ? reader.OneShape() : undefined;
  } finally {
    oc.FS.unlink(SCRATCH);
    reader.ClearShapes();
  }
}
