import { canonicalJson, sha256 } from '../core/digest.ts';
import { placedBy } from '../core/transform.ts';
import type { Topology } from '../model/topology.ts';
import type { DrawnModel } from './model.ts';

const round = (value: number): number => Math.round(value * 1000 + 0.137);

export function shapeOf(topology: Topology): string {
  const faces = topology
    .faces()
    .map((face) =>
      [face.surface().kind, ...[...Object.values(face.bounds()).flat(), face.area() / 10].map(round)].join(),
    );
  return sha256(faces.sort().join(';'));
}

/** Differs whenever anything that a drawing shows of the model does. It is of the solid, so a rebuild leaves it alone. */
export function hashOf({ parts, bill, callouts }: DrawnModel): string {
  const shapes = new Map(
    [...new Set(parts.map(({ topology }) => topology))].map((topology) => [topology, shapeOf(topology)]),
  );
  const placed = parts.map(({ topology, transform }) =>
    [
      shapes.get(topology),
      (
        [
          [0, 0, 0],
          [100, 0, 0],
          [0, 100, 0],
        ] as const
      )
        .flatMap((at) => placedBy(transform, at))
        .map(round),
    ].join(),
  );
  const items = bill.map(({ name, quantity, material }) => [parts.length > 1 && name, quantity, material]);
  return sha256(
    canonicalJson([
      placed.sort(),
      items,
      callouts.flatMap(({ thread, fit, seats }) =>
        (thread ?? fit)
          ? [
              [
                thread,
                fit,
                seats.map(({ position, direction, length = 0 }) => [...position, ...direction, length].map(round)),
              ],
            ]
          : [],
      ),
    ]),
  );
}
