import type { Vec2 } from '../../core/vector.ts';
import { pointAt } from '../../plan/contour.ts';
import { pointsOf, type Curve } from '../curves.ts';
import { figure } from './format.ts';

/** A curve as SVG path data, with y running down from the top of a sheet of this height. PDF takes the same. */
export function pathOf(curve: Curve, height: number): string {
  const at = ([x, y]: Vec2): string => `${figure(x)} ${figure(height - y)}`;
  if (curve.kind !== 'arc') return `M${pointsOf(curve).map(at).join('L')}`;
  // The ends of a shorter one could be rounded to one point, which is no arc.
  if (Math.abs(curve.sweep) * curve.radius < 0.02) return `M${at(curve.from)}L${at(curve.to)}`;
  // In thirds, since an arc is given by its ends, and those of a half or a whole circle leave it open.
  const third = (step: number): string =>
    `A${figure(curve.radius)} ${figure(curve.radius)} 0 0 ${curve.sweep > 0 ? 0 : 1} ${at(pointAt(curve, step / 3))}`;
  return `M${at(curve.from)}${[1, 2, 3].map(third).join('')}`;
}
