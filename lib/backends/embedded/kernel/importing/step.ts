import type { Source } from '../../../../model/importing/source.ts';
import { readStep } from '../../../../model/importing/step.ts';
import { unreadable } from '../../../../model/importing/unreadable.ts';
import { withPolesMoved } from '../../../../model/step/spheres.ts';
import { areaOf, isValid } from '../measure.ts';
import { unlessRefused } from '../occt.ts';
import { sew } from '../sewing.ts';
import { adaptorOf, facesOf, setOf, shellsOf, solidsOf, type Shape } from '../shapes.ts';
import { moved } from '../solids.ts';
import { decodeStep } from '../step.ts';

/** The shells, and then the single faces, that belong to no solid. */
function looseIn(shape: Shape, solids: readonly Shape[]): Shape[] {
  const without = (shapes: Shape[], held: Shape[]): Shape[] => {
    const set = setOf(held);
    return shapes.filter((each) => !set.get(each));
  };
  const shells = shellsOf(shape);
  return [...without(shells, solids.flatMap(shellsOf)), ...without(facesOf(shape), shells.flatMap(facesOf))];
}

function isMostOfSphere(face: Shape): boolean {
  const surface = adaptorOf(face);
  return surface.GetType() === 'GeomAbs_Sphere' && areaOf(face) > 2.01 * Math.PI * surface.Sphere().Radius() ** 2;
}

/** Where a face's outline runs through its sphere's poles, OpenCascade may take the rest of the sphere, and call that valid. */
function translated(text: string): Shape | undefined {
  const shape = decodeStep(Buffer.from(text));
  const suspects = shape && text.includes('SPHERICAL_SURFACE') ? facesOf(shape).filter(isMostOfSphere).length : 0;
  const turned = suspects > 0 && withPolesMoved(text);
  const other = turned ? decodeStep(Buffer.from(turned)) : undefined;
  return other && facesOf(other).filter(isMostOfSphere).length < suspects && isValid(other) ? other : shape;
}

/** The widest gap that is closed in a solid that did not translate as one, in millimetres. */
const GAP = 0.01;

export function shapesOfStep(source: Source): { solids: Shape[]; loose: Shape[]; warnings: string[] } {
  const { text, solids: stated, siblings } = readStep(source);
  const shape = unlessRefused(() => translated(text));
  if (!shape || facesOf(shape).length === 0) throw unreadable(`${source.name} is damaged: no shape in it can be read.`);
  const placed = solidsOf(shape);
  const defined = placed.filter((solid, index) => placed.findIndex((other) => other.IsPartner(solid)) === index);
  // Copies, since instances share their faces, and a face must belong to one body.
  const solids = placed.map((solid) => moved(solid, []));
  let loose = looseIn(shape, placed).map((each) => moved(each, []));
  let lost = stated - defined.length;
  if (lost > 0 && loose.length > 0) {
    const sewn = loose.map((each) => sew([each], GAP));
    solids.push(...sewn.flatMap((each) => each.solids));
    lost -= sewn.flatMap((each) => each.solids).length;
    loose = sewn.flatMap((each) => each.open);
  }
  if (stated > 0 && solids.length === 0 && loose.length === 0) {
    throw unreadable(`${source.name} is damaged: its solids cannot be read.`);
  }
  const warnings = [
    lost > 0 ? `${lost} of the file's ${stated} solids do not close, and are not counted.` : [],
    siblings.length > 0 ? `It also refers to ${siblings.join(', ')}, which were not read.` : [],
  ].flat();
  return { solids, loose, warnings };
}
