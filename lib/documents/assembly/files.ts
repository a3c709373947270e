import { isAbsolute, relative, sep } from 'node:path';
import type { AssemblySource } from '../../plan/assembly/schema.ts';
import type { AnySource } from '../../plan/read.ts';
import { filesIn, pathFrom } from '../attachments.ts';

function holdersIn(source: AnySource): { file?: string }[] {
  if (source.kind !== 'assembly') return filesIn(source.features).map(({ holder }) => holder);
  const nested = source.components.flatMap(({ change = {} }) => Object.values(change));
  return [...source.components, ...nested, ...Object.values(source.parts ?? {}).flatMap(holdersIn)];
}

/** The plan with every path in it rewritten: those of its components, and those in its features. */
export function withFiles<Source extends AnySource>(given: Source, rewrite: (file: string) => string): Source {
  const source = structuredClone(given);
  // A YAML alias can put one mapping in two places.
  for (const holder of new Set(holdersIn(source))) if (holder.file !== undefined) holder.file = rewrite(holder.file);
  return source;
}

/** A plan that was written in `folder`, so that it means the same anywhere. */
export const anchored = (source: AssemblySource, folder: string): AssemblySource =>
  withFiles(source, (file) => pathFrom(folder, file));

/** An anchored plan as it is saved in `folder`. */
export const relativeTo = (source: AssemblySource, folder: string): AssemblySource =>
  withFiles(source, (file) => (isAbsolute(file) ? relative(folder, file).replaceAll(sep, '/') : file));
