import type { Vec2 } from '../../core/vector.ts';
import type { DrawingPlan } from '../../plan/drawing/schema.ts';
import { Problem, quoted } from '../../plan/problem.ts';
import type { Bounds } from '../curves.ts';

type Sheet = NonNullable<DrawingPlan['sheet']>;

export type Size = NonNullable<Sheet['size']>;
export type Standard = NonNullable<Sheet['standard']>;

/** Landscape, in millimetres, from the smallest up. */
export const PAPERS: Record<Standard, Partial<Record<Size, Vec2>>> = {
  iso: { A4: [297, 210], A3: [420, 297], A2: [594, 420], A1: [841, 594], A0: [1189, 841] },
  ansi: { A: [279.4, 215.9], B: [431.8, 279.4], C: [558.8, 431.8], D: [863.6, 558.8], E: [1117.6, 863.6] },
};

export const paperOf = (size: Size): Vec2 => (PAPERS.iso[size] ?? PAPERS.ansi[size])!;

const MARGIN = 10;

export const frameOf = ([width, height]: Vec2): Bounds => ({
  min: [MARGIN, MARGIN],
  max: [width - MARGIN, height - MARGIN],
});

/** ISO 5455's, and those of ASME Y14.1's inch drawings. From the largest down. */
export const SCALES: Record<Standard, number[]> = {
  iso: [
    100,
    50,
    20,
    10,
    5,
    2,
    1,
    ...[2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000].map((each) => 1 / each),
  ],
  ansi: [
    100,
    50,
    20,
    10,
    4,
    2,
    1,
    ...[2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192].map((each) => 1 / each),
  ],
};

export function scaleOf(given: string | number): number {
  const [, paper, model] = /^\s*([\d.]+)\s*[:：/]\s*([\d.]+)\s*$/.exec(String(given)) ?? [];
  const factor = paper ? Number(paper) / Number(model) : Number(given);
  if (factor >= 1e-4 && factor <= 1000) return factor;
  throw new Problem(`${quoted(String(given))} is no scale. Write it as "1:2" or "5:1".`, ['scale']);
}

/** What follows from the standard unless the plan says otherwise. A model in inches is drawn to ANSI. */
export function conventionsOf(
  sheet: Sheet,
  modelUnits: string,
): Required<Pick<Sheet, 'standard' | 'projection' | 'units'>> {
  const units = sheet.units ?? (modelUnits === 'in' ? 'in' : 'mm');
  const standard = sheet.standard ?? ((sheet.size ? sheet.size in PAPERS.ansi : units === 'in') ? 'ansi' : 'iso');
  return { standard, units, projection: sheet.projection ?? (standard === 'iso' ? 'first' : 'third') };
}
