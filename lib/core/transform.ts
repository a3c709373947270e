import { add, boxAround, cross, distance, dot, magnitude, scale, subtract, type Box, type Vec3 } from './vector.ts';

/** A rigid placement: where a part's axes point and its origin lies, in its parent's frame. In millimetres. */
export interface Transform {
  x: Vec3;
  y: Vec3;
  z: Vec3;
  origin: Vec3;
}

export const IDENTITY: Transform = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1], origin: [0, 0, 0] };

export const turnedBy = ({ x, y, z }: Transform, [a, b, c]: Vec3): Vec3 => [
  x[0] * a + y[0] * b + z[0] * c,
  x[1] * a + y[1] * b + z[1] * c,
  x[2] * a + y[2] * b + z[2] * c,
];

export const placedBy = (transform: Transform, point: Vec3): Vec3 => add(turnedBy(transform, point), transform.origin);

/** `inner` first, then `outer`. */
export function compose(outer: Transform, inner: Transform): Transform {
  const [x, y, z] = [turnedBy(outer, inner.x), turnedBy(outer, inner.y), turnedBy(outer, inner.z)];
  return { x, y, z, origin: placedBy(outer, inner.origin) };
}

export function inverse({ x, y, z, origin }: Transform): Transform {
  const back = (vector: Vec3): Vec3 => [dot(x, vector), dot(y, vector), dot(z, vector)];
  return { x: back(IDENTITY.x), y: back(IDENTITY.y), z: back(IDENTITY.z), origin: scale(back(origin), -1) };
}

export const translation = (offset: Vec3): Transform => ({ ...IDENTITY, origin: offset });

/** Right-handed about `turn`, by its length in radians, round a line through `pivot`. */
export function rotation(turn: Vec3, pivot: Vec3 = IDENTITY.origin): Transform {
  const angle = magnitude(turn);
  if (angle === 0) return IDENTITY;
  const [axis, cos, sin] = [scale(turn, 1 / angle), Math.cos(angle), Math.sin(angle)];
  const turned = (vector: Vec3): Vec3 =>
    add(add(scale(vector, cos), scale(cross(axis, vector), sin)), scale(axis, dot(axis, vector) * (1 - cos)));
  return {
    x: turned(IDENTITY.x),
    y: turned(IDENTITY.y),
    z: turned(IDENTITY.z),
    origin: subtract(pivot, turned(pivot)),
  };
}

export const cornersOf = ({ min, max }: Box): Vec3[] =>
  Array.from({ length: 8 }, (_, bits) => [
    (bits & 1 ? max : min)[0],
    (bits & 2 ? max : min)[1],
    (bits & 4 ? max : min)[2],
  ]);

/** A box round a placed box. It is tight only when the turn is by right angles. */
export const placedBox = (transform: Transform, box: Box): Box =>
  boxAround(cornersOf(box).map((corner) => placedBy(transform, corner)));

export const isSquare = ({ x, y, z }: Transform): boolean =>
  [x, y, z].every((axis) => axis.filter((part) => Math.abs(part) > 1e-9).length === 1);

/** Whether two placements differ by no more than `slack` millimetres within 100 mm of the origin. */
export const isSamePlace = (a: Transform, b: Transform, slack: number): boolean =>
  distance(a.origin, b.origin) <= slack && distance(a.x, b.x) <= slack / 100 && distance(a.y, b.y) <= slack / 100;

/** The opposite of `rotation`. Exactly half a turn has no one way round, and gives none. */
export function turnOf({ x, y, z }: Transform): Vec3 {
  const sine: Vec3 = [(y[2] - z[1]) / 2, (z[0] - x[2]) / 2, (x[1] - y[0]) / 2];
  const size = magnitude(sine);
  return size < 1e-12 ? sine : scale(sine, Math.atan2(size, (x[0] + y[1] + z[2] - 1) / 2) / size);
}

/** In radians: the turns about x, then y, then z that make a placement's. */
export function anglesOf({ x, y, z }: Transform): Vec3 {
  const level = Math.hypot(x[0], x[1]);
  const pitch = Math.atan2(-x[2], level);
  return level < 1e-9 ? [Math.atan2(-z[1], y[1]), pitch, 0] : [Math.atan2(y[2], z[2]), pitch, Math.atan2(x[1], x[0])];
}
