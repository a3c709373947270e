import { canonicalJson } from '../core/digest.ts';
import { isSamePlace } from '../core/transform.ts';
import { leavesOf, type Leaf, type Structure } from './structure.ts';

const MOST_LISTED = 200;
const STILL = 1e-4;

/** Instances of parts, by their paths. */
export interface Affected {
  /** Those that are now another shape, material or file. */
  changed?: { part: string; file: string | null; count: number; instances: string[] }[];
  moved?: string[];
  added?: string[];
  removed?: string[];
}

/** A list for a result, which says so if it is cut. */
export const listed = (paths: string[]): string[] =>
  paths.length > MOST_LISTED ? [...paths.slice(0, MOST_LISTED), `and ${paths.length - MOST_LISTED} more`] : paths;

const printsOf = ({ definitions }: Structure): string[] =>
  definitions.map((each) =>
    each.kind === 'part'
      ? canonicalJson([
          each.file,
          each.configuration,
          each.source ?? each.geometry,
          each.material,
          each.color,
          each.properties,
        ])
      : '',
  );

/** Every instance that differs between two states of an assembly; undefined if none does. */
export function affectedBy(before: Structure, after: Structure): Affected | undefined {
  const earlier = new Map(leavesOf(before).map((leaf) => [leaf.path, leaf]));
  const [was, is] = [printsOf(before), printsOf(after)];
  const changed = new Map<number, Leaf[]>();
  const [moved, added]: [string[], string[]] = [[], []];
  for (const leaf of leavesOf(after)) {
    const old = earlier.get(leaf.path);
    earlier.delete(leaf.path);
    if (!old) added.push(leaf.path);
    if (old && !isSamePlace(old.transform, leaf.transform, STILL)) moved.push(leaf.path);
    if (!old || was[old.definition] === is[leaf.definition]) continue;
    if (!changed.has(leaf.definition)) changed.set(leaf.definition, []);
    changed.get(leaf.definition)!.push(leaf);
  }
  const parts = [...changed.values()].map((leaves) => {
    const { name: part, file } = leaves[0]!.part;
    return { part, file, count: leaves.length, instances: listed(leaves.map(({ path }) => path)) };
  });
  const all = { changed: parts, moved: listed(moved), added: listed(added), removed: listed([...earlier.keys()]) };
  const entries = Object.entries(all).filter(([, list]) => list.length > 0);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function affectedText({ changed = [], ...rest }: Affected): string {
  return [
    ...changed.map(({ part, file, instances }) => `Changed (${file ?? part}): ${instances.join(', ')}.`),
    ...Object.entries(rest).map(([how, paths]) => `${how[0]!.toUpperCase()}${how.slice(1)}: ${paths.join(', ')}.`),
  ].join(' ');
}

/** Where a part's or a sub-assembly's file is used, and the files of the sub-assemblies on the way there. */
export function instancesOf(
  { definitions, root }: Structure,
  file: string,
): { instances: string[]; through: string[] } {
  const instances: string[] = [];
  const through = new Set<string>();
  const visit = (index: number, prefix: string, files: string[]): void => {
    const parent = definitions[index]!;
    for (const { id, definition } of parent.kind === 'assembly' ? parent.components : []) {
      if (definition === null) continue;
      const own = definitions[definition]!.file;
      if (own !== file) visit(definition, `${prefix}${id}/`, own === null ? files : [...files, own]);
      else {
        instances.push(prefix + id);
        for (const each of files) through.add(each);
      }
    }
  };
  visit(root, '', []);
  return { instances, through: [...through] };
}
