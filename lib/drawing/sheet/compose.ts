import { subtract, type Vec2 } from '../../core/vector.ts';
import { moved } from '../../plan/contour.ts';
import type { DrawingPlan } from '../../plan/drawing/schema.ts';
import { annotate, scaleText, type Setting } from '../annotate/annotate.ts';
import type { Board } from '../annotate/board.ts';
import { sizeOf, type Bounds } from '../curves.ts';
import { holeGroupsOf } from '../holes.ts';
import { boundsOfMarks, shiftedFigure, type Figure } from '../marks.ts';
import type { View } from '../views/view.ts';
import { arrange, type Places } from './arrange.ts';
import { blocksOf, borderOf, type Furniture } from './blocks.ts';
import { frameOf, paperOf, PAPERS, scaleOf, SCALES, type conventionsOf, type Size } from './paper.ts';

export type Conventions = ReturnType<typeof conventionsOf>;

/** A finished sheet, in millimetres from its lower left corner. */
export interface Sheet extends Conventions {
  size: Size;
  paper: Vec2;
  scale: number;
  title: string;
  figures: Figure[];
  /** A point of a view is its place in the model's millimetres, times `factor`, plus `shift`. */
  placed: { view: View; factor: number; shift: Vec2; box: Bounds }[];
}

/** On paper, in millimetres: what is still easy to read. */
const LEGIBLE = { length: 55, hole: 2.5, perFigure: 4, large: 100 };

/** A4 to A2, or A to C. */
const HANDY = 3;

/** The largest scale that is worth a larger sheet. */
function leastScale({ model, items }: Setting, scales: number[]): number {
  const longest = Math.max(...subtract(model.box.max, model.box.min));
  const finest = Math.min(...holeGroupsOf(model).map(({ form }) => form.diameter));
  const length = Math.min(LEGIBLE.large, Math.max(LEGIBLE.length, LEGIBLE.perFigure * items.length));
  const needed = Math.max(length / longest, Math.min(LEGIBLE.hole / finest, 400 / longest));
  return scales.findLast((each) => each >= needed * 0.999) ?? scales[0]!;
}

/** Chooses the smallest sheet that holds the views legibly, and on that the largest scale. */
export function compose(
  setting: Setting,
  sheet: NonNullable<DrawingPlan['sheet']>,
  conventions: Conventions,
  furniture: (size: Size, scale: string) => Furniture,
): Sheet {
  const { standard, projection } = conventions;
  const [scales, boards] = [SCALES[standard], new Map<string, Board>()];
  const factorOf = (view: View, scale: number, shrink: number): number => {
    const { plan, parent } = view;
    if ('scale' in plan && plan.scale !== undefined) return scaleOf(plan.scale);
    if (plan.type === 'detail')
      return scales.findLast((each) => each >= 2 * factorOf(parent!, scale, shrink)) ?? scales[0]!;
    if (parent) return factorOf(parent, scale, shrink);
    return plan.type === 'isometric' && shrink > 0 && setting.views[0] !== view
      ? (scales.filter((each) => each < scale)[shrink - 1] ?? scale)
      : scale;
  };
  const attempt = (size: Size, scale: number, shrink: number, force = false): Sheet | undefined => {
    const [paper, frame] = [paperOf(size), frameOf(paperOf(size))];
    const isTooLarge = (view: View): boolean =>
      sizeOf(view.bounds).some((length, axis) => length * factorOf(view, scale, shrink) > paper[axis]!);
    if (!force && setting.views.some(isTooLarge)) return undefined;
    const all = setting.views.map((view) => {
      const key = `${view.id} ${scale} ${factorOf(view, scale, shrink)}`;
      return (
        boards.get(key) ?? boards.set(key, annotate(setting, view, factorOf(view, scale, shrink), scale)).get(key)!
      );
    });
    const own = furniture(size, scaleText(scale));
    const blocks = blocksOf(frame, own);
    const taken = blocks.map(({ marks }) => boundsOfMarks(marks));
    const places: Places | undefined =
      force || taken.every(({ min }) => min[0] >= frame.min[0])
        ? arrange(all, frame, taken, projection, force)
        : undefined;
    if (!places) return undefined;
    const figures = [
      borderOf(frame),
      ...blocks,
      ...all.flatMap((board) => board.figures.map((figure) => shiftedFigure(figure, places.get(board.view)!))),
    ];
    const placed = all.map(({ view, factor, bounds }) => {
      const shift = places.get(view)!;
      return { view, factor, shift, box: { min: moved(bounds.min, shift, 1), max: moved(bounds.max, shift, 1) } };
    });
    return { ...conventions, size, paper, scale, title: own.fields.title, figures, placed };
  };
  const sizes = sheet.size ? [sheet.size] : (Object.keys(PAPERS[standard]) as Size[]);
  const least = sheet.scale === undefined ? leastScale(setting, scales) : scaleOf(sheet.scale);
  const [larger, smaller] =
    sheet.scale === undefined
      ? [scales.filter((each) => each >= least).slice(-2), scales.filter((each) => each < least)]
      : [[least], []];
  const choices = [
    ...sizes.slice(0, HANDY).flatMap((size) => larger.map((scale) => ({ size, scale }))),
    // An enlargement is not worth a sheet that no office prints.
    ...sizes.slice(1).flatMap((size) => smaller.filter((scale) => scale >= 1).map((scale) => ({ size, scale }))),
    ...sizes.slice(HANDY).flatMap((size) => larger.map((scale) => ({ size, scale }))),
    ...smaller.slice(0, 4).map((scale) => ({ size: sizes.at(-1)!, scale })),
  ];
  for (const { size, scale } of choices) {
    const made = attempt(size, scale, 0) ?? attempt(size, scale, 1) ?? attempt(size, scale, 2);
    if (made) return made;
  }
  return attempt(sizes.at(-1)!, choices.at(-1)!.scale, 2, true)!;
}
