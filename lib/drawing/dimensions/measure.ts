import { degrees, type Vec2 } from '../../core/vector.ts';
import { parallel, square } from '../../model/carrier.ts';
import { cross2, dot2, gap, minus, moved, towards, TURN } from '../../plan/contour.ts';
import type { DimensionPlan, Target } from '../../plan/drawing/schema.ts';
import { Problem, within } from '../../plan/problem.ts';
import { arc } from '../curves.ts';
import type { Figures } from '../figures.ts';
import { calloutOf, holeGroupsOf, type HoleGroup } from '../holes.ts';
import { seen, type DrawnModel } from '../model.ts';
import { find, type Found } from '../targets.ts';
import { endsOf, isNear } from '../views/sight.ts';
import type { View } from '../views/view.ts';
import { holeAnchors, profilesOf } from './anchors.ts';
import type { Measured, Station, Told, Wording } from './measured.ts';
import { boltCircleOf, pitchOf } from './patterns.ts';
import { askew, AXES, directionOf, distinctStations, ENDS, extremeOf, stationOn, stationsOf } from './stations.ts';

type Of<Type> = Extract<DimensionPlan, { type: Type }>;

/** One dimension of a plan, in its view. */
export interface Gauge {
  model: DrawnModel;
  view: View;
  figures: Figures;
  told: Told;
  plan: DimensionPlan;
}

const MOST_ON_A_BASELINE = 4;

export function wordingOf(
  { plan: { tolerance, text }, figures }: Gauge,
  value: number,
  prefix = '',
  suffix = '',
  isAngle = false,
): Wording {
  const figure = isAngle ? figures.angle(value) : figures.length(value);
  const after =
    figures.tolerance(tolerance, isAngle ? undefined : value) +
    (isAngle && typeof tolerance !== 'string' && tolerance ? '°' : '') +
    suffix;
  const [open, close] = tolerance === 'reference' ? '()' : ['', ''];
  return {
    value,
    figure,
    prefix: open + prefix,
    suffix: `${after}${close}${text ? ` ${text.replace(/\s+/g, ' ')}` : ''}`,
    isBasic: tolerance === 'basic',
  };
}

export function spanOf(gauge: Gauge, axis: 0 | 1, ends: [Station, Station], prefix = '', suffix = ''): Measured {
  const [along, size] = [directionOf(gauge.view, axis), Math.abs(ends[1].level - ends[0].level)];
  if (isNear(size, 0)) throw new Problem('Its two ends are at one level.');
  if (gauge.view.plan.type !== 'flat_pattern') {
    gauge.told.sizes.push({ along, size });
    gauge.told.levels.push(...ends.map(({ level }) => ({ along, level })));
  }
  return { kind: 'span', axis, ends, wording: wordingOf(gauge, size, prefix, suffix) };
}

export function overall(gauge: Gauge, { along }: Of<'overall'>): Measured[] {
  const [low, high] = ENDS[AXES[along]]!;
  return [spanOf(gauge, AXES[along], [extremeOf(gauge.view, low), extremeOf(gauge.view, high)])];
}

export function distance(gauge: Gauge, { from, to, along }: Of<'distance'>): Measured[] {
  const { model, view } = gauge;
  const ways = (along ? [AXES[along]] : ([0, 1] as const)).flatMap((axis) => {
    const ends = Object.entries({ from, to }).map(([key, target]) =>
      within([key], () => stationsOf(model, view, target, axis)),
    );
    if (ends.some((end) => end && end.length > 1))
      throw new Problem('One of its ends matches several places. Narrow its selector.');
    return ends[0] && ends[1] ? { axis, ends: [ends[0][0]!, ends[1][0]!] as [Station, Station] } : [];
  });
  const apart = ways.filter(({ ends: [a, b] }) => !isNear(a.level, b.level));
  if (apart.length > 1) throw new Problem('Its ends are apart both ways. Say `along` which.');
  const [way = ways[0]] = apart;
  if (!way) throw askew(view, AXES[along ?? 'horizontal']);
  return [spanOf(gauge, way.axis, way.ends)];
}

export const groupOf = (model: DrawnModel, { faces }: Pick<Found, 'faces'>): HoleGroup | undefined =>
  holeGroupsOf(model).find(({ holes }) => holes.some(({ wall }) => wall.some((face) => faces.includes(face))));

function holesNamed({ model }: Gauge, target: Target): HoleGroup {
  const group = groupOf(model, find(model, target));
  if (group) return group;
  throw new Problem("This is no hole's wall. solidworks_inspect with `holes` gives their selectors.", ['of']);
}

/** The levels of a group's axes; of a slanting hole, that of its entry. */
export function holeStations({ holes }: HoleGroup, view: Pick<View, 'camera'>, axis: 0 | 1): Station[] {
  const stations = holes.flatMap((hole) => {
    const [entry, exit] = endsOf(hole);
    return stationOn(
      { locus: undefined, points: square(hole.axis, directionOf(view, axis)) ? [entry, exit] : [entry] },
      view,
      axis,
    )!;
  });
  return distinctStations(stations);
}

export function position(gauge: Gauge, { along, of, style }: Of<'position'>): Measured[] {
  const [{ model, view, told, figures }, axis] = [gauge, AXES[along]];
  const [origin, far] = ENDS[axis]!.map((side) => extremeOf(view, side)) as [Station, Station];
  const rows: Measured[] = [];
  const found = of.flatMap((target, index) =>
    within(['of', index], () => {
      const group = 'extreme' in target ? undefined : groupOf(model, find(model, target));
      const stations = group ? holeStations(group, view, axis) : stationsOf(model, view, target, axis);
      if (!stations) throw askew(view, axis);
      const pitch = pitchOf(stations);
      if (!pitch) return stations;
      told.levels.push(...stations.map(({ level }) => ({ along: directionOf(view, axis), level })));
      rows.push(
        spanOf(gauge, axis, [stations[0]!, stations.at(-1)!], `${stations.length - 1}× ${figures.length(pitch)} = `),
      );
      return stations[0]!;
    }),
  );
  const stations = distinctStations(found).filter(({ level }) => !isNear(level, origin.level));
  if ((style ?? (stations.length > MOST_ON_A_BASELINE ? 'ordinate' : 'baseline')) === 'baseline')
    return [...rows, ...stations.map((station) => spanOf(gauge, axis, [origin, station]))];
  const all = distinctStations([origin, ...stations]);
  told.levels.push(...all.map(({ level }) => ({ along: directionOf(view, axis), level })));
  if (all.some(({ level }) => isNear(level, far.level)))
    told.sizes.push({ along: directionOf(view, axis), size: far.level - origin.level });
  const zero = { value: 0, figure: '0', prefix: '', suffix: '' };
  return [
    ...rows,
    {
      kind: 'ordinates',
      axis,
      stations: all.map((each, index) => ({
        ...each,
        wording: index === 0 ? zero : wordingOf(gauge, each.level - origin.level),
      })),
    },
  ];
}

export function hole(gauge: Gauge, { of, tolerance, text }: Of<'hole'>): Measured[] {
  const [{ view, figures, told }, group] = [gauge, holesNamed(gauge, of)];
  const anchors = holeAnchors(view, group.holes);
  if (anchors.length === 0)
    throw new Problem(`View "${view.id}" does not show that hole: neither end on, nor cut, nor in hidden lines.`, [
      'view',
    ]);
  if (typeof tolerance === 'string' && /^[a-z]{1,2}\d/.test(tolerance))
    throw new Problem(`"${tolerance}" is a shaft's fit. A hole's has capitals, as in H7.`, ['tolerance']);
  told.sized.add(group);
  const lines = [
    ...calloutOf(group, figures, figures.tolerance(tolerance, group.form.diameter)),
    ...(text ? [text.replace(/\s+/g, ' ')] : []),
  ];
  const [value, prefix] = [group.form.diameter, `${figures.times(group.holes.length)}Ø`];
  const figure = figures.length(value);
  const wording = { value, figure, prefix, suffix: lines.join('\n').slice(prefix.length + figure.length) };
  return [{ kind: 'leader', anchors, lines, gauge: { type: 'diameter', wording }, isDimension: true }];
}

export function boltCircle(gauge: Gauge, { of }: Of<'bolt_circle'>): Measured[] {
  const [{ view, figures, told }, { holes }] = [gauge, holesNamed(gauge, of)];
  const found =
    holes.every(({ axis }) => parallel(axis, view.camera.toViewer)) &&
    boltCircleOf(holes.map(({ entry }) => seen(view.camera, entry)));
  if (!found)
    throw new Problem(`In view "${view.id}" those holes are not evenly spaced on a circle. Use \`position\`.`);
  for (const each of holes) told.located.add(each);
  const [circle, pitch] = [arc(found.center, found.radius), TURN / holes.length];
  const isSquare = [0, 1, 2, 3].some((quarter) =>
    isNear(found.radius * Math.sin((Math.PI * (found.start - (quarter * TURN) / 4)) / pitch), 0),
  );
  const wording = wordingOf(gauge, 2 * found.radius, 'Ø', ' B.C.');
  const spacing = `${holes.length}× ${figures.angle(degrees(pitch))}${isSquare ? '' : `, FIRST AT ${figures.angle(degrees(found.start))}`}`;
  const between = holes.map((_, index) =>
    arc(found.center, found.radius, found.start + (index + 0.35) * pitch, 0.3 * pitch),
  );
  const lines = [wording.prefix + wording.figure + wording.suffix, spacing];
  return [
    { kind: 'guide', circle },
    {
      kind: 'leader',
      anchors: between.slice(0, 12),
      lines,
      gauge: { type: 'diameter', wording: { ...wording, suffix: `${wording.suffix}\n${spacing}` } },
      isDimension: true,
    },
  ];
}

function legOf({ model, view }: Gauge, target: Target): [Vec2, Vec2] {
  if ('extreme' in target) {
    const {
      reach: [at],
    } = extremeOf(view, target.extreme);
    const { min, max } = view.bounds;
    return ENDS[0]!.includes(target.extreme)
      ? [
          [at![0], min[1]],
          [at![0], max[1]],
        ]
      : [
          [min[0], at![1]],
          [max[0], at![1]],
        ];
  }
  const [profile] = profilesOf(view, find(model, target).each[0]!);
  if (profile) return profile;
  throw new Problem(`It makes no straight line in view "${view.id}".`);
}

/** Against a side of the view, an angle is taken from a line like it through the other leg's start, and not from far away. */
function drawnFrom([start, end]: [Vec2, Vec2], side: [Vec2, Vec2]): [Vec2, Vec2] {
  const way = towards(...side);
  return [start, moved(start, way, 1e-3 * (Math.sign(dot2(way, towards(start, end))) || 1))];
}

export function angle(gauge: Gauge, { from, to }: Of<'angle'>): Measured[] {
  let [a, b] = [within(['from'], () => legOf(gauge, from)), within(['to'], () => legOf(gauge, to))];
  if ('extreme' in to) b = drawnFrom(a, b);
  else if ('extreme' in from) a = drawnFrom(b, a);
  const [one, other] = [towards(...a), towards(...b)];
  if (Math.abs(cross2(one, other)) < 1e-6) throw new Problem('Its two sides are parallel.');
  const vertex = moved(a[0], one, cross2(minus(b[0], a[0]), other) / cross2(one, other));
  const legs = [a, b].map(([start, end]) => (gap(start, vertex) > gap(end, vertex) ? start : end)) as [Vec2, Vec2];
  const value = degrees(Math.acos(dot2(towards(vertex, legs[0]), towards(vertex, legs[1]))));
  return [{ kind: 'angle', vertex, legs, wording: wordingOf(gauge, value, '', '', true) }];
}
