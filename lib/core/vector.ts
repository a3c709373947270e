export type Vec2 = readonly [number, number];
export type Vec3 = readonly [number, number, number];

export interface Box {
  min: Vec3;
  max: Vec3;
}

export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Vec3, factor: number): Vec3 => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const magnitude = (a: Vec3): number => Math.sqrt(dot(a, a));
export const distance = (a: Vec3, b: Vec3): number => magnitude(subtract(a, b));
export const unit = (a: Vec3): Vec3 => scale(a, 1 / magnitude(a));
export const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export const radians = (angle: number): number => (angle * Math.PI) / 180;
export const degrees = (angle: number): number => (angle * 180) / Math.PI;

/** The smallest box that holds every point. */
export function boxAround(points: readonly Vec3[]): Box {
  const extreme = (pick: (a: number, b: number) => number): Vec3 =>
    points.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])]);
  return { min: extreme(Math.min), max: extreme(Math.max) };
}

export const gapBetween = (a: Box, b: Box): number =>
  Math.hypot(...a.min.map((low, axis) => Math.max(0, low - b.max[axis]!, b.min[axis]! - a.max[axis]!)));
