import { basename } from 'node:path';
import type { BackendName } from '../config/config.ts';
import { Failure } from '../core/failure.ts';
import { IMPORT_FORMATS } from '../plan/import-formats.ts';

/** Every export format and its extensions. */
export const EXPORT_FORMATS = {
  step: ['.step', '.stp'],
  stl: ['.stl'],
  '3mf': ['.3mf'],
  glb: ['.glb'],
  iges: ['.igs', '.iges'],
  parasolid: ['.x_t'],
  dxf: ['.dxf'],
  pdf: ['.pdf'],
  svg: ['.svg'],
  png: ['.png'],
  csv: ['.csv'],
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

/** These are made from a backend's STL, in the same way for both. */
export type MeshFileFormat = '3mf' | 'glb';

/** What a backend writes itself. */
export type BackendFormat = Exclude<ExportFormat, 'png' | 'dxf' | 'pdf' | 'svg' | 'csv' | MeshFileFormat>;

export const EXPORT_EXTENSIONS = Object.values(EXPORT_FORMATS).flat();

/** Only SolidWorks writes these. */
export const NATIVE_DRAWING_EXTENSIONS = ['.slddrw', '.dwg'];

export const DRAWING_EXTENSIONS = ['.pdf', '.svg', '.dxf', ...NATIVE_DRAWING_EXTENSIONS];

export const FORMATS_OF: Record<BackendName, ExportFormat[]> = {
  embedded: ['step', 'stl', '3mf', 'glb', 'dxf', 'pdf', 'svg', 'png', 'csv'],
  solidworks: ['step', 'stl', '3mf', 'glb', 'iges', 'parasolid', 'dxf', 'pdf', 'svg', 'png', 'csv'],
};

/** What each backend saves a document as. */
export const NATIVE_EXTENSIONS = {
  embedded: { part: '.plan.yaml', assembly: '.plan.yaml' },
  solidworks: { part: '.sldprt', assembly: '.sldasm' },
} as const;

export const SOLIDWORKS_EXTENSIONS = Object.values(NATIVE_EXTENSIONS.solidworks);

export const SAVE_EXTENSIONS = [NATIVE_EXTENSIONS.embedded.part, ...SOLIDWORKS_EXTENSIONS];

export const PLAN_EXTENSIONS = ['.yaml', '.yml', '.json'];

/** Other programs' files that each backend opens as a part. */
export const IMPORT_EXTENSIONS: Record<BackendName, readonly string[]> = {
  embedded: [...IMPORT_FORMATS.STEP, ...IMPORT_FORMATS.STL],
  solidworks: Object.values(IMPORT_FORMATS).flat(),
};

/** The name that a file gives its part. */
export const stemOf = (path: string): string =>
  basename(path)
    .replace(/(\.plan)?\.\w+$/i, '')
    .slice(0, 128) || 'part';

export function hasExtension(path: string, extensions: readonly string[]): boolean {
  return extensions.some((extension) => path.toLowerCase().endsWith(extension));
}

export function exportFormatOf(path: string): ExportFormat | undefined {
  return (Object.keys(EXPORT_FORMATS) as ExportFormat[]).find((format) => hasExtension(path, EXPORT_FORMATS[format]));
}

/** The first extension of the format that a path names. SolidWorks writes `.igs`, and not `.iges`. */
export function exportExtension(path: string): string {
  const format = exportFormatOf(path);
  return format ? EXPORT_FORMATS[format][0] : '.draft';
}

/** Says what a file is, as far as its name tells, and what to do with it instead. */
export function cannotOpen(path: string, backend: BackendName): Failure {
  const opens = [...(backend === 'embedded' ? PLAN_EXTENSIONS : SOLIDWORKS_EXTENSIONS), ...IMPORT_EXTENSIONS[backend]];
  const ways: [readonly string[], string, string][] = [
    [PLAN_EXTENSIONS, 'a plan', 'Pass it to solidworks_build as plan_path.'],
    ...(backend === 'solidworks'
      ? [[['.slddrw'], 'a drawing', 'Read it with solidworks_read_drawing.'] as [string[], string, string]]
      : []),
    [['.dxf'], 'a flat drawing', 'Extrude it in a plan, with `profile: [{ shape: dxf, file }]`.'],
    [
      ['.sldprt', '.sldasm', '.slddrw', ...IMPORT_FORMATS.IGES, ...IMPORT_FORMATS.Parasolid],
      'a file that only SolidWorks can read',
      'Use `backend: solidworks`, or have it exported as STEP.',
    ],
  ];
  const [, what = 'none of them', next = 'Have it exported as STEP.'] =
    ways.find(([ends]) => hasExtension(path, ends)) ?? [];
  const message = `The ${backend} backend opens ${opens.join(', ')}; ${basename(path)} is ${what}.`;
  return new Failure('CAPABILITY_BLOCKED', message, { next });
}

/** A name as a file may have it, on any system and in SolidWorks. */
export const safeName = (name: string): string =>
  name
    .replace(/[\p{Cc}<>:"/\\|?*@^\ufffd]/gu, '_')
    .slice(0, 60)
    .replace(/^[. ]+|[. ]+$/g, '')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=$|\.)/i, '$1_') || 'unnamed';
