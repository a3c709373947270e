import { instancesOf } from '../../../assembly/changes.ts';
import { stemOf } from '../../../documents/formats.ts';
import { infoOf, type Use } from '../../../documents/backend.ts';
import type { InstanceId } from '../child/api.ts';
import type { Surroundings } from '../surroundings.ts';
import type { Tracked } from '../tracked.ts';

/** Every loaded assembly that holds a file, sub-assemblies and the user's own included. Those outside the roots go unnamed. */
export async function usesIn(instance: InstanceId, file: string, { link, call, state }: Surroundings): Promise<Use[]> {
  const open = (await link.call(call, 'documents', instance)).filter(
    ({ type, path }) => type === 'assembly' && path !== file,
  );
  const records =
    open.length > 0 ? state.documents.list('solidworks').map(({ id }) => state.documents.byId(id) as Tracked) : [];
  const uses: Use[] = [];
  for (const seen of open) {
    const { instances, through } = instancesOf((await link.call(call, 'readAssembly', seen, 'tree')).structure, file);
    const record = records.find(({ body }) => body.seen.path === seen.path && body.seen.title === seen.title);
    const isNamed = seen.path === null || call.roots.canRead(seen.path);
    const name = isNamed ? stemOf(seen.path ?? seen.title) : 'an assembly outside the roots';
    const assembly =
      record && isNamed
        ? infoOf(record)
        : { id: null, name, type: 'assembly' as const, path: isNamed ? seen.path : null, revision: 1 };
    if (instances.length > 0)
      uses.push({ assembly, instances, through: through.filter((path) => call.roots.canRead(path)) });
  }
  return uses;
}
