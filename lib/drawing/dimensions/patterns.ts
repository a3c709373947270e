import type { Vec2 } from '../../core/vector.ts';
import { bearing, gap, moved, TURN, wrapped } from '../../plan/contour.ts';
import { isNear } from '../views/sight.ts';
import type { Station } from './measured.ts';

const LEAST_IN_A_ROW = 5;

/** The circle on which points are evenly spaced. `start` is the angle of the first, anticlockwise from the right. */
export function boltCircleOf(points: Vec2[]): { center: Vec2; radius: number; start: number } | undefined {
  const center = points.reduce((sum, at) => moved(sum, at, 1 / points.length), [0, 0]);
  const radius = gap(center, points[0]!);
  const angles = points.map((at) => wrapped(bearing(center, at) + 1e-9)).sort((a, b) => a - b);
  const isEven = angles.every((angle, index) =>
    isNear((angle - angles[0]! - (index * TURN) / points.length) * radius, 0),
  );
  return points.length > 2 && radius > 0.1 && isEven && points.every((at) => isNear(gap(center, at), radius))
    ? { center, radius, start: angles[0]! }
    : undefined;
}

/** The pitch of a row that is long enough to be dimensioned as one. */
export function pitchOf(stations: Station[]): number | undefined {
  const pitch = (stations.at(-1)!.level - stations[0]!.level) / (stations.length - 1);
  const isEven = stations.every(({ level }, index) => isNear(level, stations[0]!.level + index * pitch));
  return stations.length >= LEAST_IN_A_ROW && isEven ? pitch : undefined;
}
