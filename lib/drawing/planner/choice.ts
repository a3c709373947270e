import type { ViewPlan, ViewSource } from '../../plan/drawing/schema.ts';
import { Problem } from '../../plan/problem.ts';
import type { DrawnModel } from '../model.ts';
import { resolveViews } from '../views/resolve.ts';
import { type View } from '../views/view.ts';
import type { Need } from './needs.ts';
import { meritOf } from './showing.ts';

export type Evaluate = (views: ViewSource[]) => ViewPlan[];

const FRONT: ViewSource = { id: 'front', type: 'standard', from: 'front' };

/** A hole that is more than a plain one is worth seeing in section, even if its mouth is in view. */
export const isDeep = (need: Need): boolean => {
  const form = need.kind === 'hole' ? need.group.form : undefined;
  return Boolean(
    form && (form.counterbore ?? form.countersink ?? form.profile ?? form.intoBore ?? form.depth !== 'through'),
  );
};

/** The views that the planner has chosen so far. */
export class Choice {
  sources: ViewSource[] = [FRONT];
  views: View[];
  private readonly model: DrawnModel;
  private readonly evaluate: Evaluate;

  constructor(model: DrawnModel, evaluate: Evaluate) {
    this.model = model;
    this.evaluate = evaluate;
    this.views = resolveViews(model, evaluate(this.sources));
  }

  /** The view that this would add. Undefined if it cannot be made. */
  tried(source: ViewSource): View | undefined {
    try {
      return resolveViews(this.model, this.evaluate([...this.sources, source])).at(-1);
    } catch (error) {
      if (error instanceof Problem) return undefined;
      throw error;
    }
  }

  add(source: ViewSource): void {
    const view = this.tried(source);
    if (view)
      [this.sources, this.views] = [
        [...this.sources, source],
        [...this.views, view],
      ];
  }

  /** Takes away the sections that show nothing that later ones do not. */
  thinOut(needs: Need[]): void {
    for (const view of this.views.filter(({ cut }) => cut).slice(0, -1)) {
      const others = this.views.filter((each) => each !== view);
      const isServed = (need: Need, by: View[]): boolean => by.some((each) => meritOf(each, need) > 0);
      if (
        needs.some(
          (need) => isServed(need, [view]) && !isServed(need, isDeep(need) ? others.filter(({ cut }) => cut) : others),
        )
      )
        continue;
      [this.sources, this.views] = [this.sources.filter(({ id }) => id !== view.id), others];
    }
  }

  unmet(needs: Need[], least = 1): Need[] {
    return needs.filter((need) => this.views.every((view) => meritOf(view, need) < least));
  }
}
