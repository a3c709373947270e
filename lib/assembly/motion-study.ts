import type { Reference } from '../plan/assembly/schema.ts';

/** A rotary motor at a constant speed, in a motion study of its own. */
export interface Motor {
  study: string;
  /** A round face of the component that turns. */
  rotor: Reference;
  /** Negative turns the other way. */
  rpm: number;
  duration_s: number;
}

export interface MotionStudy {
  name: string;
  type: string;
  duration_s: number;
  motors: { name: string; type: 'rotary' | 'linear' }[];
}
