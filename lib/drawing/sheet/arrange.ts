import type { Vec2 } from '../../core/vector.ts';
import { gap, minus, moved } from '../../plan/contour.ts';
import type { Board } from '../annotate/board.ts';
import { grown, isInside, middleOf, overlap, shifted, sizeOf, united, type Bounds } from '../curves.ts';
import { boundsOfMarks } from '../marks.ts';
import { SIDES, type View } from '../views/view.ts';

/** In millimetres on paper. */
const APART = 8;
const ROOMY = [40, 24, 14, APART];
const OFF_THE_FRAME = 3;

/** The shift of each view's board on the sheet. */
export type Places = Map<View, Vec2>;

const extents = new WeakMap<Board, Bounds>();

export function extentOf(board: Board): Bounds {
  if (!extents.has(board)) extents.set(board, boundsOfMarks(board.figures.flatMap(({ marks }) => marks)));
  return extents.get(board)!;
}

/** A view and those that line up with it, about the first one's own origin. First angle draws each on the far side. */
function clusterOf(root: Board, boards: Board[], sense: number, apart: number): Map<Board, Vec2> {
  const shifts = new Map<Board, Vec2>([[root, [0, 0]]]);
  for (const [parent, origin] of shifts) {
    for (const child of boards.filter(({ view }) => view.parent === parent.view && view.from && !view.plan.at)) {
      const way = moved([0, 0], SIDES[child.view.from!], sense);
      const axis = way[0] === 0 ? 1 : 0;
      // The two share one axis, so along it they have the same origin.
      let shift = moved(origin, way, way[axis] * (middleOf(parent.bounds)[axis] - middleOf(child.bounds)[axis]));
      for (
        let blocker;
        (blocker = [...shifts].find(([other, at]) =>
          overlap(grown(shifted(extentOf(other), at), apart - 0.01), shifted(extentOf(child), shift)),
        ));
      ) {
        const [theirs, own] = [shifted(extentOf(blocker[0]), blocker[1]), shifted(extentOf(child), shift)];
        shift = moved(
          shift,
          way,
          apart + (way[axis] > 0 ? theirs.max[axis] - own.min[axis] : own.max[axis] - theirs.min[axis]),
        );
      }
      shifts.set(child, shift);
    }
  }
  return shifts;
}

/** The shift nearest to `wanted` at which all the boxes are inside the frame and clear of what is there. */
function freeShift(boxes: Bounds[], frame: Bounds, taken: Bounds[], wanted: Vec2, apart: number): Vec2 | undefined {
  const whole = united(boxes);
  const [low, high] = [minus(frame.min, whole.min), minus(frame.max, whole.max)];
  const stops = ([0, 1] as const).map((axis) => {
    const touching = taken.flatMap(({ min, max }) =>
      boxes.flatMap((box) => [max[axis] + apart - box.min[axis], min[axis] - apart - box.max[axis]]),
    );
    return [wanted[axis], low[axis], high[axis], ...touching].filter((each) => each >= low[axis] && each <= high[axis]);
  });
  const shifts = stops[0]!
    .flatMap((x) => stops[1]!.map((y): Vec2 => [x, y]))
    .sort((a, b) => gap(a, wanted) - gap(b, wanted));
  return shifts.find((shift) =>
    boxes.every((box) => !taken.some((each) => overlap(grown(each, apart - 0.01), shifted(box, shift)))),
  );
}

function placesWith(
  boards: Board[],
  frame: Bounds,
  blocks: Bounds[],
  sense: number,
  apart: number,
  force: boolean,
): Places | undefined {
  const [places, taken, inner]: [Places, Bounds[], Bounds] = [new Map(), [...blocks], grown(frame, -OFF_THE_FRAME)];
  const roots = boards.filter(({ view }) => !view.from || view.plan.at);
  const clusters = roots.map((root) => ({ root, members: [...clusterOf(root, boards, sense, apart)] }));
  const boxesOf = (members: [Board, Vec2][]): Bounds[] =>
    members.map(([board, shift]) => shifted(extentOf(board), shift));
  const others = clusters
    .slice(1)
    .reduce((most, { members }) => Math.max(most, sizeOf(united(boxesOf(members)))[0]), 0);
  for (const { root, members } of clusters.toSorted(
    (a, b) => Number(!a.root.view.plan.at) - Number(!b.root.view.plan.at),
  )) {
    const boxes = boxesOf(members);
    // The main views stand a little to the left, and what is free goes to the right of them.
    const aim = moved(
      middleOf(frame),
      root === roots[0] ? [-others / 2, 15] : [sizeOf(frame)[0] / 3, sizeOf(frame)[1] / 8],
      1,
    );
    const [wanted, at] = [minus(aim, middleOf(united(boxes))), root.view.plan.at];
    const shift = at
      ? minus(at, middleOf(root.bounds))
      : (freeShift(boxes, inner, taken, wanted, Math.min(apart, 14) - 3) ?? (force ? wanted : undefined));
    if (!shift || (!force && !boxes.every((box) => isInside(shifted(box, shift), frame)))) return undefined;
    for (const [board, own] of members) places.set(board.view, moved(own, shift, 1));
    taken.push(...boxes.map((box) => shifted(box, shift)));
  }
  return places;
}

/** As roomy as the sheet allows. Undefined if the views do not fit, unless they are to be put there by `force`. */
export function arrange(
  boards: Board[],
  frame: Bounds,
  blocks: Bounds[],
  projection: 'first' | 'third',
  force = false,
): Places | undefined {
  const sense = projection === 'third' ? 1 : -1;
  const tight = placesWith(boards, frame, blocks, sense, APART, force);
  if (!tight || force) return tight;
  for (const apart of ROOMY.slice(0, -1)) {
    const places = placesWith(boards, frame, blocks, sense, apart, false);
    if (places) return places;
  }
  return tight;
}
