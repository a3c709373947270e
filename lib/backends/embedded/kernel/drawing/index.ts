import type { Drawn, DrawingApi } from '../../../../documents/drawing-api.ts';
import { scaleText } from '../../../../drawing/annotate/annotate.ts';
import { draft } from '../../../../drawing/draft.ts';
import { fileOf } from '../../../../drawing/files/index.ts';
import { pictureOfSheet } from '../../../../drawing/files/png.ts';
import { hashOf } from '../../../../drawing/hash.ts';
import { nativeSheetOf } from '../../../../drawing/native.ts';
import type { WithPart } from '../index.ts';
import { explaining } from '../occt.ts';
import { drawnModelOf } from './model.ts';

const drawing = <T>(work: () => T): T => explaining('EXPORT_FAILED', 'The model could not be drawn', work);

export const drawingsWith = (withPart: WithPart): DrawingApi => ({
  async draw(subject, request, { formats, width }): Promise<Drawn> {
    const { sheet, ...rest } = drawing(() => draft(drawnModelOf(subject, withPart), request));
    if (!sheet) return { ...rest, files: [] };
    const { size, scale, standard, projection, units, placed } = sheet;
    const hasPassed = rest.checks.every(({ status }) => status === 'passed');
    return {
      ...rest,
      sheet: { size, scale: scaleText(scale), standard, projection, units, views: placed.map(({ view }) => view.id) },
      files: hasPassed ? await Promise.all(formats.map((format) => fileOf(sheet, format))) : [],
      native: hasPassed && request.isNative ? nativeSheetOf(sheet) : undefined,
      png: width === undefined ? undefined : pictureOfSheet(sheet, width),
    };
  },
  shapeHash: async (subject) => drawing(() => hashOf(drawnModelOf(subject, withPart))),
});
