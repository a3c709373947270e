import { add, scale } from '../../core/vector.ts';
import { placedBy } from '../../core/transform.ts';
import { gap, moved, towards } from '../../plan/contour.ts';
import type { DimensionPlan, DrawingPlan } from '../../plan/drawing/schema.ts';
import { Problem, quoted, within } from '../../plan/problem.ts';
import { pointsOf } from '../curves.ts';
import type { Figures } from '../figures.ts';
import { wrapped } from '../fonts.ts';
import { seen, type DrawnModel } from '../model.ts';
import { viewNamed } from '../views/resolve.ts';
import type { View } from '../views/view.ts';
import { anchorsOf, outermost } from './anchors.ts';
import { angle, boltCircle, distance, hole, overall, position, type Gauge } from './measure.ts';
import type { Anchor, Measured, Told } from './measured.ts';
import { chamfer, diameter, radius } from './round.ts';
import { balloon, datumSymbol, NEED_DATUM, OF_FORM, toleranceFrame } from './symbols.ts';

const MEASURES: {
  [Type in DimensionPlan['type']]: (gauge: Gauge, plan: Extract<DimensionPlan, { type: Type }>) => Measured[];
} = {
  overall,
  position,
  distance,
  diameter,
  radius,
  chamfer,
  angle,
  hole,
  bolt_circle: boltCircle,
};

/** In capital heights. */
const NOTE_WIDTH = 24;

export function measureDimension(gauge: Gauge): Measured[] {
  const { plan, view } = gauge;
  if (view.plan.type === 'isometric')
    throw new Problem('An isometric view shortens every length. Dimension another view.', ['view']);
  if (view.plan.type === 'flat_pattern' && plan.type !== 'overall' && plan.type !== 'distance')
    throw new Problem('A flat pattern takes `overall` dimensions and `extreme` ends only.', ['view']);
  return MEASURES[plan.type](gauge, plan as never).map((each) => ({ ...each, side: plan.side }));
}

export const nothingTold = (): Told => ({ sizes: [], across: [], levels: [], sized: new Set(), located: new Set() });

/** Each item gets one balloon, in the list's view if that shows it, else in the first that does. */
function balloonsOf(model: DrawnModel, views: View[], chosen: View): [View, Measured][] {
  const anchorsIn = (view: View, item: number): Anchor[] =>
    model.parts
      .flatMap((part, index) => (part.item === item ? (view.projection.byPart[index] ?? []) : []))
      .flatMap((curve) => {
        const points = pointsOf(curve);
        const [from, to] = [points[(points.length - 1) >> 1]!, points[((points.length - 1) >> 1) + 1]!];
        return { at: moved(from, towards(from, to), gap(from, to) / 2) };
      });
  return model.bill.flatMap((_, item): [View, Measured][] => {
    const part = model.parts.find((each) => each.item === item);
    if (!part) return [];
    const view = [chosen, ...views].find((each) => anchorsIn(each, item).length > 0);
    const { min, max } = part.topology.faces()[0]!.bounds();
    const anchors = view
      ? outermost(view, anchorsIn(view, item))
      : [{ at: seen(chosen.camera, placedBy(part.transform, scale(add(min, max), 0.5))) }];
    return [
      [
        view ?? chosen,
        { kind: 'symbol', name: `balloon ${item + 1}`, anchors, marks: balloon(item + 1), tip: view ? 'arrow' : 'dot' },
      ],
    ];
  });
}

function bendNotes(model: DrawnModel, { length, angle: degrees }: Figures): Measured[] {
  return model.flat().bends.map(({ from, to, direction, angle: turn, radius: inner }) => ({
    kind: 'leader',
    anchors: [0.15, 0.85].map((share) => ({ at: moved(from, towards(from, to), share * gap(from, to)) })),
    lines: [`${direction.toUpperCase()} ${degrees(turn)} R${length(inner)}`],
    isDimension: false,
  }));
}

/** Finds everything that a plan attaches to its views, and measures it. */
export function measureAll(
  model: DrawnModel,
  plan: DrawingPlan,
  views: View[],
  figures: Figures,
): { items: [View, Measured][]; told: Told } {
  const [items, told]: [[View, Measured][], Told] = [[], nothingTold()];
  const each = <T extends string | { view: string }>(
    list: string,
    entries: T[] = [],
    measure: (entry: Exclude<T, string>, view: View) => Measured[],
  ): void =>
    entries.forEach((entry, index) =>
      within([list, index], () => {
        if (typeof entry === 'string') return;
        const view = within(['view'], () => viewNamed(views, entry.view));
        for (const item of measure(entry as Exclude<T, string>, view)) items.push([view, item]);
      }),
    );
  const labels = (plan.datums ?? []).map(({ label }) => label);
  each('dimensions', plan.dimensions, (entry, view) => measureDimension({ model, view, figures, told, plan: entry }));
  each('datums', plan.datums, ({ label, on, side }, view) => {
    if (labels.indexOf(label) !== labels.lastIndexOf(label))
      throw new Problem('Two datums have this label.', ['label']);
    return [
      {
        kind: 'symbol',
        name: `datum ${label}`,
        anchors: anchorsOf(model, view, on),
        marks: datumSymbol(label),
        tip: 'datum',
        side,
      },
    ];
  });
  each('tolerances', plan.tolerances, (entry, view) => {
    const { type, datums = [], on, side } = entry;
    const unknown = datums.flatMap((datum) => datum.split('-')).find((datum) => !labels.includes(datum));
    if (unknown !== undefined)
      throw new Problem(`No entry of \`datums\` has the label ${quoted(unknown)}.`, ['datums']);
    if (OF_FORM.includes(type) && datums.length > 0)
      throw new Problem(`${type} is a tolerance of form, and takes no datum.`, ['datums']);
    if (NEED_DATUM.includes(type) && datums.length === 0) throw new Problem(`${type} needs a datum.`, ['datums']);
    return [
      {
        kind: 'symbol',
        name: `${type} tolerance`,
        anchors: anchorsOf(model, view, on),
        marks: toleranceFrame(entry, figures),
        tip: 'arrow',
        side,
      },
    ];
  });
  each('notes', plan.notes, ({ text, on, side }, view) => [
    { kind: 'leader', anchors: anchorsOf(model, view, on), lines: wrapped(text, NOTE_WIDTH), isDimension: false, side },
  ]);
  for (const view of views)
    if (view.plan.type === 'flat_pattern') for (const note of bendNotes(model, figures)) items.push([view, note]);
  if (!plan.parts_list) return { items, told };
  if (!model.isAssembly) throw new Problem('Only an assembly has one.', ['parts_list']);
  const { view } = plan.parts_list;
  return {
    items: [
      ...items,
      ...balloonsOf(
        model,
        views,
        within(['parts_list', 'view'], () => viewNamed(views, view)),
      ),
    ],
    told,
  };
}
