import { affectedBy, affectedText } from '../../assembly/changes.ts';
import { canonicalJson } from '../../core/digest.ts';
import { asFailure, Failure } from '../../core/failure.ts';
import { buildAssembly, stepAssemblyIn, type BuiltAssembly } from '../../documents/assembly/build.ts';
import { missedByAssembly } from '../../documents/assembly/edits.ts';
import { touchedSince } from '../../documents/assembly/stamps.ts';
import type { DocumentRecord } from '../../state/documents.ts';
import { EmbeddedAssembly, type AssemblyBody } from './assembly.ts';
import type { Surroundings } from './stored-document.ts';

/** An open assembly as its components' files now make it. Its own plan stays as it is, and so does its history. */
export async function followingComponents(
  stored: DocumentRecord<AssemblyBody>,
  around: Surroundings,
): Promise<EmbeddedAssembly> {
  const { kernel, state, call } = around;
  const { source, files, structure } = stored.body;
  const touched = touchedSince(files, call.roots);
  const asStored = new EmbeddedAssembly(stored, stored, around);
  if (touched.length === 0) return asStored;
  let built: BuiltAssembly;
  try {
    const place = { roots: call.roots, ask: kernel.askedBy(call) };
    const read = source ? buildAssembly({ ...source, expect: undefined }, place) : stepAssemblyIn(stored.path!, place);
    built = { ...stored.body, ...(await read) };
  } catch (error) {
    call.signal.throwIfAborted();
    const { code, message, details } = asFailure(error);
    const opening = `${JSON.stringify(stored.name)} no longer builds from its files.`;
    asStored.broken = new Failure(code, `${opening} ${message}`, { ...details, files: touched });
    return asStored;
  }
  const isSame = canonicalJson(built.structure) === canonicalJson(structure);
  const revision = stored.revision + Number(!isSame);
  const savedRevision = stored.savedRevision === stored.revision ? revision : stored.savedRevision;
  const record = { ...stored, body: { ...stored.body, ...built }, revision, savedRevision };
  state.database.transaction(() => state.documents.put(record, stored));
  const document = new EmbeddedAssembly(record, record, around);
  if (isSame) return document;
  const affected = affectedText(affectedBy(structure, built.structure) ?? {});
  document.notices.push(`It was rebuilt after a change to ${touched.join(', ')}. ${affected}`.trim());
  const missed = source ? missedByAssembly(source, built.measurements) : [];
  if (missed.length > 0) document.notices.push(`The assembly misses its own expect: ${missed.join(', ')}.`);
  return document;
}
