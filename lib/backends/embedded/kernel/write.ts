import { closeSync, fsyncSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { Failure } from '../../../core/failure.ts';
import type { KernelApi } from '../../../documents/kernel-api.ts';
import { totalVolume, type Body } from './body.ts';
import { massOf } from './measure.ts';
import { explaining } from './occt.ts';
import { compound, solidsOf, type Shape } from './shapes.ts';
import { decodeStep, encodeStep } from './step.ts';
import { encodeStl, faithfulFacets, STL_VOLUME_ERROR, stlVolume } from './stl.ts';

type File = Parameters<KernelApi['write']>[1];

interface Format {
  encode(part: { shape: Shape; name: string; volume: number }): Uint8Array;
  /** A format that does not tell bodies apart gives no count. */
  measure(bytes: Buffer): { volume: number; bodies?: number };
  volumeError: number;
}

const FORMATS: Record<File['format'], Format> = {
  step: {
    encode: ({ shape, name }) => encodeStep(shape, name),
    measure(bytes) {
      const shape = decodeStep(bytes);
      // Loose surfaces would add a volume of their own.
      const solids = shape && solidsOf(shape);
      return solids ? { volume: massOf(compound(solids)).volume, bodies: solids.length } : { volume: 0 };
    },
    volumeError: 1e-4,
  },
  stl: {
    encode: ({ shape, volume }) => encodeStl(faithfulFacets(shape, volume)),
    measure: (bytes) => ({ volume: stlVolume(bytes) }),
    volumeError: STL_VOLUME_ERROR,
  },
};

export function create(path: string, bytes: Uint8Array): void {
  const descriptor = openSync(path, 'wx');
  try {
    writeFileSync(descriptor, bytes);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes a new file, reads it back from the disk, and fails unless it holds the bodies. */
export function writeBodies(bodies: readonly Body[], { path, format, name }: File): { volume: number } {
  if (bodies.length === 0) {
    throw new Failure('EXPORT_FAILED', 'The part has no body to export.', { next: 'Build a feature first.' });
  }
  const { encode, measure, volumeError } = FORMATS[format];
  const volume = totalVolume(bodies);
  const shape = compound(bodies.map(({ solid }) => solid));
  const read = explaining('EXPORT_FAILED', `The part could not be written as ${format.toUpperCase()}`, () => {
    create(path, encode({ shape, name, volume }));
    return { bodies: bodies.length, ...measure(readFileSync(path)) };
  });
  if (read.bodies === bodies.length && Math.abs(read.volume / volume - 1) <= volumeError)
    return { volume: read.volume };
  const found = `${read.volume.toPrecision(7)} mm³ in ${read.bodies}`;
  const wanted = `${volume.toPrecision(7)} mm³ in ${bodies.length}`;
  throw new Failure('EXPORT_FAILED', `The file reads back as ${found} bodies, but the part has ${wanted}.`);
}

export const measureFile: KernelApi['measureFile'] = (path, format) =>
  explaining('EXPORT_FAILED', 'The file does not read back', () => FORMATS[format].measure(readFileSync(path)));
