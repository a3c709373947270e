import { deleteInAssembly } from '../assembly/components.ts';
import { DOUBLE, INTEGER, UNIT_SYSTEM } from '../constants.ts';
import { deleteInDrawing } from '../drawing/document.ts';
import { drawingOf } from '../drawing/model.ts';
import type { Document } from '../model/document.ts';
import { deleteSelection } from '../model/editing.ts';
import { saveAs } from '../model/files.ts';
import type { SelectData, Trace } from '../model/records.ts';
import { follow, traceOf } from '../solid/traces.ts';
import { View } from '../view.ts';
import { featureView } from './feature.ts';
import { isSelectable, viewOf } from './selection.ts';
import { massPropertiesOf } from './topology.ts';

const MASS_STATUS = { ok: 0, noBody: 2 };
const PERSIST = { ok: 0, invalid: 1, suppressed: 2, deleted: 4 };

function resolve(document: Document, bytes: number[]): { value?: View; ErrorCode: number } {
  let saved: Trace | string;
  try {
    saved = JSON.parse(Buffer.from(bytes).toString());
  } catch {
    return { ErrorCode: PERSIST.invalid };
  }
  const found =
    typeof saved === 'string' ? document.features.find(({ id }) => id === saved) : follow(document.state, saved);
  if (!found) return { ErrorCode: PERSIST.deleted };
  const isSuppressed = found.kind === 'feature' && found.suppressed;
  return { value: viewOf(document, found), ErrorCode: isSuppressed ? PERSIST.suppressed : PERSIST.ok };
}

export function extensionView(document: Document): View {
  const density = (): number => document.material?.density ?? document.density;
  return new View({}, document.isOpen).in(document).with('IModelDocExtension', {
    SaveAs3({ Name, Options }) {
      const error = saveAs(document, Name, Options);
      return { value: error === 0, Errors: error, Warnings: 0 };
    },
    GetMassProperties2({ UseSelected }) {
      const selected = document.selected(-1);
      const chosen = selected.flatMap((each) => (each.kind === 'body' ? each.entity : []));
      const hasPlane = selected.some((each) => each.kind === 'feature' && each.type === 'RefPlane');
      const bodies = UseSelected ? chosen : document.state.bodies;
      if (hasPlane || bodies.length === 0) return { Status: MASS_STATUS.noBody };
      return { value: massPropertiesOf(bodies, density()), Status: MASS_STATUS.ok };
    },
    GetWhatsWrong() {
      const failed = document.features.filter(({ error }) => error !== 0);
      return {
        value: true,
        Features: failed.map((feature) => featureView(document, feature)),
        ErrorCodes: failed.map(({ error }) => error),
        Warnings: failed.map(() => false),
      };
    },
    DeleteSelection2: ({ DeleteOptions }) =>
      [deleteSelection, deleteInAssembly, deleteInDrawing][document.type - 1](document, DeleteOptions),
    SelectByID2({ Name, Type }) {
      const view = Type === 'DRAWINGVIEW' && drawingOf(document).views.find(({ name }) => name === Name);
      document.selection = view ? [{ subject: view, mark: 0 }] : [];
      return Boolean(view);
    },
    MultiSelect2({ Objects, AppendFlag, Data }) {
      if (!AppendFlag) document.selection = [];
      const selectable = Objects.filter((each) => isSelectable(document, each));
      for (const subject of selectable) document.select(subject, (Data as SelectData | null)?.mark);
      if (Data) document.more.clicked = [Data.x, Data.y, Data.z];
      return selectable.length;
    },
    GetPersistReference3({ DispObj }) {
      if (!isSelectable(document, DispObj) || 'sketch' in DispObj) return null;
      return [
        ...Buffer.from(JSON.stringify(DispObj.kind === 'feature' ? DispObj.id : traceOf(document.state, DispObj))),
      ];
    },
    GetObjectByPersistReference3: ({ PersistId }) => resolve(document, PersistId),
    GetUserPreferenceInteger: ({ UserPref }) => document.integers.get(UserPref) ?? 0,
    SetUserPreferenceInteger({ UserPref, Value }) {
      if (UserPref === INTEGER.unitsLinear) document.setUnitSystem(UNIT_SYSTEM.custom);
      if (UserPref === INTEGER.unitSystem) document.setUnitSystem(Value);
      else document.integers.set(UserPref, Value);
      return (document.dirty = true);
    },
    GetUserPreferenceDouble: ({ UserPref }) => (UserPref === DOUBLE.density ? density() : 0),
    SetUserPreferenceDouble({ UserPref, Value }) {
      if (UserPref !== DOUBLE.density || Value <= 0 || document.material) return false;
      document.density = Value;
      return (document.dirty = true);
    },
  });
}
