import type { Vec3 } from '../../../../lib/core/vector.ts';
import { UNIT_SYSTEM } from '../constants.ts';
import { addPoint, startSketch } from '../sketch/drawing.ts';
import { frameOn } from '../solid/datums.ts';
import type { Document } from './document.ts';
import { translate, type Word } from './languages.ts';
import type { Feature } from './records.ts';

const FOLDERS: [Word, string][] = [
  ['comments', 'CommentsFolder'],
  ['history', 'HistoryFolder'],
  ['sensors', 'SensorFolder'],
  ['annotations', 'DetailCabinet'],
  ['bodies', 'SolidBodyFolder'],
  ['equations', 'EqnFolder'],
  ['material', 'MaterialFolder'],
];

const PLANES: [Word, Vec3][] = [
  ['front', [0, 0, 1]],
  ['top', [0, 1, 0]],
  ['right', [1, 0, 0]],
];

/** Gives a new part the tree and the units of the standard template. */
export function applyTemplate(document: Document): void {
  const add = (word: Word, type: string): Feature => {
    const feature = { ...document.draft(word, type), name: translate(word, document.app.language) };
    document.features.push(feature);
    return feature;
  };
  for (const [word, type] of FOLDERS) add(word, type);
  for (const [word, normal] of PLANES)
    add(word, 'RefPlane').definition = { is: 'plane', frame: frameOn([0, 0, 0], normal) };
  addPoint(startSketch(add('origin', 'OriginProfileFeature'), frameOn([0, 0, 0], [0, 0, 1])), [0, 0]);
  if (document.type === 2) document.features.push({ ...document.draft('origin', 'MateGroup'), name: '配合' });
  document.setUnitSystem(document.app.quirks.inchTemplate ? UNIT_SYSTEM.ips : UNIT_SYSTEM.mmgs);
}
