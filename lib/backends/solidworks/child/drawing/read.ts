import { degrees } from '../../../../core/vector.ts';
import type { NativeContents } from '../../../../drawing/native.ts';
import { brief } from '../../../../model/show.ts';
import { CONSTANTS, MM_PER_METRE } from '../../api/index.ts';
import { required } from '../../com/client.ts';
import type { Com } from '../../com/typed.ts';
import type { Model } from '../documents.ts';

type Sheet = NativeContents['sheets'][number];

const { swDrawingViewTypes_e: VIEW, swDimensionTextParts_e: PART } = CONSTANTS;
const TYPES: Record<number, string> = {
  [VIEW.swDrawingSectionView]: 'section',
  [VIEW.swDrawingDetailView]: 'detail',
  [VIEW.swDrawingProjectedView]: 'projected',
  [VIEW.swDrawingAuxiliaryView]: 'auxiliary',
};

/** In millimetres or degrees. */
export function valueOf(shown: Com<'IDisplayDimension'>): number {
  const dimension = required(shown.GetDimension2({ Index: 0 }), 'dimension');
  const isAngle = dimension.GetType() === CONSTANTS.swDimensionParamType_e.swDimensionParamTypeDoubleAngular;
  return isAngle ? degrees(dimension.SystemValue) : dimension.SystemValue * MM_PER_METRE;
}

const notesOf = (view: Com<'IView'>): string[] => view.GetNotes().map((note) => note.GetText());

const described = (view: Com<'IView'>): Sheet['views'][number] => ({
  name: view.GetName2(),
  type: TYPES[view.Type] ?? 'standard',
  model: view.GetReferencedModelName(),
  scale: view.ScaleDecimal,
  dimensions: view.GetDisplayDimensions().map((shown) => ({
    value: brief(valueOf(shown)),
    prefix: shown.GetText({ WhichText: PART.swDimensionTextPrefix }) || undefined,
    suffix: shown.GetText({ WhichText: PART.swDimensionTextSuffix }) || undefined,
  })),
  notes: notesOf(view),
});

/** Its first view is the sheet itself. */
function currentSheet(drawing: Com<'IDrawingDoc'>): Sheet {
  const [sheet, paper] = [required(drawing.GetCurrentSheet(), 'sheet'), required(drawing.GetFirstView(), 'sheet')];
  const [isFirstAngle, width = 0, height = 0] = sheet.GetProperties2().slice(4);
  const views: Sheet['views'] = [];
  for (let view = paper.GetNextView(); view; view = view.GetNextView()) views.push(described(view));
  const size_mm = [brief(width * MM_PER_METRE), brief(height * MM_PER_METRE)] as const;
  return { name: sheet.GetName(), size_mm, projection: isFirstAngle ? 'first' : 'third', notes: notesOf(paper), views };
}

/** The sheet that was current is so again afterwards. */
export function contentsOf(model: Model): NativeContents {
  const drawing = model.as('IDrawingDoc');
  const [current, names] = [required(drawing.GetCurrentSheet(), 'sheet').GetName(), drawing.GetSheetNames()];
  if (names.length === 1) return { sheets: [currentSheet(drawing)] };
  try {
    const sheets = names.map((Name) => {
      drawing.ActivateSheet({ Name });
      return currentSheet(drawing);
    });
    return { sheets };
  } finally {
    drawing.ActivateSheet({ Name: current });
  }
}
