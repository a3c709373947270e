import {
  compose,
  IDENTITY,
  inverse,
  placedBy,
  rotation,
  translation,
  turnOf,
  type Transform,
} from '../../core/transform.ts';
import { add, distance, scale, subtract, type Vec3 } from '../../core/vector.ts';
import type { Mate } from '../structure.ts';
import { conditionOf, type Condition } from './conditions.ts';
import { eliminate, type Row } from './elimination.ts';

/** Where each component stands, by id. */
export type Places = Map<string | null, Transform>;

const PROBE_MM = 1e-4;
const SETTLED_MM = 1e-9;
/** Parts that are meant to fit may miss by this much, as imported ones do. */
const HOLDS_MM = 2e-4;
const ITERATIONS = 80;
const RELAXATIONS = 20;
const DRIFT_MM = 1e-5;

/** Some components that may move, and the mates on them. It works on `places` in place. */
export class Linkage {
  private readonly moving: string[];
  private readonly places: Places;
  private readonly joints: { mate: Mate; condition: Condition }[];
  private readonly bodies: Map<string | null, number>;
  /** Each body turns about the middle of its mates, in its own frame. */
  private readonly pivots: Vec3[];
  /** A radian counts as this many millimetres. */
  private readonly reach: number;

  constructor(moving: string[], mates: Mate[], places: Places) {
    this.moving = moving;
    this.places = places;
    this.joints = mates.map((mate) => ({ mate, condition: conditionOf(mate) }));
    this.bodies = new Map(moving.map((id, index) => [id, index]));
    const holds: Vec3[][] = moving.map(() => []);
    for (const { component, locus } of mates.flatMap(({ ends }) => ends))
      holds[this.bodies.get(component) ?? -1]?.push(locus.origin);
    this.pivots = holds.map((points) => scale(points.reduce(add, [0, 0, 0]), 1 / (points.length || 1)));
    this.reach = holds
      .flatMap((points, body) => points.map((point) => 2 * distance(point, this.pivots[body]!)))
      .reduce((a, b) => Math.max(a, b), 10);
  }

  /** The mates that do not hold. */
  unmet(): Mate[] {
    return this.joints.filter((joint) => !(Math.hypot(...this.misses(joint)) <= HOLDS_MM)).map(({ mate }) => mate);
  }

  /** The sum of the squares of all misses. */
  strain(): number {
    return this.joints.flatMap((joint) => this.misses(joint)).reduce((sum, miss) => sum + miss * miss, 0);
  }

  /** Moves the bodies as little as will meet the mates, or to where they come nearest. */
  settle(): void {
    let [strain, damping] = [this.strain(), 1e-3];
    for (let round = 0; round < ITERATIONS && strain > SETTLED_MM ** 2 && damping < 1e6; round++) {
      const before = this.moving.map((id) => this.places.get(id)!);
      const { step } = eliminate(this.rows(), this.moving.length, damping);
      this.moving.forEach((id, body) =>
        this.places.set(id, this.nudged(body, [...step.subarray(6 * body, 6 * body + 6)])),
      );
      const after = this.strain();
      if (after < strain) {
        if (after > strain * (1 - 1e-6)) return;
        [strain, damping] = [after, Math.max(damping / 30, 1e-10)];
      } else {
        this.moving.forEach((id, body) => this.places.set(id, before[body]!));
        damping *= 10;
      }
    }
  }

  /** Takes back whatever of the way from `start` the mates did not ask for, so that a free part does not drift. */
  relax(start: Places): void {
    for (let round = 0; round < RELAXATIONS; round++) {
      const before = this.moving.map((id) => this.places.get(id)!);
      const back = this.moving.flatMap((id, body) => this.wayTo(body, start.get(id)!));
      if (back.every((each) => Math.abs(each) < DRIFT_MM)) return;
      const rows = this.rows().map(({ slopes }) => ({
        slopes,
        rest: slopes.reduce((sum, [unknown, slope]) => sum + slope * back[unknown]!, 0),
      }));
      const { step } = eliminate(rows, this.moving.length, 1e-9);
      const free = back.map((each, unknown) => each - step[unknown]!);
      const longest = free.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
      if (longest < DRIFT_MM) return;
      // A long stride could land a linkage on its other branch.
      const turn = free.reduce(
        (most, each, unknown) => (unknown % 6 > 2 ? Math.max(most, Math.abs(each) / this.reach) : most),
        0,
      );
      const share = Math.min(1, 0.3 / turn);
      this.moving.forEach((id, body) =>
        this.places.set(
          id,
          this.nudged(
            body,
            free.slice(6 * body, 6 * body + 6).map((each) => each * share),
          ),
        ),
      );
      this.settle();
      if (this.unmet().length > 0) return this.moving.forEach((id, body) => this.places.set(id, before[body]!));
    }
  }

  /** Turns every body a little or a lot, to get off a dead centre. The same seed gives the same turn. */
  shake(seed: number, radians: number): void {
    this.moving.forEach((id, body) => {
      const noise = [0, 1, 2, 3, 4, 5].map((axis) =>
        Math.sin(1 + 78.233 * seed + 12.9898 * body ** 2 + 37.719 * axis * (seed + body + 1)),
      );
      this.places.set(
        id,
        this.nudged(
          body,
          noise.map((each) => each * radians * this.reach),
        ),
      );
    });
  }

  /** Degrees of freedom, each counted on one of the components that it moves. */
  freedom(): Map<string, number> {
    const { free } = eliminate(this.rows(), this.moving.length, 0);
    return new Map(this.moving.map((id, body) => [id, free[body]!]));
  }

  private misses({ mate, condition }: Linkage['joints'][number], moved?: [end: number, Transform]): number[] {
    const placeOf = (end: 0 | 1): Transform =>
      moved?.[0] === end ? moved[1] : (this.places.get(mate.ends[end].component) ?? IDENTITY);
    const { lengths, turns } = condition(placeOf(0), placeOf(1));
    return [...lengths, ...turns.map((turn) => turn * this.reach)];
  }

  /** The nudge that takes a body to a place. */
  private wayTo(body: number, to: Transform): number[] {
    const [from, pivot] = [this.places.get(this.moving[body]!)!, this.pivots[body]!];
    return [
      ...subtract(placedBy(to, pivot), placedBy(from, pivot)),
      ...scale(turnOf(compose(to, inverse(from))), this.reach),
    ];
  }

  private nudged(body: number, [x, y, z, ...turn]: number[]): Transform {
    const place = this.places.get(this.moving[body]!)!;
    const turning = rotation(scale(turn as unknown as Vec3, 1 / this.reach), placedBy(place, this.pivots[body]!));
    return compose(translation([x!, y!, z!]), compose(turning, place));
  }

  private rows(): Row[] {
    const probes = this.moving.map((_, body) =>
      [0, 1, 2, 3, 4, 5].map((axis) =>
        [PROBE_MM, -PROBE_MM].map((probe) => this.nudged(body, [0, 0, 0, 0, 0, 0].with(axis, probe))),
      ),
    );
    return this.joints.flatMap((joint) => {
      const rows = this.misses(joint).map((miss): Row => ({ slopes: [], rest: -miss }));
      joint.mate.ends.forEach(({ component }, end) => {
        const body = this.bodies.get(component);
        if (body === undefined) return;
        probes[body]!.forEach((pair, axis) => {
          const [above, below] = pair.map((place) => this.misses(joint, [end, place]));
          rows.forEach(({ slopes }, index) => {
            const slope = (above![index]! - below![index]!) / (2 * PROBE_MM);
            if (Math.abs(slope) > 1e-9) slopes.push([6 * body + axis, slope]);
          });
        });
      });
      return rows;
    });
  }
}
