import { Failure } from '../../core/failure.ts';
import { isMapping, quoted, suggestion } from '../problem.ts';
import type { AssemblySource, ComponentSource } from './schema.ts';

type Fields = Record<string, unknown>;

const overlaid = (fields: unknown, patch: Fields): Fields =>
  Object.fromEntries(Object.entries({ ...(fields as Fields), ...patch }).filter(([, value]) => value !== null));

/** A null takes a field away. `parameters` and `change` take the entries that are given and keep the rest. */
export function changedComponent(component: Fields, patch: Fields): Fields {
  const { parameters, change, file, part } = patch;
  const nested = isMapping(change)
    ? Object.entries(change).map(([path, own]) => {
        const earlier = ((component.change ?? {}) as Record<string, Fields>)[path] ?? {};
        return [path, isMapping(own) ? changedComponent(earlier, own) : own];
      })
    : undefined;
  return overlaid(component, {
    ...(file ? { part: null } : part ? { file: null } : {}),
    ...patch,
    ...(isMapping(parameters) && { parameters: overlaid(component.parameters, parameters) }),
    ...(nested && { change: overlaid(component.change, Object.fromEntries(nested)) }),
  });
}

/** A sub-assembly's plan as one instance of it has it. Deeper paths are handed on to the component that they start at. */
export function withNestedChanges(
  source: AssemblySource,
  change: NonNullable<ComponentSource['change']>,
): AssemblySource {
  const components = new Map<string, Fields>(source.components.map((each) => [each.id, each]));
  for (const [path, patch] of Object.entries(change)) {
    const [id = '', ...below] = path.split('/');
    const found = components.get(id);
    if (!found) {
      const hint = suggestion(id, [...components.keys()]);
      throw new Failure('REFERENCE_UNRESOLVED', `Its plan has no component ${quoted(id)} to change.${hint}`, {
        next: "Name one of its components. To change its mates or patterns, edit and save the sub-assembly's own file.",
      });
    }
    components.set(id, changedComponent(found, below.length > 0 ? { change: { [below.join('/')]: patch } } : patch));
  }
  return { ...source, components: [...components.values()] as ComponentSource[] };
}
