import { infoOf, type Call, type DocumentInfo, type Standing } from '../../documents/backend.ts';
import { writeBytes } from '../../documents/bytes.ts';
import { fileState, type Target } from '../../documents/file-state.ts';
import type { AskKernel } from '../../documents/kernel-api.ts';
import { writeSafely, type WrittenFile } from '../../documents/safe-write.ts';
import type { DocumentRecord } from '../../state/documents.ts';
import type { State } from '../../state/state.ts';
import type { KernelWorker } from './kernel-worker.ts';

export interface Surroundings {
  kernel: KernelWorker;
  state: State;
  call: Call;
}

/** What parts and assemblies have in common: each is its record in the state, and is saved as the text of its plan. */
export abstract class StoredDocument<Body extends { source?: { name?: string } }> {
  readonly notices: string[] = [];
  protected record: DocumentRecord<Body>;
  /** What the state holds, or will once this call commits. */
  private stored: DocumentRecord<Body> | undefined;
  protected readonly around: Surroundings;

  constructor(record: DocumentRecord<Body>, stored: DocumentRecord<Body> | undefined, around: Surroundings) {
    this.record = record;
    this.stored = stored;
    this.around = around;
  }

  protected abstract isEmpty(): boolean;
  /** The files that it is built from. */
  protected abstract sources(): string[];

  info(): DocumentInfo {
    return infoOf({ ...this.record, id: this.stored?.id ?? null });
  }

  async standing(): Promise<Standing> {
    const { revision, savedRevision, path, fileState: known } = this.record;
    const saved = path !== null && revision === savedRevision && (await fileState(path)) === known;
    return {
      stamp: `${this.stored?.id ?? path}:${revision}:${known}`,
      knownFile: known,
      unsaved: saved ? undefined : this.record.name,
      sources: this.sources(),
      closeRisk: saved || this.isEmpty() ? undefined : 'its unsaved changes are lost',
    };
  }

  keep(): void {
    const { record, stored } = this;
    const { state, call } = this.around;
    call.onCommit(() => {
      if (record !== stored) state.documents.put(record, stored);
      state.documents.makeCurrent(call.chat, record.id);
    });
    this.stored = record;
  }

  async release(): Promise<void> {}

  async show(): Promise<void> {}

  async close(): Promise<void> {
    const { stored } = this;
    const { state, call } = this.around;
    if (!stored) return;
    call.onCommit(() => {
      state.documents.remove(stored);
      state.history.clear(stored.id);
    });
  }

  protected get ask(): AskKernel {
    return this.around.kernel.askedBy(this.around.call);
  }

  protected async write(target: Target, text: string): Promise<WrittenFile> {
    const { state, call } = this.around;
    const written = await writeSafely(target, { stateFolder: state.folder, job: call.job }, (draft) =>
      writeBytes(draft, Buffer.from(text)),
    );
    this.keep();
    const { path } = target;
    const saved = { ...this.record, path, savedRevision: this.record.revision, fileState: await fileState(path) };
    call.onCommit(() => state.documents.markSaved(saved));
    this.record = this.stored = saved;
    return written;
  }

  protected moveTo(body: Body): void {
    const { name, revision } = this.record;
    this.record = { ...this.record, name: body.source?.name ?? name, body, revision: revision + 1 };
    this.keep();
  }
}
