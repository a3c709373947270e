import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { Failure } from '../../core/failure.ts';
import { infoOf, type DocumentInfo, type NativeDrawing, type Standing } from '../../documents/backend.ts';
import { writeBytes } from '../../documents/bytes.ts';
import type { Target } from '../../documents/file-state.ts';
import { safeName, type BackendFormat } from '../../documents/formats.ts';
import { writeInPlace, type WrittenFile } from '../../documents/safe-write.ts';
import { scratchFolder } from '../../documents/scratch.ts';
import type { NativeSheet } from '../../drawing/native.ts';
import type { Measurements } from '../../model/measurements.ts';
import type { Changed, DocumentState, Judged, SolidWorksApi } from './child/api.ts';
import { busy } from './child/documents.ts';
import { instanceKey, type Answer, type Arguments } from './link.ts';
import { readBack, readSheetFile } from './read-back.ts';
import type { Surroundings } from './surroundings.ts';
import { hasUsersChanges, rememberPlan, updated, withFileNoted, type Body, type Tracked } from './tracked.ts';

const BEHIND = {
  'rolled back': 'Its rollback bar is not at the end, so the features below the bar are missing from the solid.',
  'not rebuilt': 'It needs a rebuild, so the solid may not show its latest dimensions.',
};

/** What parts and assemblies have in common: each is a document in SolidWorks, and our record of how we last saw it. */
export abstract class TrackedDocument {
  readonly notices: string[] = [];
  protected record: Tracked;
  /** What the state holds, or will once this call commits. */
  private stored: Tracked | undefined;
  protected readonly around: Surroundings;
  private mayLeaveSketch = false;
  /** Made by `variant`: nothing refers to it, and nothing of it is kept. */
  protected isCopy = false;
  private released = false;

  constructor(record: Tracked, stored: Tracked | undefined, around: Surroundings) {
    this.record = record;
    this.stored = stored;
    this.around = around;
    if (this.seen.behind) this.notices.push(BEHIND[this.seen.behind]);
  }

  abstract measure(): Promise<Measurements>;

  info(): DocumentInfo {
    return infoOf({ ...this.record, id: this.stored?.id ?? null });
  }

  async standing(): Promise<Standing> {
    const { body } = this.record;
    const midEdit = await this.ask('midEdit', this.seen);
    // An open PropertyManager cannot be left without losing what is in it, so there is nothing to ask about.
    if (midEdit && 'command' in midEdit) throw busy(this.seen.title, midEdit);
    this.mayLeaveSketch = midEdit !== null;
    const sketching = midEdit ? busy(this.seen.title, midEdit).message : undefined;
    const risks = [
      midEdit && 'the user has a sketch open in it, which is closed',
      hasUsersChanges(body) && "it has unsaved changes that are the user's own",
    ];
    const changeRisk = risks.filter(Boolean).join(', and ') || undefined;
    const losses = [
      changeRisk,
      this.seen.dirty && 'its unsaved changes are lost',
      !body.opened && 'it was the user who opened it',
    ];
    return {
      stamp: [
        instanceKey(this.seen.instance),
        this.seen.path ?? this.seen.title,
        this.seen.stamp,
        this.seen.written,
      ].join(':'),
      knownFile: this.record.fileState ?? undefined,
      unsavable: sketching,
      unexportable: this.seen.behind === 'rolled back' ? BEHIND['rolled back'] : sketching,
      changeRisk,
      unsaved: this.seen.dirty ? this.seen.title : undefined,
      closeRisk: losses.filter(Boolean).join(', and ') || undefined,
    };
  }

  keep(): void {
    if (this.isCopy) return;
    const { record, stored } = this;
    const { state, call } = this.around;
    call.onCommit(() => {
      if (record !== stored) state.documents.put(record, stored);
      state.documents.makeCurrent(call.chat, record.id);
    });
    this.stored = record;
  }

  async release(): Promise<void> {
    if (this.stored || this.released || !this.record.body.opened) return;
    await this.around.link.call({ ...this.around.call, signal: AbortSignal.timeout(30_000) }, 'close', this.seen);
    this.released = true;
  }

  configuration(): Promise<string> {
    return this.ask('configuration', this.seen);
  }

  show(): Promise<void> {
    return this.ask('activate', this.seen);
  }

  async export(path: string, format: BackendFormat): Promise<void> {
    const { state, call } = this.around;
    // SolidWorks names what it writes after the file, and `path` may be only a draft's.
    const named = join(await scratchFolder(state.folder, call), safeName(this.record.name) + extname(path));
    await this.ask('export', this.seen, named, format);
    await readBack(named, format, (await this.measure()).volume_mm3, this.around.kernel, call);
    await writeBytes(path, await readFile(named));
  }

  async drawNatively(sheet: NativeSheet, extensions: string[]): Promise<NativeDrawing> {
    if (this.seen.path === null || this.seen.dirty)
      throw new Failure(
        'INVALID_ARGUMENTS',
        'A .slddrw or .dwg is drawn from the saved model, and this one has unsaved changes.',
        {
          next: 'Save it with solidworks_save_document, or write a .pdf, .svg or .dxf alone.',
        },
      );
    // SolidWorks opens no two files of one name.
    const stem = join(
      await scratchFolder(this.around.state.folder, this.around.call),
      `${safeName(this.record.name)}-${randomBytes(3).toString('hex')}`,
    );
    const paths = [...new Set(['.slddrw', ...extensions])].map((extension) => stem + extension);
    const made = await this.ask('createDrawing', this.seen, sheet, paths);
    return { ...made, files: await Promise.all(extensions.map((extension) => readSheetFile(stem + extension))) };
  }

  save(target: Target): Promise<WrittenFile> {
    return writeInPlace(target, this.around.state.folder, async () => {
      const seen = await this.ask('save', this.seen, target.path);
      this.record = await withFileNoted(updated(this.record, { seen, ours: false }, false));
      this.keep();
      await rememberPlan(this.record, this.around.state);
    });
  }

  async close(): Promise<void> {
    await this.ask('close', this.seen);
    const { stored } = this;
    if (stored) this.around.call.onCommit(() => this.around.state.documents.forget(stored.id));
  }

  get seen(): DocumentState {
    return this.record.body.seen;
  }

  protected judged(): Judged {
    return { ...this.seen, mayLeaveSketch: this.mayLeaveSketch };
  }

  protected ask<K extends keyof SolidWorksApi>(method: K, ...args: Arguments<K>): Answer<K> {
    return this.around.link.call(this.around.call, method, ...args);
  }

  /** Records a change, or throws its failure. Our change does not make the user's unsaved ones ours. */
  protected settle<Done extends object>(changed: Changed<Done>, describe: (done: Done) => Partial<Body>): Done {
    const marks = { seen: changed.state, ours: !hasUsersChanges(this.record.body) && !this.mayLeaveSketch };
    if ('failure' in changed) {
      this.noteMarks(marks);
      throw Failure.fromResult(changed.failure);
    }
    this.notices.length = 0;
    this.record = updated(this.record, { ...marks, ...describe(changed) }, true);
    this.keep();
    return changed;
  }

  /** The call commits nothing, but the marks that a rollback left must not be taken for the user's. */
  protected noteMarks(marks: Partial<Body>, revised = false): void {
    const { stored, around } = this;
    this.record = updated(this.record, marks, revised);
    // A file that was opened only for this call is about to be closed again.
    if (stored || !this.record.body.opened) {
      around.state.database.transaction(() => around.state.documents.put(this.record, stored));
      this.stored = this.record;
    }
  }
}
