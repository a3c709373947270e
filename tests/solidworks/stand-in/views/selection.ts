import { SELECT_TYPES } from '../constants.ts';
import type { Document } from '../model/document.ts';
import type { Selectable, SelectData, Subject } from '../model/records.ts';
import { picksOf } from '../solid/traces.ts';
import { field, View } from '../view.ts';
import { featureView } from './feature.ts';
import { pointView, segmentView } from './sketch.ts';
import { pickView } from './topology.ts';

/** Only what belongs to this document can be selected in it. */
export function isSelectable(document: Document, subject: Subject | null): subject is Selectable {
  if (subject?.kind === 'in assembly') return document.type === 2;
  if (subject?.kind === 'feature') return document.features.includes(subject);
  if (subject?.kind === 'point' || subject?.kind === 'segment')
    return document.features.includes(subject.sketch.feature);
  return subject !== null && 'entity' in subject && picksOf(document.state, subject.kind).includes(subject);
}

export function viewOf(document: Document, subject: Selectable): View | undefined {
  if (subject.kind === 'in assembly') return undefined;
  if (subject.kind === 'feature') return featureView(document, subject);
  if (subject.kind === 'point') return pointView(document, subject);
  return subject.kind === 'segment' ? segmentView(document, subject) : pickView(document, subject);
}

function typeOf(subject: Selectable): number {
  if (subject.kind !== 'feature') return SELECT_TYPES[subject.kind];
  const { is } = subject.definition;
  return SELECT_TYPES[is === 'plane' || is === 'axis' || is === 'sketch' ? is : 'feature'];
}

export function selectionView(document: Document): View {
  return new View({}, document.isOpen).in(document).with('ISelectionMgr', {
    CreateSelectData() {
      const data: SelectData = { kind: 'selectData', mark: 0, x: 0, y: 0, z: 0 };
      const members = { Mark: field(data, 'mark'), X: field(data, 'x'), Y: field(data, 'y'), Z: field(data, 'z') };
      return new View(data, document.isOpen).in(document).with('ISelectData', members);
    },
    GetSelectedObjectCount2: ({ Mark }) => document.selected(Mark).length,
    GetSelectedObject6({ Index, Mark }) {
      const subject = document.selected(Mark)[Index - 1];
      return subject && viewOf(document, subject);
    },
    GetSelectedObjectType3({ Index, Mark }) {
      const subject = document.selected(Mark)[Index - 1];
      return subject ? typeOf(subject) : 0;
    },
  });
}
