import { Failure } from '../../core/failure.ts';
import { readSnapshot, type PlanFile } from '../../core/snapshots.ts';
import { decodeText } from '../../core/text.ts';
import { IMPORT_FORMATS, importFormatOf, type ImportFormat } from '../../plan/import-formats.ts';
import { quoted, suggestion } from '../../plan/problem.ts';
import { StepTree } from '../step/tree.ts';
import { completeText } from './step.ts';
import { isBinaryStl } from './stl.ts';
import { EXPORT_AGAIN, unreadable } from './unreadable.ts';

/** A file to import, which is of the format that its name says. */
export interface Source {
  name: string;
  format: ImportFormat;
  bytes: Buffer;
}

const HEAD_BYTES = 16_384;

const OPENINGS: Record<ImportFormat, RegExp> = {
  STEP: /^\s*(\/\*[^]*?\*\/\s*)?ISO-10303-21\s*;/i,
  STL: /^\s*(solid\b|facet\s+normal)/i,
  IGES: /^.{72}S[ 0]{6}1/,
  Parasolid: /^\*\*ABCDEFGHIJKLMNOPQRSTUVWXYZ/,
};

const IGES_END = /S[ \d]{7}G[ \d]{7}D[ \d]{7}P[ \d]{7}.{40}T[ \d]{7}/;

/** What else is found under a CAD file's name: its first bytes, what it is, and what to do. */
const STRANGERS: [RegExp, string, string][] = [
  [/^504b0304/, 'a zip archive (or a 3MF file, which is one)', 'Unpack it, or export the part as STEP.'],
  [/^1f8b/, 'a gzip archive', 'Unpack it first.'],
  [/^(d0cf11e0|.{8}00000004)/, 'a native file of SolidWorks or a program like it', 'Open it there, and save as STEP.'],
  [/^25504446/, 'a PDF', 'Get the model itself, as STEP.'],
  [/^3c/, 'a web page or XML', 'Download the model itself, as STEP.'],
  [/^76657273696f6e2068747470/, 'a Git LFS pointer', 'Fetch the real file with `git lfs pull`.'],
];

function formatIn(bytes: Buffer): ImportFormat | undefined {
  if (isBinaryStl(bytes)) return 'STL';
  const head = decodeText(bytes.subarray(0, HEAD_BYTES));
  return (Object.keys(OPENINGS) as ImportFormat[]).find((format) => OPENINGS[format].test(head));
}

/** Reads a plan's file, and refuses one that is not what its name says. */
function wholeSource(file: PlanFile): Source {
  const name = file.file.split(/[\\/]/).at(-1)!;
  const format = importFormatOf(name);
  if (!format) throw new Failure('INVALID_PLAN', `${name} is of no format that can be imported.`);
  const bytes = readSnapshot(file);
  if (bytes.length === 0) throw unreadable(`${name} is empty.`);
  const found = formatIn(bytes);
  if (
    found === 'IGES' &&
    format === found &&
    !IGES_END.test(bytes.toString('latin1', Math.max(0, bytes.length - HEAD_BYTES)))
  )
    throw unreadable(`${name} is cut short: it lacks the line that ends an IGES file.`);
  if (found === format) return { name, format, bytes };
  if (found) {
    throw unreadable(`${name} holds ${found}, not ${format}.`, `Rename it to end in ${IMPORT_FORMATS[found][0]}.`);
  }
  const stranger = STRANGERS.find(([opening]) => opening.test(bytes.toString('hex', 0, 12)));
  if (stranger) throw unreadable(`${name} is ${stranger[1]}, not ${format}.`, stranger[2]);
  // Binary STL has no opening of its own, so its reader is left to say what is wrong.
  if (format === 'STL') return { name, format, bytes };
  throw unreadable(`${name} does not begin as ${format} files do.`, EXPORT_AGAIN);
}

const TREES_KEPT = 4;
const trees = new Map<string, StepTree>();

/** The latest few are kept, since each part of an assembly is built from its file's tree. */
export function treeOf(file: PlanFile): StepTree {
  const key = `${file.snapshot} ${file.file}`;
  if (!trees.has(key)) {
    const { name, bytes } = wholeSource(file);
    trees.set(key, new StepTree(completeText(name, bytes), name));
    if (trees.size > TREES_KEPT) trees.delete(trees.keys().next().value!);
  }
  return trees.get(key)!;
}

/** What an `import` reads: its file, or one product of it. */
export function sourceOf(file: PlanFile & { product?: string }): Source {
  const { product } = file;
  if (product === undefined) return wholeSource(file);
  const { name, parts } = treeOf(file);
  const part = parts.find(({ key }) => key === product);
  if (part) return { name: `${name}.step`, format: 'STEP', bytes: Buffer.from(part.text()) };
  const keys = parts.map(({ key }) => key);
  const message = `${file.file} has no part ${quoted(product)}.${suggestion(product, keys)}`;
  throw new Failure('INVALID_PLAN', message, {
    next: `Name one of its ${keys.length}: ${keys.slice(0, 30).join(', ')}.`,
  });
}
