import { statSync } from 'node:fs';
import type { Access, Roots } from '../../config/roots.ts';

/** The files that an assembly was built from, each as it was just before it was read. */
export type Stamps = Record<string, string | null>;

function stampOf(path: string): string | null {
  try {
    const { size, mtimeMs, ctimeMs } = statSync(path);
    return `${size}:${mtimeMs}:${ctimeMs}`;
  } catch {
    return null;
  }
}

/** Every file that is read passes the roots, so these see them all, down to a STEP file's siblings and a part's DXF. */
export function stamping(roots: Roots, stamps: Stamps): Roots {
  const resolve = (given: string, access: Access): string => {
    const path = roots.resolve(given, access);
    stamps[path] ??= stampOf(path);
    return path;
  };
  return Object.assign(Object.create(roots) as Roots, { resolve });
}

/** Those that have been written or removed since, or that these roots do not hold. */
export const touchedSince = (stamps: Stamps, roots: Roots): string[] =>
  Object.keys(stamps).filter((path) => !roots.canRead(path) || stampOf(path) !== stamps[path]);
