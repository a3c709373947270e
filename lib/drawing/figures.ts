import type { Tolerance } from '../plan/drawing/schema.ts';
import { MILLIMETRES_PER } from '../plan/plan.ts';
import { Problem } from '../plan/problem.ts';
import { fitFor, type Fit } from '../plan/standards/fits.ts';

/** How a sheet writes its numbers. */
export interface Figures {
  /** From millimetres. */
  length(value: number): string;
  /** A number that is in the sheet's units already. */
  plain(value: number): string;
  angle(degrees: number): string;
  times(count: number): string;
  fit(fit: Fit): string;
  /** What follows a figure. A fit needs the `size` that it is for, in millimetres. */
  tolerance(given: Tolerance, size: number | undefined): string;
}

/** One more decimal is kept where it is the last, as in 3.175 or .0625. */
function rounded(value: number, decimals: number): number {
  const finer = Number(value.toFixed(decimals + 1));
  return Math.abs(finer - value) < 10 ** -(decimals + 3) ? finer : Number(value.toFixed(decimals));
}

export function figuresFor(units: 'mm' | 'in', standard: 'iso' | 'ansi'): Figures {
  // ASME Y14.5 writes inches with no zero before the point, and with trailing zeros.
  const plain = (value: number): string => {
    if (units === 'mm') return String(Number(value.toFixed(4)) + 0);
    const text = value.toFixed(4).replace(/0$/, '');
    return standard === 'ansi' ? text.replace(/^(-?)0\./, '$1.') : text;
  };
  const signed = (value: number): string => (value === 0 ? '0' : `${value > 0 ? '+' : ''}${plain(value)}`);
  const fit = ({ name, upper, lower }: Fit): string =>
    ` ${name} (${signed(upper / MILLIMETRES_PER[units])}/${signed(lower / MILLIMETRES_PER[units])})`;
  return {
    length: (value) => plain(rounded(value / MILLIMETRES_PER[units], units === 'mm' ? 2 : 3)),
    plain,
    angle: (degrees) => `${rounded(degrees, 1)}°`,
    times: (count) => (count > 1 ? `${count}× ` : ''),
    fit,
    tolerance(given, size) {
      if (given === undefined || given === 'basic' || given === 'reference') return '';
      if (typeof given === 'number' && given > 0) return ` ±${plain(given)}`;
      if (Array.isArray(given) && given[0] > given[1]) return ` ${signed(given[0])}/${signed(given[1])}`;
      if (typeof given === 'string' && /^[a-z]/i.test(given) && size !== undefined)
        return fit(fitFor(given, size, /^[A-Z]/.test(given)));
      throw new Problem(
        'Give a positive number, [upper, lower], `basic`, `reference`, or for a length a fit such as H7.',
        ['tolerance'],
      );
    },
  };
}
