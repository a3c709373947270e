import { compose, placedBy, translation } from '../core/transform.ts';
import { add, boxAround, scale, subtract, type Box, type Vec3 } from '../core/vector.ts';
import { ownBoxOf } from './pairs.ts';
import { solidLeavesOf, type Structure } from './structure.ts';

const middleOf = ({ min, max }: Box): Vec3 => scale(add(min, max), 0.5);

/** At every level, each component moves from its assembly's middle by `factor` times its distance from there. */
export function exploded(structure: Structure, factor: number): Structure {
  const middles = structure.definitions.map((_, root): Vec3 => {
    const places = solidLeavesOf({ ...structure, root }).map((leaf) =>
      placedBy(leaf.transform, middleOf(ownBoxOf(leaf))),
    );
    return places.length > 0 ? middleOf(boxAround(places)) : [0, 0, 0];
  });
  const definitions = structure.definitions.map((parent, index) => {
    if (parent.kind === 'part') return parent;
    const components = parent.components.map((each) => {
      if (each.definition === null) return each;
      const away = subtract(placedBy(each.transform, middles[each.definition]!), middles[index]!);
      return { ...each, transform: compose(translation(scale(away, factor)), each.transform) };
    });
    return { ...parent, components };
  });
  return { ...structure, definitions };
}
