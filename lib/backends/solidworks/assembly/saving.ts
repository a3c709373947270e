import { existsSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { targetAt, type Target } from '../../../documents/file-state.ts';
import { safeName } from '../../../documents/formats.ts';
import { takeBack, writeInPlace, type WrittenFile } from '../../../documents/safe-write.ts';
import type { DocumentState } from '../child/api.ts';
import type { Shop } from './shop.ts';
import type { Made } from './staging.ts';

/** The staged files that an assembly uses, each before those that use it. */
async function stagedIn(assembly: DocumentState, made: Made[], { link, call }: Shop): Promise<Made[]> {
  const { structure } = await link.call(call, 'readAssembly', assembly, 'tree');
  const files = new Set(structure.definitions.map(({ file }) => file));
  return [...files].flatMap((file) => made.find(({ path, isStaged }) => isStaged && path === file) ?? []);
}

/** Beside the assembly, each under its own name. One that is open, or that may not be replaced, gives way to a numbered one. */
export async function componentTargets(
  assembly: DocumentState,
  made: Made[],
  to: { path: string; overwrite: boolean },
  shop: Shop,
): Promise<Target[]> {
  const open = await shop.link.call(shop.call, 'documents', assembly.instance);
  // Two files that differ only in their extension clash too.
  const stem = (path: string): string => basename(path, extname(path)).toLowerCase();
  const taken = new Set([to.path, ...open.flatMap(({ path }) => path ?? [])].map(stem));
  const targets: Target[] = [];
  for (const { name, path: staged } of await stagedIn(assembly, made, shop)) {
    const numbered = (count: number): string =>
      join(dirname(to.path), `${safeName(name)}${count > 1 ? `-${count}` : ''}${extname(staged)}`);
    let count = 1;
    while (taken.has(stem(numbered(count))) || (!to.overwrite && existsSync(numbered(count)))) count++;
    taken.add(stem(numbered(count)));
    targets.push(await targetAt(shop.call.roots.resolve(numbered(count), 'write'), to.overwrite));
  }
  return targets;
}

/** Saving a loaded component under another name makes the open assembly refer to that. If `then` fails, all go back. */
export async function withComponentsSaved(
  assembly: DocumentState,
  made: Made[],
  targets: Target[],
  shop: Shop,
  then: (moved: Map<string, string>) => Promise<WrittenFile>,
): Promise<WrittenFile & { components?: WrittenFile[] }> {
  const { link, call, state } = shop;
  const saveAs = async (path: string, to: string): Promise<void> => {
    await link.call(
      call,
      'save',
      await link.call(call, 'state', { instance: assembly.instance, path, title: basename(path) }),
      to,
    );
  };
  const [moved, components] = [new Map<string, string>(), [] as WrittenFile[]];
  try {
    for (const [index, { path }] of (targets.length > 0 ? await stagedIn(assembly, made, shop) : []).entries()) {
      const target = targets[index]!;
      components.push(await writeInPlace(target, state.folder, () => saveAs(path, target.path)));
      moved.set(path, target.path);
    }
    return { ...(await then(moved)), components: components.length > 0 ? components : undefined };
  } catch (error) {
    for (const [staged, saved] of moved) await saveAs(saved, staged);
    await takeBack(components);
    throw error;
  }
}
