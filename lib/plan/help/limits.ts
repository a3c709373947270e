import { grouped, LIMITS } from '../limits.ts';
import { table } from './markdown.ts';

export const limits = `A plan past one of these is refused before anything is built.

${table(
  ['Limit', 'Value'],
  Object.entries({
    'Characters of text': LIMITS.textLength,
    'Bytes in a file that it reads': LIMITS.fileBytes,
    'Values, with YAML aliases expanded': LIMITS.values,
    'YAML aliases': LIMITS.aliases,
    Features: LIMITS.features,
    'Components in an assembly, with copies': LIMITS.components,
    'Mates in an assembly': LIMITS.mates,
    'Parts at all levels of an assembly': LIMITS.instances,
    'Levels of sub-assemblies': LIMITS.assemblyDepth,
    Configurations: LIMITS.configurations,
    Parameters: LIMITS.parameters,
    'Copies, holes or shapes in a feature, counting nested patterns': LIMITS.copiesInFeature,
    'The same in a whole plan': LIMITS.copiesInPlan,
    'Lines and arcs in a sketch': LIMITS.profileSegments,
    'Sides of a polygon': LIMITS.polygonSides,
    'Largest length or coordinate, mm': LIMITS.largestMm,
    'Smallest size, mm': LIMITS.smallestMm,
    'Characters in an expression': LIMITS.expressionLength,
    'Nesting in an expression': LIMITS.expressionDepth,
  }).map(([what, value]) => [what, grouped(value)]),
)}`;
