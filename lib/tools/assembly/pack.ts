import { join } from 'node:path';
import * as z from 'zod';
import { listed } from '../../assembly/changes.ts';
import { Failure } from '../../core/failure.ts';
import { fileState, targetAt, type Target } from '../../documents/file-state.ts';
import type { Pack } from '../../documents/pack/pack.ts';
import { about, labelOf } from '../effects.ts';
import { document, overwrite, writePath } from '../fields.ts';
import { asAssembly } from '../kinds.ts';
import { defineTool, type Effects } from '../tool.ts';

const ARCHIVES = ['.tar', '.tar.gz', '.tgz'];

/** What runs is exactly what was judged. */
const judged = new WeakMap<Effects, Pack>();

export const packAndGo = defineTool({
  name: 'pack_and_go',
  tier: 'high',
  description: 'Copies an assembly with every file that it needs, and a SHA-256 manifest, to a folder or an archive.',
  input: z.strictObject({
    document,
    output_dir: writePath('A folder').optional(),
    output_path: writePath(`Or ${ARCHIVES.join(' ')}`, ARCHIVES).optional(),
    overwrite,
  }),
  async effects({ output_dir: folder, output_path: archive, ...args }, bench) {
    if ((folder === undefined) === (archive === undefined))
      throw new Failure('INVALID_ARGUMENTS', 'Give one of `output_dir` and `output_path`.');
    const assembly = asAssembly(await bench.document(args.document));
    const pack = await bench.pack(assembly);
    const sources = pack.files.flatMap(({ from }) => from ?? []);
    const paths = archive
      ? [archive]
      : pack.names.map((name) => bench.call.roots.resolve(join(folder!, name), 'write'));
    const original = paths.find((path) => sources.includes(path) || path === assembly.info().path);
    if (original)
      throw new Failure('INVALID_ARGUMENTS', `That would write over the original ${original}.`, {
        next: 'Choose another folder.',
      });
    const [files, stamps]: [Target[], string[]] = [[], [(await assembly.standing()).stamp]];
    for (const path of paths) files.push(await targetAt(path, args.overwrite));
    for (const path of sources) stamps.push(String(await fileState(path)));
    const action = `Pack ${labelOf(assembly.info())} as ${pack.names.length} files.`;
    const effects: Effects = { tier: 'high', action, document: assembly.info().id, stamps, files, warnings: [] };
    judged.set(effects, pack);
    return effects;
  },
  async run(args, bench, effects) {
    const [pack, { files }] = [judged.get(effects!)!, effects!];
    const written = args.output_path
      ? { file: await pack.intoArchive(files[0]!) }
      : { folder: args.output_dir, replaced: (await pack.intoFolder(files)).filter(({ backup }) => backup) };
    const contents = { assembly: pack.names[0], total: pack.names.length, files: listed(pack.names) };
    return about(bench, await bench.document(args.document), { ...written, ...contents });
  },
});
