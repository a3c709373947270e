import { Failure } from '../../core/failure.ts';
import type { DimensionSource, DrawingPlan, DrawingSource, ViewSource } from '../../plan/drawing/schema.ts';
import type { Figures } from '../figures.ts';
import type { DrawnModel } from '../model.ts';
import { resolveViews } from '../views/resolve.ts';
import { Dimensioner } from './dimensions.ts';
import { needsOf } from './needs.ts';
import { chooseViews, isCrowded } from './views.ts';

const BY_MODEL = 'Geometry that is not dimensioned follows the 3D model.';

/** Drops the views that carry nothing and that no other is taken from. Two are always kept. */
function withoutIdle(views: ViewSource[], dimensions: DimensionSource[], isAssembly: boolean): ViewSource[] {
  let kept = views;
  for (const view of views.toReversed()) {
    const children = kept.filter((each) => 'parent' in each && each.parent === view.id);
    if (kept.length <= 2 || view.type === 'section' || isAssembly || dimensions.some((each) => each.view === view.id))
      continue;
    const [only, ...more] = children;
    if (!only) kept = kept.filter((each) => each !== view);
    // The front gives way to a single view beside it, which is a standard view too.
    else if (view.type === 'standard' && more.length === 0 && only.type === 'projected')
      kept = kept.flatMap((each) =>
        each === view ? [] : each === only ? { id: only.id, type: 'standard', from: only.from } : each,
      );
  }
  return kept;
}

/** A sheet that cannot be laid flat, or has no bend, is drawn as it stands. */
function hasBlank(model: DrawnModel): boolean {
  try {
    return model.isSheetMetal && model.flat().bends.length > 0;
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}

/** The plan with its `views` and `dimensions`, where it has none. */
export function completed(
  model: DrawnModel,
  given: DrawingSource,
  figures: Figures,
  evaluate: (source: DrawingSource) => DrawingPlan,
  mayLayFlat: boolean,
): DrawingSource {
  const firstOf = (views: ViewSource[]): string => (views.find(({ type }) => type === 'isometric') ?? views[0])!.id;
  const listed = (views: ViewSource[]): Partial<DrawingSource> =>
    model.isAssembly && views.length > 0 ? { parts_list: given.parts_list ?? { view: firstOf(views) } } : {};
  if (given.views && given.dimensions) return { ...given, ...listed(given.views) };
  const { needs, isWhole } = model.isAssembly ? { needs: [], isWhole: true } : needsOf(model);
  const viewsOf = (views: ViewSource[]): NonNullable<DrawingPlan['views']> =>
    evaluate({ kind: 'drawing', views }).views!;
  const chosen = given.views
    ? { sources: given.views, views: resolveViews(model, viewsOf(given.views)) }
    : chooseViews(model, needs, viewsOf);
  const dimensioner = new Dimensioner(
    model,
    chosen.views,
    figures,
    (each) => evaluate({ kind: 'drawing', dimensions: [each] }).dimensions![0]!,
  );
  const dimensions = given.dimensions ?? dimensioner.plan(needs);
  const named = [
    ...dimensions,
    ...(given.datums ?? []),
    ...(given.tolerances ?? []),
    ...(given.notes ?? []).filter((note) => typeof note !== 'string'),
  ] as DimensionSource[];
  const views = given.views ?? [
    ...withoutIdle(chosen.sources, named, model.isAssembly),
    ...(mayLayFlat && hasBlank(model) ? [{ id: 'flat', type: 'flat_pattern' as const }] : []),
    ...(isCrowded(model) && !model.isAssembly ? [] : [{ id: 'isometric', type: 'isometric' as const }]),
  ];
  const flats = given.dimensions ? [] : views.filter(({ type }) => type === 'flat_pattern');
  const blank = flats.flatMap(({ id }) =>
    (['horizontal', 'vertical'] as const).map((along): DimensionSource => ({ type: 'overall', view: id, along })),
  );
  const notes =
    given.dimensions || (isWhole && dimensioner.isWhole) || given.notes?.includes(BY_MODEL)
      ? given.notes
      : [...(given.notes ?? []), BY_MODEL];
  return { ...given, views, dimensions: [...dimensions, ...blank], ...(notes && { notes }), ...listed(views) };
}
