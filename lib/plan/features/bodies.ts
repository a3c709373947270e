import * as z from 'zod';
import { bodyList, bodyName, bodyReference } from '../body.ts';
import { size } from '../formula.ts';
import { IMPORT_FORMATS, importFormatOf } from '../import-formats.ts';
import { featureId, fileFields } from '../marks.ts';
import { placement } from '../placement.ts';
import { Problem, within } from '../problem.ts';
import { checkSegments } from '../profile-rules.ts';
import { pathPoints, profile } from '../sketch.ts';
import { always, defineFeature } from './define.ts';
import { checkSketch, direction } from './fields.ts';

const imported = defineFeature({
  fields: {
    ...fileFields(Object.values(IMPORT_FORMATS).flat()),
    product: z.string().min(1).optional(),
    units: z.enum(['mm', 'cm', 'm', 'in']).optional(),
    body: bodyName.optional(),
  },
  help: '`file` (STEP or STL; on SolidWorks also IGES or Parasolid), for STL `units` (`mm`), and `product` for one part of a STEP assembly, in its own frame. Each solid becomes a body, named after `body`',
  starts: always,
  loose: always,
  check({ file, units, product }) {
    const format = importFormatOf(file);
    if (product && format && format !== 'STEP') throw new Problem('This is for STEP only. Leave it out.', ['product']);
    if (units && format && format !== 'STL') {
      throw new Problem(`This is for STL only: ${format} files state their own unit. Leave it out.`, ['units']);
    }
  },
});

export { imported as import };

export const combine = defineFeature({
  fields: { operation: z.enum(['add', 'cut', 'intersect']).default('add'), target: bodyReference, tools: bodyList },
  help: '`operation` (`add`; or `cut`, `intersect`), `target` (a body, which keeps its name), `tools` (bodies, which are used up)',
});

export const delete_body = defineFeature({
  fields: { bodies: bodyList },
  help: '`bodies`: names, or `{ face: SELECTOR }`',
});

const section = z.strictObject({ on: placement, profile });

export const surface = defineFeature({
  fields: {
    on: placement.optional(),
    profile: profile.optional(),
    points: pathPoints.optional(),
    depth: size.optional(),
    direction,
    sections: z.array(section).min(2).optional(),
  },
  help: 'Flat: `on`, `profile`. Extruded: `on`, `profile` or open `points`, `depth`, `direction`. Lofted: `sections`. It has no volume until `knit`',
  starts: always,
  inert: always,
  check({ on, profile, points, depth, direction, sections }) {
    if ([profile, points, sections].filter(Boolean).length !== 1)
      throw new Problem('Give one of `profile`, `points` and `sections`.', []);
    if (sections && (on || depth !== undefined))
      throw new Problem('They take no `on` or `depth` beside them.', ['sections']);
    if (!sections && !on) throw new Problem('Say which plane it is drawn on.', ['on']);
    if (depth === undefined && (points || direction !== 'normal'))
      throw new Problem(`\`${points ? 'points' : 'direction'}\` is for an extruded surface. Give its depth.`, [
        'depth',
      ]);
    if (profile) checkSketch({ profile });
    if (points) within(['points'], () => checkSegments(points.length));
    sections?.forEach((each, index) => within(['sections', index], () => checkSketch(each)));
  },
});

/** The gaps that SolidWorks will knit across, in millimetres. */
const KNIT = { least: 0.0001, most: 0.1 };

export const knit = defineFeature({
  fields: { surfaces: z.array(featureId()).min(1).optional(), tolerance: size.optional(), body: bodyName.optional() },
  help: '`surfaces` (ids of surfaces and imports; all, if absent), `tolerance` (0.01 mm), `body`. Makes a solid, or fails and lists the open edges',
  starts: always,
  check({ tolerance }) {
    if (tolerance !== undefined && (tolerance < KNIT.least || tolerance > KNIT.most))
      throw new Problem(`It must be from ${KNIT.least} to ${KNIT.most} mm.`, ['tolerance']);
  },
});
