import { assemblyMembers } from '../assembly/components.ts';
import { dimensionInDrawing, drawingMembers, sketchManagerOf } from '../drawing/document.ts';
import { viewNamesOf } from '../drawing/model.ts';
import type { Document } from '../model/document.ts';
import { closeSketch } from '../model/editing.ts';
import { saveAs } from '../model/files.ts';
import { picksOf } from '../solid/traces.ts';
import { configurationsOf } from '../subjects/configurations.ts';
import { View, type Members } from '../view.ts';
import { equationsView } from './equations.ts';
import { extensionView } from './extension.ts';
import { featureManagerView, insertAxis } from './feature-manager.ts';
import { insertShell } from './finishing.ts';
import { dimensionView, featureView } from './feature.ts';
import { selectionView } from './selection.ts';
import { dimensionSelection, sketchManagerView } from './sketch-manager.ts';
import { sheetView } from '../subjects/bodies/surfaces.ts';
import { pickView } from './topology.ts';

const SOLID_BODIES = [0, -1];
const SHEET_BODIES = [1, -1];

const partMembers = (document: Document): Members<'IPartDoc'> => ({
  GetBodies2({ BodyType }) {
    const solids = SOLID_BODIES.includes(BodyType) ? picksOf(document.state, 'body') : [];
    const sheets = SHEET_BODIES.includes(BodyType) ? document.state.surfaces : [];
    const all = [...solids.map((body) => pickView(document, body)), ...sheets.map((skin) => sheetView(document, skin))];
    return all.length > 0 ? all : null;
  },
  FeatureByName: ({ Name }) => featureView(document, document.feature(Name)),
  GetMaterialPropertyName2: () => ({
    value: document.material?.name ?? '',
    Database: document.material ? 'SOLIDWORKS Materials' : '',
  }),
});

function configurationsView(document: Document): View {
  const active = new View(document, document.isOpen)
    .in(document)
    .with('IConfiguration', { Name: { get: () => configurationsOf(document).active } });
  return new View(document, document.isOpen)
    .in(document)
    .with('IConfigurationManager', { ActiveConfiguration: () => active });
}

export function documentView(document: Document): View {
  const measure = document.type === 3 ? dimensionInDrawing : dimensionSelection;
  const view = new View(document, document.isOpen).in(document).with('IModelDoc2', {
    GetTitle: () => document.title,
    GetPathName: () => document.path,
    GetType: () => document.type,
    GetSaveFlag: () => document.dirty,
    GetUpdateStamp: () => document.stamp,
    GetFeatureCount: () => document.features.length,
    Extension: () => extensionView(document),
    FeatureManager: () => featureManagerView(document),
    SketchManager: () => (document.type === 3 ? sketchManagerOf : sketchManagerView)(document),
    GetModelViewNames: () => viewNamesOf(document),
    SelectionManager: { get: () => selectionView(document) },
    ConfigurationManager: () => configurationsView(document),
    GetEquationMgr: () => equationsView(document),
    FirstFeature: () => featureView(document, document.features[0]),
    FeatureByPositionReverse: ({ Num }) => featureView(document, document.features[document.features.length - 1 - Num]),
    Parameter({ StringIn }) {
      const dimension = document.dimension(StringIn);
      return dimension && dimensionView(document, dimension);
    },
    ClearSelection2: () => (document.selection = []),
    EditRebuild3() {
      closeSketch(document);
      document.generation++;
      return document.rebuild();
    },
    Save3({ Options }) {
      const error = saveAs(document, document.path, Options);
      return { value: error === 0, Errors: error, Warnings: 0 };
    },
    InsertAxis2: () => insertAxis(document) !== null,
    InsertFeatureShell: (args) => insertShell(document, args),
    BlankRefGeom: () => (document.selection = []),
    AddDimension2: () => measure(document),
    AddHorizontalDimension2: () => measure(document, 'horizontal'),
    AddVerticalDimension2: () => measure(document, 'vertical'),
    AddRadialDimension2: () => measure(document, 'radius'),
    AddDiameterDimension2: () => measure(document, 'diameter'),
  });
  if (document.type === 3) return view.with('IDrawingDoc', drawingMembers(document));
  return document.type === 1
    ? view.with('IPartDoc', partMembers(document))
    : view.with('IAssemblyDoc', assemblyMembers(document));
}
