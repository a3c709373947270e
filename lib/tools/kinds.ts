import { definitionAt } from '../assembly/structure.ts';
import { Failure } from '../core/failure.ts';
import type { AssemblyDocument, Document, PartDocument, PartInUse } from '../documents/backend.ts';

export function asPart(
  document: Document,
  next = "Name a part's own file as `document`; solidworks_inspect lists them.",
): PartDocument {
  if (document.kind === 'part') return document;
  throw new Failure(
    'INVALID_ARGUMENTS',
    `${JSON.stringify(document.info().name)} is an assembly, and this needs one part.`,
    { next },
  );
}

export function asAssembly(document: Document): AssemblyDocument {
  if (document.kind === 'assembly') return document;
  throw new Failure(
    'INVALID_ARGUMENTS',
    `${JSON.stringify(document.info().name)} is a part, and this needs an assembly.`,
    {
      next: 'Name an assembly as `document`, or build one: see solidworks_help, topic assemblies.',
    },
  );
}

/** The document itself, or one of its parts in that part's own frame. */
export async function partIn(document: Document, component: string | undefined): Promise<PartInUse> {
  if (component === undefined) return asPart(document, 'Give `component`, a path that solidworks_inspect lists.');
  const assembly = asAssembly(document);
  const found = definitionAt(await assembly.structure(), component);
  if (found.kind === 'part') return assembly.partOf(found);
  throw new Failure('INVALID_ARGUMENTS', `"${component}" is a sub-assembly.`, {
    next: `Name one of its parts, as in "${component}/${found.components[0]?.id ?? 'part'}".`,
  });
}
