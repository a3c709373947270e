import { basename, dirname } from 'node:path';
import { instancesOf } from '../../assembly/changes.ts';
import { runCheck, type Check } from '../../core/check.ts';
import { asFailure, messageOf } from '../../core/failure.ts';
import { findKernel } from '../../core/installation.ts';
import { requireUnicode } from '../../core/text.ts';
import { assemblyOutcome, buildAssembly, stepAssemblyIn } from '../../documents/assembly/build.ts';
import { missedByAssembly } from '../../documents/assembly/edits.ts';
import type { Workplace } from '../../documents/assembly/file-shelf.ts';
import { anchored } from '../../documents/assembly/files.ts';
import { attachFiles } from '../../documents/attachments.ts';
import { infoOf, isAssemblyDraft, type AssemblyDraft, type Backend, type Call } from '../../documents/backend.ts';
import type { Document, Draft, Outcome, Use } from '../../documents/backend.ts';
import { readTextFile } from '../../documents/bytes.ts';
import { fileState } from '../../documents/file-state.ts';
import { cannotOpen, hasExtension, IMPORT_EXTENSIONS, PLAN_EXTENSIONS, stemOf } from '../../documents/formats.ts';
import { importPlan, missedExpectations } from '../../documents/plans.ts';
import { readAnyPlan, readPlan } from '../../plan/read.ts';
import { isVisible, newDocumentId, type DocumentRecord } from '../../state/documents.ts';
import type { State } from '../../state/state.ts';
import { EmbeddedAssembly, type AssemblyBody } from './assembly.ts';
import { EmbeddedDocument } from './document.ts';
import { buildDraft, checkOtherConfigurations, type Body } from './draft.ts';
import { followingComponents } from './following.ts';
import type { KernelWorker } from './kernel-worker.ts';

type Stored = DocumentRecord<Body | AssemblyBody>;

const isAssembly = (record: Stored): record is DocumentRecord<AssemblyBody> => record.type === 'assembly';

const TEST_BLOCK = {
  id: 'block',
  type: 'extrude',
  on: 'top',
  depth: 2,
  profile: [{ shape: 'rectangle', width: 3, height: 5 }],
};

async function draftIn(path: string): Promise<Draft | AssemblyDraft> {
  if (hasExtension(path, IMPORT_EXTENSIONS.embedded)) return { source: importPlan(path) };
  if (hasExtension(path, PLAN_EXTENSIONS)) {
    const text = await readTextFile(path);
    // Saving would write the damage back, comments included.
    requireUnicode(text, basename(path));
    return { source: readAnyPlan(text, basename(path)), text } as Draft | AssemblyDraft;
  }
  throw cannotOpen(path, 'embedded');
}

export class EmbeddedBackend implements Backend {
  readonly name = 'embedded';
  private readonly kernel: KernelWorker;
  private readonly state: State;

  constructor(kernel: KernelWorker, state: State) {
    this.kernel = kernel;
    this.state = state;
  }

  async probe(): Promise<Check[]> {
    return [await runCheck('kernel', findKernel)];
  }

  async health(call: Call): Promise<Check[]> {
    const measured = await runCheck('kernel', async () => {
      const source = readPlan({ features: [TEST_BLOCK], expect: { volume_mm3: 2 * 3 * 5 } });
      await buildDraft({ source }, this.kernel, call);
      return 'OpenCascade built and measured a test block';
    });
    return [measured];
  }

  async wouldLaunch(): Promise<boolean> {
    return false;
  }

  async usersDocuments(): Promise<{ documents: object[]; others: number }> {
    return { documents: [], others: 0 };
  }

  async activePath(): Promise<undefined> {
    return undefined;
  }

  async connect(): Promise<Record<string, unknown>> {
    return { connected: true };
  }

  async create(draft: Draft, call: Call): Promise<{ document: Document; outcome: Outcome }> {
    const { body, outcome } = await buildDraft(draft, this.kernel, call);
    await checkOtherConfigurations(draft.source, this.kernel, call);
    const document = this.documentOf(this.newRecord(body, call), undefined, call);
    document.keep();
    return { document, outcome };
  }

  async createAssembly(draft: AssemblyDraft, call: Call): Promise<{ document: Document; outcome: Outcome }> {
    const built = await buildAssembly(draft.source, this.workplace(call));
    const document = this.documentOf(this.newRecord({ ...built, ...draft }, call), undefined, call);
    document.keep();
    return { document, outcome: assemblyOutcome(built) };
  }

  async usesOf(file: string, { chat, roots }: Call): Promise<Use[]> {
    const { documents } = this.state;
    return documents.list(this.name).flatMap((summary) => {
      const record = summary.type === 'assembly' && isVisible(summary, chat, roots) && documents.byId(summary.id);
      const found = record && instancesOf((record.body as AssemblyBody).structure, file);
      return found && found.instances.length > 0 ? { assembly: infoOf(summary), ...found } : [];
    });
  }

  async open(path: string, call: Call): Promise<Document> {
    const { record, remarks, missed } = await this.read(path, call);
    const document = this.documentOf(record, undefined, call);
    document.notices.push(...remarks);
    if (missed.length > 0) document.notices.push(`The ${record.type} misses its own expect: ${missed.join(', ')}.`);
    return document;
  }

  async attach(record: DocumentRecord, call: Call): Promise<Document> {
    const notices: string[] = [];
    const stored = await this.followingFile(record as Stored, call, notices);
    const document = isAssembly(stored)
      ? await followingComponents(stored, { kernel: this.kernel, state: this.state, call })
      : this.documentOf(stored, stored, call);
    document.notices.unshift(...notices);
    return document;
  }

  stop(): void {
    this.kernel.stop();
  }

  /** A document with nothing unsaved follows its file, which people also edit by hand. */
  private async followingFile(stored: Stored, call: Call, notices: string[]): Promise<Stored> {
    const { path, revision } = stored;
    const onDisk = path !== null && call.roots.canRead(path) ? await fileState(path) : null;
    if (path === null || onDisk === null || onDisk === stored.fileState) return stored;
    if (revision !== stored.savedRevision) {
      notices.push(
        'Its file has changed too. This is the open document, with its unsaved changes; close it to read the file.',
      );
      return stored;
    }
    try {
      const { body, name, type, fileState: read } = (await this.read(path, call)).record;
      const reread = {
        ...stored,
        body,
        name,
        type,
        fileState: read,
        revision: revision + 1,
        savedRevision: revision + 1,
      };
      this.state.database.transaction(() => {
        this.state.documents.put(reread, stored);
        this.state.history.clear(stored.id);
      });
      return reread;
    } catch (error) {
      call.signal.throwIfAborted();
      if (asFailure(error).code === 'STALE_REVISION') throw error;
      notices.push(
        `Its file has changed and cannot be used, so this is still revision ${revision}. ${messageOf(error)}`,
      );
      return stored;
    }
  }

  private async read(path: string, call: Call): Promise<{ record: Stored; remarks: string[]; missed: string[] }> {
    const onDisk = await fileState(path);
    const recordOf = (body: Stored['body']): Stored => {
      const name = body.source?.name ?? stemOf(path);
      return { ...this.newRecord(body, call), name, path, savedRevision: 1, fileState: onDisk };
    };
    const foreign = await stepAssemblyIn(path, this.workplace(call));
    if (foreign) return { record: recordOf(foreign), remarks: foreign.notes, missed: [] };
    const draft = await draftIn(path);
    // A file that misses its own `expect` must still open, or it could not be mended.
    if (isAssemblyDraft(draft)) {
      const source = anchored(draft.source, dirname(path));
      const built = await buildAssembly({ ...source, expect: undefined }, this.workplace(call));
      const record = recordOf({ ...built, source, text: draft.text });
      return { record, remarks: built.notes, missed: missedByAssembly(source, built.measurements) };
    }
    const source = { ...draft.source, features: await attachFiles(draft.source.features, dirname(path), call.roots) };
    const { body, outcome } = await buildDraft({ source: { ...source, expect: undefined } }, this.kernel, call);
    return {
      record: recordOf({ ...body, source, text: draft.text }),
      remarks: (outcome.features ?? []).flatMap(({ warnings }) => (warnings ?? []) as string[]),
      missed: missedExpectations(source, outcome),
    };
  }

  private workplace(call: Call): Workplace {
    return { roots: call.roots, ask: this.kernel.askedBy(call) };
  }

  private newRecord(body: Stored['body'], { chat, roots }: Call): Stored {
    const unsaved = { path: null, revision: 1, savedRevision: null, fileState: null };
    const type = 'structure' in body ? 'assembly' : 'part';
    const name = body.source?.name ?? type;
    return { id: newDocumentId(), backend: this.name, chat, folder: roots.base, name, type, body, ...unsaved };
  }

  private documentOf(record: Stored, stored: Stored | undefined, call: Call): Document {
    const around = { kernel: this.kernel, state: this.state, call };
    return isAssembly(record)
      ? new EmbeddedAssembly(record, stored && record, around)
      : new EmbeddedDocument(record as DocumentRecord<Body>, stored as DocumentRecord<Body> | undefined, around);
  }
}
