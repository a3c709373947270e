import { Failure } from '../../../../core/failure.ts';
import { textsOf } from '../../../../drawing/marks.ts';
import type { NativeContents, NativeSheet } from '../../../../drawing/native.ts';
import { CONSTANTS, MM_PER_METRE } from '../../api/index.ts';
import { required } from '../../com/client.ts';
import type { DocumentState } from '../api.ts';
import { inNewDocument } from '../create.ts';
import { close, findUnchanged, lookUp, open, stateOf, type Model } from '../documents.ts';
import { writeAs } from '../files.ts';
import { extensionOf, setUnits } from '../settings.ts';
import type { Visit } from '../visit.ts';
import { addDimensions, edgesIn, SLACK } from './dimensions.ts';
import { Pad, plainText } from './pad.ts';
import { contentsOf } from './read.ts';
import { addView, type View } from './views.ts';

const { swUserPreferenceToggle_e: TOGGLE, swDetailingStandard_e: STANDARD } = CONSTANTS;
const WARNING = 'Figures marked * do not follow the model. Check them after any change to it.';

function setUp(drawing: Model, { paper, scale, projection, standard, units }: NativeSheet): void {
  extensionOf(drawing).SetUserPreferenceInteger({
    UserPref: CONSTANTS.swUserPreferenceIntegerValue_e.swDetailingDimensionStandard,
    UserPrefOption: CONSTANTS.swUserPreferenceOption_e.swDetailingNoOptionSpecified,
    Value: standard === 'iso' ? STANDARD.swDetailingStandardISO : STANDARD.swDetailingStandardANSI,
  });
  setUnits(drawing, units);
  const sheet = drawing.as('IDrawingDoc');
  sheet.SetupSheet6({
    Name: required(sheet.GetCurrentSheet(), 'sheet').GetName(),
    PaperSize: CONSTANTS.swDwgPaperSizes_e.swDwgPapersUserDefined,
    TemplateIn: CONSTANTS.swDwgTemplates_e.swDwgTemplateNone,
    Scale1: Math.max(scale, 1),
    Scale2: Math.max(1 / scale, 1),
    FirstAngle: projection === 'first',
    Width: paper[0] / MM_PER_METRE,
    Height: paper[1] / MM_PER_METRE,
    RemoveModifiedNotes: true,
  });
}

/** Returns the figures that are not attached to the model. */
function fill(drawing: Model, model: Model, sheet: NativeSheet, isPart: boolean): string[] {
  setUp(drawing, sheet);
  const [views, unattached] = [new Map<string, View>(), [...sheet.written]];
  const sketches = required(drawing.SketchManager, 'sketch manager');
  // Or new points would snap to whatever is near them on the screen.
  sketches.AddToDB = true;
  try {
    for (const wanted of sheet.views) {
      const { id, plan } = wanted;
      const view = addView(drawing, model, wanted, 'parent' in plan ? views.get(plan.parent) : undefined);
      const dimensions = sheet.dimensions.filter((each) => each.view === id);
      // An assembly's edges are in their parts' frames, and half of an aligned section is turned.
      const mayAttach = isPart && dimensions.length > 0 && !(plan.type === 'section' && plan.style === 'aligned');
      unattached.push(...addDimensions(drawing, view, wanted, dimensions, mayAttach ? edgesIn(view, wanted) : []));
      views.set(id, view);
    }
    const pad = new Pad(drawing);
    for (const mark of sheet.marks) pad.mark(mark);
    if (unattached.length > 0) pad.mark({ kind: 'text', text: WARNING, at: [12, 5.5], height: 2.5 });
  } finally {
    sketches.AddToDB = false;
  }
  drawing.ClearSelection2({ All: true });
  return unattached;
}

/** What the reopened file lacks, if anything. */
function lossIn({ sheets: [read] }: NativeContents, sheet: NativeSheet): string | undefined {
  if (
    read?.projection !== sheet.projection ||
    read.size_mm.some((size, axis) => Math.abs(size - sheet.paper[axis]!) > 0.1)
  )
    return 'its sheet';
  if (read.views.length !== sheet.views.length) return 'all of its views';
  const values = read.views.flatMap(({ dimensions }) => dimensions.map(({ value }) => value));
  for (const { name, value } of sheet.dimensions) {
    const index = values.findIndex((each) => Math.abs(each - value) <= SLACK);
    if (index < 0) return `the dimension ${name}`;
    values.splice(index, 1);
  }
  const notes = new Set([read, ...read.views].flatMap((each) => each.notes));
  const lost = textsOf(sheet.marks).find(({ text }) => !notes.has(plainText(text)));
  return lost && `the text "${lost.text}"`;
}

/** A drawing that the user has open is read as it is, and stays open. */
export function readDrawing(visit: Visit, path: string): NativeContents {
  const known = lookUp(visit, { instance: visit.instance, path, title: '' });
  if (known) return contentsOf(known);
  const model = open(visit, path);
  try {
    return contentsOf(model);
  } finally {
    close(visit, stateOf(visit, model));
  }
}

/** Draws, writes each of `paths`, of which the first is the .slddrw, closes it, and reads it again from the disk. */
export function createDrawing(
  visit: Visit,
  judged: DocumentState,
  sheet: NativeSheet,
  paths: string[],
): { read: NativeContents; unattached: string[] } {
  const model = findUnchanged(visit, judged);
  visit.borrow([
    [TOGGLE.swAutomaticScaling3ViewDrawings, false],
    [TOGGLE.swPDFViewOnSave, false],
    [TOGGLE.swDXFDontShowMap, true],
  ]);
  const { state, outcome: unattached } = inNewDocument(visit, 'drawing', false, (drawing) => {
    const loose = fill(drawing, model, sheet, judged.type === 'part');
    for (const path of paths) writeAs(drawing, path);
    return loose;
  });
  close(visit, state);
  const read = readDrawing(visit, state.path ?? paths[0]!);
  const loss = lossIn(read, sheet);
  if (loss) throw new Failure('EXPORT_FAILED', `SolidWorks saved the drawing, but it reopens without ${loss}.`);
  return { read, unattached };
}
