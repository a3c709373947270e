import type { Vec2, Vec3 } from '../../core/vector.ts';
import type { Arc } from '../../plan/contour.ts';
import type { Side } from '../../plan/drawing/schema.ts';
import type { Hole, HoleGroup } from '../holes.ts';
import type { Gauging, Mark } from '../marks.ts';

/** A level along one of a view's axes, and the points at it from which an extension line may start. */
export interface Station {
  level: number;
  reach: Vec2[];
}

/** What is written. The figure itself is always measured. */
export interface Wording extends Pick<Gauging, 'prefix' | 'suffix' | 'isBasic'> {
  value: number;
  figure: string;
}

export const textOf = ({ prefix, figure, suffix }: Wording): string => prefix + figure + suffix;

/** Where a leader may end: at a point, or anywhere on an arc. */
export type Anchor = { at: Vec2; normal?: Vec2 } | Arc;

/** A dimension or an annotation, in millimetres of the model, before it has a place. */
export type Measured = { side?: Side } & (
  | { kind: 'span'; axis: 0 | 1; ends: [Station, Station]; wording: Wording }
  | { kind: 'ordinates'; axis: 0 | 1; stations: (Station & { wording: Wording })[] }
  | { kind: 'angle'; vertex: Vec2; legs: [Vec2, Vec2]; wording: Wording }
  | {
      kind: 'leader';
      anchors: Anchor[];
      lines: string[];
      gauge?: { type: 'diameter' | 'radius'; wording: Wording };
      value?: number;
      isDimension: boolean;
    }
  /** `marks` are on paper, about the origin. */
  | { kind: 'symbol'; anchors: Anchor[]; name: string; marks: Mark[]; tip: 'arrow' | 'dot' | 'datum' }
  | { kind: 'guide'; circle: Arc }
);

/** What the dimensions say of the model, for the check that they say enough. */
export interface Told {
  /** Lengths along directions. */
  sizes: { along: Vec3; size: number }[];
  /** Diameters, which are sizes every way across their axis. A sphere has none. */
  across: { axis: Vec3 | undefined; size: number }[];
  /** Levels along directions that a dimension ends at. */
  levels: { along: Vec3; level: number }[];
  sized: Set<HoleGroup>;
  /** By a pattern. */
  located: Set<Hole>;
}
