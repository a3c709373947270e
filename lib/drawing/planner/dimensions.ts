import { dot, type Vec3 } from '../../core/vector.ts';
import { parallel } from '../../model/carrier.ts';
import { isBoss } from '../../model/convexity.ts';
import { axisName } from '../../model/describe.ts';
import type { DimensionPlan, DimensionSource, TargetSource } from '../../plan/drawing/schema.ts';
import { axisVector } from '../../plan/frame.ts';
import { Problem } from '../../plan/problem.ts';
import { AXIS_NAMES, hasLevel, hasSize, unlocated } from '../checks/coverage.ts';
import { measureDimension, nothingTold } from '../dimensions/index.ts';
import { holeStations } from '../dimensions/measure.ts';
import { boltCircleOf } from '../dimensions/patterns.ts';
import { legsOf } from '../dimensions/round.ts';
import { directionOf } from '../dimensions/stations.ts';
import type { Figures } from '../figures.ts';
import { holeGroupsOf, type HoleGroup } from '../holes.ts';
import { seen, type DrawnModel } from '../model.ts';
import { isRound } from '../targets.ts';
import { isNear, sightOf } from '../views/sight.ts';
import type { View } from '../views/view.ts';
import type { Need, Piece } from './needs.ts';
import { edgeTarget, facesTarget, faceTarget } from './selectors.ts';
import { axisIn, meritOf, showsPiece } from './showing.ts';

const ALONG = ['horizontal', 'vertical'] as const;
/** More of one kind than this belong to a free form, which no sheet can give. */
const MOST = { radius: 14, chamfer: 6, slope: 6, corner: 24, diameter: 24 };

/** Chooses the dimensions for some views. Each is measured as it is chosen, so that nothing is given twice. */
export class Dimensioner {
  /** Whether every need has been met. */
  isWhole = true;
  private readonly chosen: DimensionSource[] = [];
  private readonly positions = new Map<string, Extract<DimensionSource, { type: 'position' }>>();
  /** The levels at which flat faces were dimensioned. A hole's figure does not speak for a face that happens to share it. */
  private readonly flats = nothingTold();
  private readonly told = nothingTold();
  private readonly model: DrawnModel;
  private readonly views: View[];
  private readonly figures: Figures;
  private readonly evaluate: (source: DimensionSource) => DimensionPlan;

  constructor(model: DrawnModel, views: View[], figures: Figures, evaluate: Dimensioner['evaluate']) {
    this.model = model;
    this.views = views.filter(
      ({ plan }) => plan.type !== 'isometric' && plan.type !== 'flat_pattern' && plan.type !== 'detail',
    );
    this.figures = figures;
    this.evaluate = evaluate;
  }

  plan(needs: Need[]): DimensionSource[] {
    const of = <Kind extends Need['kind']>(kind: Kind): (Need & { kind: Kind })[] =>
      needs.filter((need): need is Need & { kind: Kind } => need.kind === kind);
    const some = <Kind extends keyof typeof MOST>(kind: Kind): (Need & { kind: Kind })[] => {
      if (of(kind).length > MOST[kind]) this.isWhole = false;
      return kind === 'corner' && of(kind).length > MOST[kind] ? [] : of(kind).slice(0, MOST[kind]);
    };
    const met = [
      ...some('diameter').map((need) => this.size(need, 'diameter')),
      ...of('hole').map(({ group }) => this.hole(group)),
      ...of('level').map((need) => this.level(need)),
      ...some('corner').map((need) => this.corner(need)),
      ...some('radius').map((need) => this.size(need, 'radius')),
      ...some('chamfer').map((need) => this.size(need, 'chamfer')),
      ...some('slope').map((need) => this.slope(need)),
    ];
    this.isWhole &&= met.every(Boolean);
    for (const name of AXIS_NAMES) this.overall(axisVector(name));
    return [...this.positions.values(), ...this.chosen];
  }

  /** The view that serves a need best. Among equals it is one that has dimensions already, and then a section. */
  private viewFor(need: Need): View | undefined {
    const scored = this.views.map((view) => ({ view, merit: meritOf(view, need) })).filter(({ merit }) => merit > 0);
    const rank = ({ view, merit }: (typeof scored)[number]): number =>
      merit + (this.isUsed(view) ? 0.2 : 0) + (view.cut ? 0.1 : 0) - (view.plan.type === 'auxiliary' ? 0.4 : 0);
    return scored.sort((a, b) => rank(b) - rank(a))[0]?.view;
  }

  private isUsed({ id }: View): boolean {
    return [...this.positions.values(), ...this.chosen].some(({ view }) => view === id);
  }

  private isMeasurable(view: View, source: DimensionSource): boolean {
    try {
      return (
        measureDimension({
          model: this.model,
          view,
          figures: this.figures,
          told: this.told,
          plan: this.evaluate(source),
        }).length >= 0
      );
    } catch (error) {
      if (error instanceof Problem) return false;
      throw error;
    }
  }

  private take(view: View, source: DimensionSource): boolean {
    return this.isMeasurable(view, source) && this.chosen.push(source) > 0;
  }

  private position(view: View, axis: 0 | 1, target: TargetSource | undefined): boolean {
    const source = target && { type: 'position' as const, view: view.id, along: ALONG[axis], of: [target] };
    if (!source || !this.isMeasurable(view, source)) return false;
    const key = `${view.id} ${axis}`;
    if (!this.positions.get(key)?.of.push(target)) this.positions.set(key, source);
    return true;
  }

  private isKnown(axis: Vec3, level: number): boolean {
    const { min, max } = this.model.box;
    return (
      [min, max].some((corner) => isNear(dot(corner, axis), level)) || hasLevel(this.model, this.flats, axis, level)
    );
  }

  private get topology(): DrawnModel['parts'][number]['topology'] {
    return this.model.parts[0]!.topology;
  }

  private size(need: Need & { pieces: Piece[] }, type: 'diameter' | 'radius' | 'chamfer'): boolean {
    const view = this.viewFor(need);
    if (!view) return false;
    const shown = need.pieces.find((piece) => showsPiece(view, need, piece))!;
    const { target, isWhole } = facesTarget(
      this.topology,
      [shown, ...need.pieces.filter((each) => each !== shown)].map(({ faces }) => faces),
    );
    return (
      target !== undefined &&
      this.take(view, { type, view: view.id, of: target, ...(!isWhole && need.pieces.length > 1 && { text: 'TYP' }) })
    );
  }

  private hole(group: HoleGroup): boolean {
    const { holes } = group;
    // A selector that also takes in its counterbores needs no size, and so outlives a change of one.
    const others = new Set(
      holeGroupsOf(this.model).flatMap((each) => (each === group ? [] : each.holes.flatMap(({ wall }) => wall))),
    );
    const alike = this.topology
      .faces(holes[0]!.wall[0]!.makers()[0])
      .filter((face) => !others.has(face) && !isBoss(face));
    const of = faceTarget(this.topology, holes[0]!.wall, [...holes.flatMap(({ wall }) => wall), ...alike]);
    const best = this.viewFor({ kind: 'hole', group });
    const views = [...(best ? [best] : []), ...this.views.filter((each) => holes.some((hole) => sightOf(each, hole)))];
    const view = of && views.find((each) => this.take(each, { type: 'hole', view: each.id, of }));
    if (!view) return false;
    const isEndOn = holes.every(({ axis }) => parallel(axis, view.camera.toViewer));
    const circle = isEndOn && boltCircleOf(holes.map(({ entry }) => seen(view.camera, entry)));
    const isCentred =
      circle &&
      ([0, 1] as const).every((axis) => hasLevel(this.model, this.told, directionOf(view, axis), circle.center[axis]));
    if (isCentred) this.take(view, { type: 'bolt_circle', view: view.id, of });
    const isSlanting = !axisName(holes[0]!.axis);
    const ordered = [view, ...this.views].filter(({ plan }) => plan.type !== 'auxiliary');
    for (const name of isSlanting
      ? holes.length > 2
        ? []
        : AXIS_NAMES
      : new Set(holes.flatMap((hole) => unlocated(this.model, this.told, hole)))) {
      const shows = (each: View): boolean => axisIn(each, { axis: axisVector(name) }) !== undefined;
      const other = ordered.find((each) => shows(each) && sightOf(each, holes[0]!)) ?? ordered.find(shows);
      const axis = other && axisIn(other, { axis: axisVector(name) })!;
      const isNew =
        other &&
        holeStations(group, other, axis!).some(
          ({ level }) =>
            !(isSlanting
              ? this.isKnown(directionOf(other, axis!), level)
              : hasLevel(this.model, this.told, directionOf(other, axis!), level)),
        );
      if (isNew) this.position(other, axis!, of);
    }
    return !isSlanting;
  }

  private level(need: Extract<Need, { kind: 'level' }>): boolean {
    const isFlat = !isRound(need.pieces[0]!.locus);
    if (isFlat ? this.isKnown(need.axis, need.level) : hasLevel(this.model, this.told, need.axis, need.level))
      return true;
    if (isFlat) this.flats.levels.push({ along: need.axis, level: need.level });
    const view = this.viewFor(need);
    const piece = view && need.pieces.find((each) => showsPiece(view, need, each))!;
    return (
      view !== undefined &&
      this.position(
        view,
        axisIn(view, need)!,
        faceTarget(
          this.topology,
          piece!.faces,
          need.pieces.flatMap(({ faces }) => faces),
        ),
      )
    );
  }

  private corner(need: Extract<Need, { kind: 'corner' }>): boolean {
    const view = this.viewFor(need);
    const isKnown = (axis: 0 | 1): boolean =>
      this.isKnown(directionOf(view!, axis), dot(need.piece.points[0]!, directionOf(view!, axis)));
    return (
      view !== undefined &&
      ([0, 1] as const).every(
        (axis) => isKnown(axis) || this.position(view, axis, edgeTarget(this.topology, need.edge)),
      )
    );
  }

  /** Against the edge of the view that it is nearer to. */
  private slope(need: Need & { pieces: Piece[] }): boolean {
    const view = this.viewFor(need);
    const piece = view && need.pieces.find((each) => showsPiece(view, need, each))!;
    const from = piece && faceTarget(this.topology, piece.faces);
    if (!view || !from) return false;
    const [across, up] = legsOf(view, piece)!;
    const hasAngle = this.take(view, {
      type: 'angle',
      view: view.id,
      from,
      to: { extreme: across > up ? 'bottom' : 'left' },
    });
    return (piece.carrier.kind !== 'cone' || this.taper(view, piece)) && hasAngle;
  }

  /** With its angle, one rim's diameter and level fix a cone. A rim that a full cylinder shares has its diameter already. */
  private taper(view: View, { faces, locus }: Piece): boolean {
    const rims = faces
      .flatMap((face) => face.edges())
      .flatMap((edge) => {
        const curve = edge.curve();
        return curve.kind === 'circle' ? { edge, ...curve } : [];
      });
    const isSized = ({ radius }: (typeof rims)[number]): boolean =>
      this.told.across.some(({ size }) => isNear(size, 2 * radius));
    const [rim] = rims.sort((a, b) => Number(isSized(b)) - Number(isSized(a)) || a.radius - b.radius);
    const [of, axis] = [rim && edgeTarget(this.topology, rim.edge), axisIn(view, { axis: locus!.direction })];
    if (!rim || !of || axis === undefined) return false;
    const along = directionOf(view, axis);
    return (
      (isSized(rim) || this.take(view, { type: 'diameter', view: view.id, of })) &&
      (this.isKnown(along, dot(rim.center, along)) || this.position(view, axis, of))
    );
  }

  private overall(axis: Vec3): void {
    if (hasSize(this.model, { ...this.told, sizes: [] }, axis)) return;
    const able = this.views.filter((view) => view.plan.type !== 'auxiliary' && axisIn(view, { axis }) !== undefined);
    const spans = (view: View): boolean => {
      const along = axisIn(view, { axis })!;
      return isNear(
        view.bounds.max[along] - view.bounds.min[along],
        dot(this.model.box.max, axis) - dot(this.model.box.min, axis),
      );
    };
    const whole = able.filter(spans);
    const view =
      whole.find((each) => this.positions.has(`${each.id} ${axisIn(each, { axis })}`)) ??
      whole.find((each) => this.isUsed(each)) ??
      whole[0];
    if (view) this.take(view, { type: 'overall', view: view.id, along: ALONG[axisIn(view, { axis })!] });
  }
}
