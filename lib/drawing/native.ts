import { Failure } from '../core/failure.ts';
import { dot, type Vec2 } from '../core/vector.ts';
import type { Camera } from '../picture/camera.ts';
import { leftOf, moved } from '../plan/contour.ts';
import { middleOf } from './curves.ts';
import { boundsOfMarks, textsOf, type Figure, type Gauging, type Mark } from './marks.ts';
import type { Conventions, Sheet } from './sheet/compose.ts';
import { SIDES, type View } from './views/view.ts';

/** Places are on the paper, in millimetres. A point of the model lies where `camera` sees it, times `factor`, plus `shift`. */
export interface NativeView {
  id: string;
  plan: View['plan'];
  camera: Camera;
  factor: number;
  shift: Vec2;
  /** Where to make it: beside its parent if the side decides what it shows, else in its place. */
  start: Vec2;
  hidden: boolean;
  letter: string;
  /** In its parent: a cutting line, or the line that an auxiliary view is folded about. */
  line: Vec2[];
  circle?: { center: Vec2; radius: number };
}

export interface NativeDimension extends Gauging {
  view: string;
  name: string;
  value: number;
  decimals: number;
  /** The middle of its text. */
  at: Vec2;
}

/** A sheet as a CAD program needs it, to make views and dimensions of its own. The rest is lines and text. */
export interface NativeSheet extends Conventions {
  paper: Vec2;
  scale: number;
  views: NativeView[];
  dimensions: NativeDimension[];
  marks: Mark[];
  /** Figures that are only text, such as a chamfer's. */
  written: string[];
}

/** What a CAD program says that a drawing holds. */
export interface NativeContents {
  sheets: {
    name: string;
    size_mm: Vec2;
    projection: 'first' | 'third';
    notes: string[];
    views: {
      name: string;
      type: string;
      model: string;
      scale: number;
      dimensions: { value: number; prefix?: string; suffix?: string }[];
      notes: string[];
    }[];
  }[];
}

/** Follows a figure that would stay as it is if the model changed. */
export const UNATTACHED = ' *';

function blocked(what: string, next: string): never {
  throw new Failure('CAPABILITY_BLOCKED', `A .slddrw or .dwg cannot be made with ${what}.`, {
    next: `${next}, or write a .pdf, .svg or .dxf alone.`,
  });
}

function viewOf({ view, factor, shift }: Sheet['placed'][number], { placed, projection }: Sheet): NativeView {
  const { id, plan, camera, letter = '', trace = [], circle } = view;
  if (plan.type === 'flat_pattern')
    blocked(`the flat pattern "${id}", which would add a configuration to the model`, 'Leave it out');
  if (view.openings.length > 0) blocked(`a broken-out section in "${id}"`, 'Use a section');
  const parent = placed.find((each) => each.view === view.parent) ?? { view, factor, shift };
  const inParent = (at: Vec2): Vec2 => moved(parent.shift, at, parent.factor);
  const { right, up, toViewer } = parent.view.camera;
  const side: Vec2 = [dot(camera.toViewer, right), dot(camera.toViewer, up)];
  if (plan.type === 'auxiliary' && Math.abs(dot(camera.toViewer, toViewer)) > 1e-6)
    blocked(`"${id}", whose parent does not see its face edge-on`, 'Give it another parent');
  const line = plan.type === 'auxiliary' ? [-2, 2].map((way) => moved(trace[0]!, leftOf(side), way)) : trace;
  const start =
    plan.type === 'projected'
      ? moved(inParent(middleOf(parent.view.bounds)), SIDES[plan.from], projection === 'first' ? -40 : 40)
      : moved(shift, middleOf(view.bounds), factor);
  return {
    ...{ id, plan, camera, factor, shift, start, letter },
    hidden: view.projection.hidden.length > 0,
    line: line.map(inParent),
    circle: circle && { center: inParent(circle.center), radius: circle.radius * parent.factor },
  };
}

function dimensionOf({ view, name, value, marks, gauging }: Figure): NativeDimension {
  if (gauging!.type.startsWith('ordinate')) blocked('ordinate dimensions', 'Use `style: baseline`');
  const decimals = /^\d*\.(\d+)/.exec(name.slice(gauging!.prefix.length))?.[1]!.length ?? 0;
  return { ...gauging!, view: view!, name, value: value!, decimals, at: middleOf(boundsOfMarks(textsOf(marks))) };
}

export function nativeSheetOf(sheet: Sheet): NativeSheet {
  const { paper, scale, standard, projection, units, figures, placed } = sheet;
  // The program draws a view's edges, and the cutting line and the caption of a lettered one.
  const isOwn = ({ role, view, gauging }: Figure): boolean =>
    Boolean(gauging) ||
    role === 'view' ||
    role === 'trace' ||
    (role === 'caption' && placed.some((each) => each.view.id === view && each.view.letter));
  const drawn = figures.filter((figure) => !isOwn(figure));
  const marks = drawn.flatMap(({ role, marks: own }) => {
    const last = role === 'dimension' ? textsOf(own).at(-1) : undefined;
    return own.map((mark) => (mark === last ? { ...last, text: last.text + UNATTACHED } : mark));
  });
  return {
    ...{ paper, scale, standard, projection, units, marks },
    views: placed.map((each) => viewOf(each, sheet)),
    dimensions: figures.filter(({ gauging }) => gauging).map(dimensionOf),
    written: drawn.filter(({ role }) => role === 'dimension').map(({ name }) => name),
  };
}
