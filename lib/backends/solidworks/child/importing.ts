import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { Failure } from '../../../core/failure.ts';
import { sourceOf, type Source } from '../../../model/importing/source.ts';
import { readStep } from '../../../model/importing/step.ts';
import { unreadable } from '../../../model/importing/unreadable.ts';
import type { FeatureOf } from '../../../plan/features.ts';
import { CONSTANTS } from '../api/index.ts';
import { required } from '../com/client.ts';
import type { Com } from '../com/typed.ts';
import type { Workshop } from '../lower/workshop.ts';
import { causesOf, close, leaveActive, spareHiddenWork, stateOf, type Model } from './documents.ts';
import type { Preferences } from './preferences.ts';
import { templateFor } from './settings.ts';
import type { Visit } from './visit.ts';

const {
  swUserPreferenceToggle_e: TOGGLE,
  swUserPreferenceIntegerValue_e: INTEGER,
  swLengthUnit_e: LENGTH,
  swFileLoadError_e: LOAD,
  swBodyType_e: BODY,
} = CONSTANTS;

const MESH_UNITS = { mm: LENGTH.swMM, cm: LENGTH.swCM, m: LENGTH.swMETER, in: LENGTH.swINCHES };

/** The user's own could ask questions, or give something other than a part's solids. */
const importPreferences = ({ units = 'mm' }: FeatureOf<'import'>): Preferences => [
  // 3D Interconnect would keep a link to the file, which is gone afterwards.
  [TOGGLE.swMultiCAD_Enable3DInterconnect, false],
  [TOGGLE.swAlwaysUseDefaultTemplates, true],
  [TOGGLE.swImportAutoRunImportDiagnostics, false],
  [TOGGLE.swImportNeutralRunDiagnostics, false],
  [TOGGLE.swImportNeutral_SolidandSurface, true],
  [TOGGLE.swImportMultBodyAsPartData, false],
  [TOGGLE.swVrmlStlImportAsPSMesh, false],
  [INTEGER.swImportNeutral_KnitOption, CONSTANTS.swImportNeutralKnitOption_e.swImportNeutralKnitOption_FormSolids],
  [
    INTEGER.swImportNeutralAssemblyStructureMapping,
    CONSTANTS.swImportNeutralAssemblyStructureMapping_e.swImportNeutralAssemblyStructureMapping_MultibodyPart,
  ],
  [INTEGER.swImportStlVrmlModelType, CONSTANTS.swImportStlVrmlModelType_e.swImportStlVrmlModelType_Solid],
  [INTEGER.swImportStlVrmlUnits, MESH_UNITS[units]],
];

const LOAD_CAUSES: [flag: number, cause: string][] = [
  [LOAD.swInvalidFileTypeError, 'it does not know the format'],
  [LOAD.swFutureVersion, 'the file is of a newer version'],
  [LOAD.swLowResourcesError, 'it is low on memory'],
  [LOAD.swFileRequiresRepairError, 'the file needs repair'],
];

/** The part takes its title from the file, and an unsaved part is known by its title alone. */
function freeName({ app }: Visit, file: string): string {
  const titles = app.GetDocuments().map((model) => model.GetTitle().toLowerCase());
  const isTaken = (stem: string): boolean => titles.some((title) => title === stem || title.startsWith(`${stem}.`));
  const { name, ext } = parse(file.replaceAll('@', '_'));
  let [stem, number] = [name, 1];
  while (isTaken(stem.toLowerCase())) stem = `${name}-${++number}`;
  return stem + ext;
}

/** From a copy in a folder of its own, because SolidWorks writes reports beside what it imports. */
function load(visit: Visit, source: Source): { value: Model | null; Errors: number } {
  const bytes = source.format === 'STEP' ? readStep(source).text : source.bytes;
  const parent = join(visit.stateFolder, 'importing');
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, 'file-'));
  visit.afterwards(() => rmSync(folder, { recursive: true, force: true }));
  const FileName = join(folder, freeName(visit, source.name));
  writeFileSync(FileName, bytes);
  const hasData = source.format === 'STEP' || source.format === 'IGES';
  const ImportData = hasData ? visit.app.GetImportFileData({ FileName }) : null;
  return visit.app.LoadFile4({ FileName, ArgString: 'r', ImportData });
}

/** SolidWorks reads a file only into a document of its own, which is closed again whatever happens. */
export function withFile(visit: Visit, ...[feature, use]: Parameters<Workshop['withFile']>): void {
  const source = sourceOf(feature);
  // Without a template SolidWorks would stop to ask for one.
  templateFor({ ...visit, partTemplate: undefined }, 'part');
  const goBack = leaveActive(visit);
  spareHiddenWork(visit);
  visit.borrow(importPreferences(feature));
  const { value: model, Errors } = load(visit, source);
  if (!model) {
    throw new Failure('FILE_ERROR', `SolidWorks cannot import ${source.name}: ${causesOf(Errors, LOAD_CAUSES)}.`, {
      next: 'Export the file again, as STEP if you can.',
    });
  }
  const state = stateOf(visit, model);
  try {
    if (state.type !== 'part') {
      throw new Failure('CAPABILITY_BLOCKED', `SolidWorks opens ${source.name} only as an assembly.`, {
        next: 'Export its parts one by one, or the whole as STEP.',
      });
    }
    const copies = (BodyType: number): Com<'IBody2'>[] =>
      model
        .as('IPartDoc')
        .GetBodies2({ BodyType, BVisibleOnly: false })
        .map((body) => required(body.Copy2({ PreserveFaceIDs: false }), 'copy of an imported body'));
    const [solids, sheets] = [copies(BODY.swSolidBody), copies(BODY.swSheetBody)];
    if (solids.length + sheets.length === 0)
      throw unreadable(`SolidWorks finds no solid or surface in ${source.name}.`);
    goBack();
    use(solids, sheets);
  } finally {
    close(visit, state);
    goBack();
  }
}
