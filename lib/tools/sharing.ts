import { listed } from '../assembly/changes.ts';
import type { Unmet } from '../assembly/report.ts';
import type { Document, Outcome, Use } from '../documents/backend.ts';
import { about, labelOf } from './effects.ts';
import type { Output } from './tool.ts';
import type { Workbench } from './workbench.ts';

export function usedBy(uses: (Use & { rebuilt?: boolean; unmet_mates?: Unmet[] })[]): { used_by?: object[] } {
  const entries = uses.map(({ assembly, instances, through, ...rest }) => ({
    assembly,
    count: instances.length,
    instances: listed(instances),
    through: through.length > 0 ? through : undefined,
    ...rest,
  }));
  return entries.length > 0 ? { used_by: entries } : {};
}

export const sharingWarnings = (uses: Use[]): string[] =>
  uses.map(
    ({ assembly, instances: { length } }) =>
      `This changes ${length} instance${length === 1 ? '' : 's'} in ${labelOf(assembly)}.`,
  );

/** The result of a change, with every instance in an open assembly that it reaches. */
export async function aboutChange(
  bench: Workbench,
  document: Document,
  outcome: Pick<Outcome, 'notes'>,
): Promise<Output> {
  // The change has been made by now, and must not be reported as a failure.
  const { path } = document.info();
  const { backend, call } = bench;
  const uses = path === null ? [] : await backend.usesOf(path, call, document).catch(() => undefined);
  if (!uses) document.notices.push('The open assemblies could not be searched for instances of it.');
  else if (uses.length > 0 && !backend.follow)
    document.notices.push('The assemblies in `used_by` follow this change once it is saved.');
  const followed: Parameters<typeof usedBy>[0] = [];
  for (const use of uses ?? []) {
    const unmet = await backend.follow?.(use, call).catch(() => undefined);
    followed.push({
      ...use,
      rebuilt: unmet !== undefined,
      unmet_mates: unmet?.length ? unmet.slice(0, 20) : undefined,
    });
  }
  return about(bench, document, { ...outcome, ...usedBy(followed) });
}
