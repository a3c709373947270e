import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { loadMember, membersOf, searched } from '../assembly/model.ts';
import { DOCUMENT_TYPES, LOAD_ERROR, LOAD_WARNING, SAVE_ERROR, SAVE_OPTION } from '../constants.ts';
import { SHEET_EXPORTS } from '../drawing/model.ts';
import { sameName, type Application } from './application.ts';
import { Document } from './document.ts';
import { closeSketch } from './editing.ts';
import { EXPORTS, exportBytes } from './exports.ts';

const MAGIC = Buffer.from('SolidWorks stand-in document\n');
const MAX_PATH = 259;
const OWNER_MAY_WRITE = 0o200;

const SAVED = [
  'stamp',
  'features',
  'featuresMade',
  'equations',
  'angularUnits',
  'integers',
  'references',
  'material',
  'density',
  'freezeBar',
  'more',
] as const;

interface Saved {
  year: number;
  content: Pick<Document, (typeof SAVED)[number]>;
}

export function readSaved(path: string): Saved | undefined {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const bytes = readFileSync(path);
  return bytes.subarray(0, MAGIC.length).equals(MAGIC) ? deserialize(bytes.subarray(MAGIC.length)) : undefined;
}

function nativeBytes(document: Document): Buffer {
  const content = Object.fromEntries(SAVED.map((key) => [key, document[key]]));
  return Buffer.concat([MAGIC, serialize({ year: document.app.year, content })]);
}

/** A file that is open already is returned, and not activated. */
export function open(
  app: Application,
  path: string,
  type: number,
): { document?: Document; error: number; warning: number } {
  const failed = (error: number) => ({ error, warning: 0 });
  if (!existsSync(path)) return failed(LOAD_ERROR.notFound);
  if (DOCUMENT_TYPES[extname(path).toLowerCase()] !== type) return failed(LOAD_ERROR.invalidType);
  const known = app.at(path);
  if (known) return { document: known, error: 0, warning: LOAD_WARNING.alreadyOpen };
  if (app.documents.some((other) => sameName(basename(other.path), basename(path))))
    return failed(LOAD_ERROR.sameTitle);
  const saved = readSaved(path);
  if (!saved) return failed(LOAD_ERROR.invalidType);
  if (saved.year > app.year) return failed(LOAD_ERROR.futureVersion);
  const document = Object.assign(new Document(app, app.titleOf(path)), saved.content, { path: resolve(path), type });
  document.more.hidden = false;
  for (const member of membersOf(document))
    loadMember(app, Object.assign(member, { path: searched(path, member.path) }));
  document.rebuild();
  return { document: app.admit(document), error: 0, warning: 0 };
}

function obstacleAt(path: string): number {
  if (basename(path).includes('@')) return SAVE_ERROR.atSign;
  if (path.length > MAX_PATH) return SAVE_ERROR.tooLong;
  if (!existsSync(dirname(path)) || existsSync(join(dirname(path), `~$${basename(path)}`))) return SAVE_ERROR.generic;
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) return SAVE_ERROR.generic;
  return existing && !(existing.mode & OWNER_MAY_WRITE) ? SAVE_ERROR.readOnly : 0;
}

function saveNative(document: Document, path: string, options: number): number {
  const { app } = document;
  const isCopy = options & SAVE_OPTION.copy;
  const clashes = (other: Document) =>
    isCopy ? other === app.at(path) : sameName(basename(other.path), basename(path));
  if (app.documents.some((other) => other !== document && clashes(other))) return SAVE_ERROR.generic;
  closeSketch(document);
  writeFileSync(path, nativeBytes(document));
  if (isCopy) return 0;
  // Open assemblies follow a component to its new file.
  for (const other of app.documents) {
    const moved = membersOf(other).filter((member) => member.path === document.path && member.path !== resolve(path));
    for (const member of moved) member.path = resolve(path);
    if (moved.length > 0) other.touch();
  }
  Object.assign(document, { path: resolve(path), title: app.titleOf(path), dirty: false });
  return 0;
}

/** The extension chooses the format. Returns bits of swFileSaveError_e. */
export function saveAs(document: Document, path: string, options: number): number {
  if (path === '') return SAVE_ERROR.emptyName;
  const extension = extname(path).toLowerCase();
  const isNative = DOCUMENT_TYPES[extension] === document.type;
  if (!isNative && !(extension in (document.type === 3 ? SHEET_EXPORTS : EXPORTS))) return SAVE_ERROR.extension;
  const obstacle = obstacleAt(path);
  if (obstacle !== 0) return obstacle;
  if (isNative) return saveNative(document, path, options);
  if (document.type === 3) {
    if (document.app.quirks.export !== 'nothing') writeFileSync(path, SHEET_EXPORTS[extension]);
    return 0;
  }
  // An export is of the active document, whichever was asked.
  const active = document.app.active ?? document;
  if (active.state.bodies.length === 0) return SAVE_ERROR.generic;
  if (document.app.quirks.export !== 'nothing') writeFileSync(path, exportBytes(active, path, options));
  return 0;
}
