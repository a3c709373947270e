import { readFileSync } from 'node:fs';
import { leavesOf, type Definition, type PartDefinition, type Structure } from '../../../../assembly/structure.ts';
import { Failure } from '../../../../core/failure.ts';
import type { PlanFile } from '../../../../core/snapshots.ts';
import { placedBy } from '../../../../core/transform.ts';
import { magnitude, subtract } from '../../../../core/vector.ts';
import type { AssemblyApi } from '../../../../documents/assembly-api.ts';
import { treeOf } from '../../../../model/importing/source.ts';
import { StepTree, type StepNode, type StepPart } from '../../../../model/step/tree.ts';
import { stepTextOf } from '../../../../model/step/write.ts';
import { evaluatePlan } from '../../../../plan/evaluate.ts';
import type { PlanSource } from '../../../../plan/plan.ts';
import { colorText } from '../../../../plan/settings.ts';
import type { WithPart } from '../index.ts';
import { massOf } from '../measure.ts';
import { compound, solidsOf } from '../shapes.ts';
import { decodeStep, encodeStep } from '../step.ts';
import { create } from '../write.ts';

/** Each node once, after those that it uses. */
function flattened(root: StepNode, define: (part: StepPart) => Definition | null): Structure {
  const definitions: Definition[] = [];
  const indexes = new Map<StepNode, number | null>();
  const definitionOf = (node: StepNode): Definition | null => {
    if (!('components' in node)) return define(node);
    const components = node.components.map(({ node: child, ...rest }) => ({
      ...rest,
      definition: child && indexOf(child),
      fixed: true,
    }));
    return { ...node, kind: 'assembly', file: null, components, mates: [] };
  };
  const indexOf = (node: StepNode): number | null => {
    if (!indexes.has(node)) {
      const made = definitionOf(node);
      indexes.set(node, made && definitions.push(made) - 1);
    }
    return indexes.get(node)!;
  };
  return { definitions, root: indexOf(root)! };
}

export function readStructure(file: Required<PlanFile>, withPart: WithPart): ReturnType<AssemblyApi['stepStructure']> {
  const tree = treeOf(file);
  const [notes, empty]: [string[], string[]] = [[], [...tree.empty]];
  const define = ({ name, properties, color }: Omit<StepPart, 'key' | 'text'>, product?: string): PartDefinition => {
    const source: PlanSource = {
      name: name.slice(0, 128),
      ...(color && { appearance: { color: colorText(color) } }),
      properties,
      features: [{ id: 'imported', type: 'import', ...file, ...(product !== undefined && { product }) }],
    };
    const { steps } = evaluatePlan(source);
    const { geometry, features } = withPart(steps, ({ part, features }) => ({ geometry: part.measure(), features }));
    const warnings = features.flatMap(({ warnings = [] }) => warnings as string[]);
    notes.push(...warnings.map((text) => (product ? `"${product}": ${text}` : text)));
    return { kind: 'part', name, file: null, properties, source, steps, geometry, material: null, color };
  };
  const component = (part: StepPart): PartDefinition | null => {
    try {
      const made = define(part, part.key);
      if (made.geometry.bodies > 0) return made;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (!part.isSurface)
        throw new Failure(error.code, `In part "${part.key}" of ${file.file}: ${error.message}`, error.details);
    }
    empty.push(part.name);
    return null;
  };
  // A lone part is read with the whole file, so that it stays where the file puts it.
  const lone = tree.parts[0] ?? { name: tree.name, properties: {}, color: null };
  const { isAssembly } = tree;
  const structure = isAssembly ? flattened(tree.root!, component) : { definitions: [define(lone)], root: 0 };
  structure.definitions[structure.root]!.file = file.file;
  if (structure.definitions.some(({ name }) => name.includes('\ufffd')))
    notes.push(
      'Some names are in a local code page, which STEP files do not state, so letters in them show as \ufffd.',
    );
  if (isAssembly && empty.length > 0)
    notes.push(`These components have no solid in the file, and are listed as suppressed: ${empty.join(', ')}.`);
  return { structure, notes };
}

function nodesOf({ definitions, root }: Structure, withPart: WithPart): StepNode {
  const nodes = new Map<number, StepNode>();
  const nodeOf = (index: number): StepNode => {
    if (nodes.has(index)) return nodes.get(index)!;
    const found = definitions[index]!;
    const { name, properties } = found;
    if (found.kind === 'assembly') {
      const components = found.components.map(({ id, transform, color, definition }) => ({
        id,
        transform,
        color,
        node: definition === null ? null : nodeOf(definition),
      }));
      return nodes.set(index, { name, properties, components }).get(index)!;
    }
    const text = (): string =>
      withPart(found.steps, ({ part }) =>
        Buffer.from(encodeStep(compound(part.state.bodies.map(({ solid }) => solid)), 'part')).toString(),
      );
    return nodes.set(index, { name, properties, key: name, color: found.color, text }).get(index)!;
  };
  return nodeOf(root);
}

/** Fails unless every part of the file has the volume, the colour and the centre that it has in the assembly. */
function checkReadBack(path: string, structure: Structure): void {
  const { root } = new StepTree(readFileSync(path, 'utf8'), 'The file');
  const measured = (part: StepPart): Definition => {
    const shape = decodeStep(Buffer.from(part.text()));
    const { volume, center } = massOf(compound(shape ? solidsOf(shape) : []));
    const geometry = { bodies: 1, volume, center, area: 0, box: null };
    return { ...part, kind: 'part', file: null, steps: [], material: null, geometry };
  };
  const [wanted, found] = [leavesOf(structure), root ? leavesOf(flattened(root, measured)) : []];
  const wrong = wanted.find(({ part: { geometry }, transform, color }, index) => {
    const other = found[index];
    if (!other || String(other.color) !== String(color)) return true;
    const apart = magnitude(
      subtract(placedBy(transform, geometry.center!), placedBy(other.transform, other.part.geometry.center!)),
    );
    return !(
      Math.abs(other.part.geometry.volume / geometry.volume - 1) <= 1e-4 && apart <= 1e-3 * Math.cbrt(geometry.volume)
    );
  });
  if (wrong)
    throw new Failure(
      'EXPORT_FAILED',
      `"${wrong.path}" (${wrong.part.name}) reads back from the file with another volume, place or colour.`,
    );
  if (found.length !== wanted.length)
    throw new Failure('EXPORT_FAILED', `The file reads back as ${found.length} parts, not ${wanted.length}.`);
}

export function writeStep(structure: Structure, path: string, withPart: WithPart): void {
  create(path, Buffer.from(stepTextOf(nodesOf(structure, withPart))));
  checkReadBack(path, structure);
}
