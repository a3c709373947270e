import type { Vec2 } from '../../core/vector.ts';
import type { FeatureOf } from '../../plan/features.ts';
import { openPath } from '../../plan/profile.ts';
import { demand } from '../demand.ts';
import { extentOf } from '../extent.ts';
import type { Extent, Placers, Scene, Sketch } from '../operation.ts';
import { placeFlange, type FlangeForm, type Lip } from '../sheet/flange.ts';
import { placeFold } from '../sheet/fold.ts';
import type { Gauge, SheetMemo } from '../sheet/gauge.ts';
import { handOf, sectionAlong, type Hand } from '../sheet/section.ts';
import { siteOf } from '../site.ts';
import { sketchOf } from '../sketch.ts';

export interface PlacedSheet {
  /** Of a bent section, `sketch` is the whole outline, and `hand` is the side of its path on which the sheet lies. */
  base_flange: Extent & { depth: number; gauge: Gauge; sketch: Sketch; hand?: Hand };
  flange: FlangeForm & { lips: Lip[] };
  bend: ReturnType<typeof placeFold>;
}

function outlineOf(feature: FeatureOf<'base_flange'>, scene: Scene, gauge: Gauge): { sketch: Sketch; hand?: Hand } {
  const { on, profile, path } = feature;
  if (profile) {
    const sketch = sketchOf(scene, { on, profile });
    const areas = sketch.regions.length;
    demand(areas === 1, `its profile has ${areas} separate areas, but a sheet is one piece.`);
    return { sketch };
  }
  const legs = openPath(path!);
  demand(
    legs.every(({ kind }) => kind === 'line'),
    'its `path` has a curve. Draw straight legs with sharp corners: each becomes a bend of `bend_radius`.',
  );
  const points: Vec2[] = [legs[0]!.from, ...legs.map(({ to }) => to)];
  const hand = handOf(points, feature.measured ?? 'outside');
  return { sketch: { ...siteOf(scene, on), regions: [sectionAlong(points, hand, gauge)] }, hand };
}

export const SHEET: Placers<PlacedSheet> = {
  base_flange(feature, scene) {
    demand(
      scene.part.check().bodies === 0,
      'a base flange starts a part, but there is a solid already. Add to a sheet with `flange`, or with an `extrude` as deep as it is thick.',
    );
    const { thickness, bend_radius, k_factor } = feature.sheet!;
    const gauge = { thickness, radius: bend_radius ?? thickness, k_factor };
    const outline = outlineOf(feature, scene, gauge);
    const depth = feature.depth ?? thickness;
    const memo: SheetMemo = { sheet: gauge };
    return {
      ...outline,
      ...extentOf(outline.sketch, { ...feature, depth }, false),
      depth,
      gauge,
      memo,
      told: { sheet_metal: true },
    };
  },
  flange: placeFlange,
  bend: placeFold,
};
