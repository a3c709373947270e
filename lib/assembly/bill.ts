import type { Parameters } from '../plan/plan.ts';
import { massOfPart } from './measure.ts';
import { leavesOf, type Definition, type Structure } from './structure.ts';

export interface BillItem {
  /** Only in an indented bill, where the top assembly's own components are at 1. */
  level?: number;
  name: string;
  /** In an indented bill, for one of the assembly above. */
  quantity: number;
  assembly?: true;
  configuration?: string;
  parameters?: Parameters;
  material?: string;
  /** Of one. */
  volume_mm3: number;
  mass_g: number | null;
  file?: string;
  properties?: Record<string, string>;
}

function counted(indexes: (number | null)[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const index of indexes) if (index !== null) counts.set(index, (counts.get(index) ?? 0) + 1);
  return counts;
}

function itemOf({ definitions }: Structure, index: number, quantity: number): BillItem {
  const found = definitions[index]!;
  const { name, configuration, parameters, file, properties } = found;
  const parts = leavesOf({ definitions, root: index }).map(({ part }) => part);
  const masses = parts.map(massOfPart);
  return {
    name,
    quantity,
    ...(found.kind === 'assembly' ? { assembly: true } : { material: found.material?.name }),
    configuration,
    parameters,
    volume_mm3: parts.reduce((sum, { geometry }) => sum + geometry.volume, 0),
    mass_g: masses.includes(null) ? null : (masses as number[]).reduce((sum, mass) => sum + mass, 0),
    file: file ?? undefined,
    properties: Object.keys(properties).length > 0 ? properties : undefined,
  };
}

function indentedItems(structure: Structure, parent: Definition, level: number): BillItem[] {
  if (parent.kind === 'part') return [];
  const listed = parent.components.map(({ definition, unlisted }) => (unlisted ? null : definition));
  return [...counted(listed)].flatMap(([index, quantity]) => [
    { level, ...itemOf(structure, index, quantity) },
    ...indentedItems(structure, structure.definitions[index]!, level + 1),
  ]);
}

function listedParts(structure: Structure): Map<number, number> {
  const definitions = structure.definitions.map((each) =>
    each.kind === 'part' ? each : { ...each, components: each.components.filter(({ unlisted }) => !unlisted) },
  );
  return counted(leavesOf({ ...structure, definitions }).map(({ definition }) => definition));
}

/** The definition of each item of the flat bill. */
export const billedDefinitions = (structure: Structure): number[] => [...listedParts(structure).keys()];

/** One item for each distinct part, in the order of the tree; or, indented, for each within each sub-assembly. */
export function billOf(structure: Structure, indented: boolean): BillItem[] {
  const top = structure.definitions[structure.root]!;
  if (indented && top.kind === 'assembly') return indentedItems(structure, top, 1);
  return [...listedParts(structure)].map(([index, quantity]) => itemOf(structure, index, quantity));
}
