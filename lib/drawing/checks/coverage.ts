import { add, dot, scale, subtract, type Vec3 } from '../../core/vector.ts';
import { parallel, square } from '../../model/carrier.ts';
import { show } from '../../model/show.ts';
import { axisVector } from '../../plan/frame.ts';
import type { Told } from '../dimensions/measured.ts';
import { holeGroupsOf, type Hole } from '../holes.ts';
import type { DrawnModel } from '../model.ts';
import { isNear, sightOf } from '../views/sight.ts';
import type { View } from '../views/view.ts';

export const AXIS_NAMES = ['x', 'y', 'z'] as const;

/** Whether the size of the whole along an axis is given: by a length, or by a diameter that spans it. */
export function hasSize({ box }: DrawnModel, told: Told, axis: Vec3): boolean {
  const size = Math.abs(dot(subtract(box.max, box.min), axis));
  return (
    told.sizes.some((each) => parallel(each.along, axis) && isNear(each.size, size)) ||
    told.across.some((each) => (!each.axis || square(each.axis, axis)) && isNear(each.size, size))
  );
}

/** A dimension ends at that level. The middle of a diameter that spans the part needs none. */
export function hasLevel(model: DrawnModel, told: Told, axis: Vec3, level: number): boolean {
  const middle = dot(scale(add(model.box.min, model.box.max), 0.5), axis);
  if (isNear(level, middle) && hasSize(model, { ...told, sizes: [] }, axis)) return true;
  return told.levels.some((each) => parallel(each.along, axis) && isNear(each.level * dot(each.along, axis), level));
}

/** The axes across a hole along which nothing says where it is. A slanting one is held only to its callout. */
export function unlocated(model: DrawnModel, told: Told, hole: Hole): (typeof AXIS_NAMES)[number][] {
  const across = AXIS_NAMES.filter((name) => square(axisVector(name), hole.axis));
  if (told.located.has(hole) || across.length < 2) return [];
  return across.filter((name) => !hasLevel(model, told, axisVector(name), dot(hole.entry, axisVector(name))));
}

/** Every overall size is given, and every hole is shown, sized and located. */
export function coverageProblems(model: DrawnModel, views: View[], told: Told): string[] {
  const sizes = AXIS_NAMES.filter((name) => !hasSize(model, told, axisVector(name)));
  const flat = views.filter(({ plan }) => plan.type !== 'isometric' && plan.type !== 'flat_pattern');
  const holes = holeGroupsOf(model).flatMap((group) => {
    const [first, { length }] = [group.holes[0]!, group.holes];
    const named = `The Ø${show(group.form.diameter)} hole at ${show(first.entry)}${length > 1 ? `, and ${length - 1} like it,` : ''}`;
    if (!flat.some((view) => group.holes.some((hole) => sightOf(view, hole))))
      return `${named} is in no view. Add a view or a section that shows it.`;
    if (!told.sized.has(group)) return `${named} has no size. Add a \`hole\` dimension.`;
    const lost = group.holes.find((hole) => unlocated(model, told, hole).length > 0);
    return lost
      ? `The Ø${show(group.form.diameter)} hole at ${show(lost.entry)} is not located along ${unlocated(model, told, lost).join(' or ')}. Add a \`position\` dimension.`
      : [];
  });
  return [
    ...sizes.map((name) => `The overall size along ${name} is not given. Add an \`overall\` dimension.`),
    ...holes,
  ];
}
