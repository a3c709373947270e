import type { TopLoc_Location } from 'replicad-opencascadejs';
import { lacksMaterial, massOfPart } from '../../../../assembly/measure.ts';
import { ownBoxOf } from '../../../../assembly/pairs.ts';
import { solidLeavesOf, type Leaf, type Structure } from '../../../../assembly/structure.ts';
import { inverse, isSquare, placedBox, placedBy, turnedBy, type Transform } from '../../../../core/transform.ts';
import { add, dot, type Box, type Vec3 } from '../../../../core/vector.ts';
import { inertiaOfSolids, tensorOf } from '../../../../model/bodies/measure.ts';
import type { Tensor } from '../../../../model/bodies/solid.ts';
import { wholeInertia } from '../../../../model/mass-details.ts';
import type { WithPart } from '../index.ts';
import { enclose, tightBox } from '../measure.ts';
import { oc } from '../occt.ts';
import type { KernelPart } from '../part.ts';
import type { Shape } from '../shapes.ts';

/** The part of an occurrence, in its own frame. Each is built when it is first asked for, and then shared. */
export type Parts = (leaf: Leaf) => KernelPart;

export function partsWith(withPart: WithPart): Parts {
  const parts = new Map<number, KernelPart>();
  return ({ definition, part: { steps } }) => {
    if (!parts.has(definition))
      parts.set(
        definition,
        withPart(steps, ({ part }) => part),
      );
    return parts.get(definition)!;
  };
}

export function locationOf({ x, y, z, origin }: Transform): TopLoc_Location {
  const transform = new oc.gp_Trsf();
  transform.SetValues(x[0], y[0], z[0], origin[0], x[1], y[1], z[1], origin[1], x[2], y[2], z[2], origin[2]);
  // Rounding leaves a scale that is not quite one, which a location may not have.
  transform.SetScaleFactor(1);
  return new oc.TopLoc_Location(transform);
}

/** A part's solids elsewhere. Nothing is copied. */
export const placedSolids = (part: KernelPart, transform: Transform): Shape[] =>
  part.state.bodies.map(({ solid }) => solid.Moved(locationOf(transform), false));

const holds = (outer: Box, inner: Box): boolean =>
  inner.min.every((low, axis) => low >= outer.min[axis]! && inner.max[axis]! <= outer.max[axis]!);

/** The tight box. A part that lies askew is measured once for each way that it is turned, and only if it may stick out. */
export function boxOf(structure: Structure, parts: Parts): Box | null {
  const turned = new Map<string, Box>();
  let whole: Box | null = null;
  for (const leaf of solidLeavesOf(structure)) {
    const { origin, ...axes } = leaf.transform;
    let box = placedBox(leaf.transform, ownBoxOf(leaf));
    if (whole && holds(whole, box)) continue;
    if (!isSquare(leaf.transform)) {
      const key = JSON.stringify([leaf.definition, axes]);
      const solids = (): Shape[] => placedSolids(parts(leaf), { ...axes, origin: [0, 0, 0] });
      const { min, max } = turned.get(key) ?? solids().map(tightBox).reduce(enclose);
      turned.set(key, { min, max });
      box = { min: add(min, origin), max: add(max, origin) };
    }
    whole = whole ? enclose(whole, box) : box;
  }
  return whole;
}

function turnedTensor(tensor: Tensor, transform: Transform, factor: number): Tensor {
  const { x, y, z } = inverse(transform);
  const [rows, axes]: [Transform, Vec3[]] = [
    { x: tensor[0], y: tensor[1], z: tensor[2], origin: [0, 0, 0] },
    [x, y, z],
  ];
  return tensorOf((row, column) => factor * dot(axes[row]!, turnedBy(rows, axes[column]!)));
}

/** Each part counts at its own density, or all at unit density if one has no material. */
export function inertiaOf(structure: Structure, parts: Parts): object {
  const leaves = solidLeavesOf(structure);
  const isWeighed = !leaves.some(({ part }) => lacksMaterial(part));
  const weighed = leaves.flatMap((leaf) => {
    const density = isWeighed ? massOfPart(leaf.part)! / leaf.part.geometry.volume : 1;
    return parts(leaf).state.bodies.map((body) => {
      const { volume, center, inertia } = body.mass();
      const { transform } = leaf;
      return {
        volume: volume * density,
        center: placedBy(transform, center),
        inertia: () => turnedTensor(inertia(), transform, density),
      };
    });
  });
  return wholeInertia(inertiaOfSolids(weighed), isWeighed ? 1 : null);
}
