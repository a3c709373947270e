import { billOf, billedDefinitions } from '../../../../assembly/bill.ts';
import { solidLeavesOf, type Structure } from '../../../../assembly/structure.ts';
import { Failure } from '../../../../core/failure.ts';
import { once } from '../../../../core/once.ts';
import type { Subject } from '../../../../documents/drawing-api.ts';
import { shapeOf } from '../../../../drawing/hash.ts';
import type { DrawnModel } from '../../../../drawing/model.ts';
import { tidied } from '../../../../drawing/tidy.ts';
import type { CalloutMemo } from '../../../../model/callout.ts';
import { gaugeIn } from '../../../../model/sheet/gauge.ts';
import type { Step } from '../../../../plan/plan.ts';
import { boxOf, partsWith, placedSolids } from '../assembly/placed.ts';
import type { WithPart } from '../index.ts';
import { flatPatternOf } from '../sheet/flat.ts';
import { projectorOf } from './project.ts';

type Built = Parameters<Parameters<WithPart>[1]>[0];

/** A plan that only SolidWorks can build says nothing here. */
function attempted(steps: Step[], withPart: WithPart): Built | undefined {
  try {
    return withPart(steps, (found) => found);
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** The plan stands in for the solid only if it gives the same faces. Otherwise it lends just its threads and fits. */
function chosen({ structure, planned }: Subject, withPart: WithPart): { structure: Structure; told?: Built } {
  const top = structure.definitions[structure.root]!;
  const told = planned && attempted(planned, withPart);
  if (!told || top.kind !== 'part') return { structure };
  const isSame = shapeOf(told.part) === withPart(top.steps, ({ part }) => shapeOf(part));
  return { structure: isSame ? { root: 0, definitions: [{ ...top, steps: planned }] } : structure, told };
}

export function drawnModelOf(subject: Subject, withPart: WithPart): DrawnModel {
  const [{ structure, told }, { sheet }] = [chosen(subject, withPart), subject];
  const [parts, leaves, top] = [partsWith(withPart), solidLeavesOf(structure), structure.definitions[structure.root]!];
  const box = boxOf(structure, parts);
  if (!box) throw new Failure('INVALID_ARGUMENTS', 'There is no solid to draw.', { next: 'Build something first.' });
  const built = top.kind === 'part' ? withPart(top.steps, (found) => found) : undefined;
  const project = projectorOf(leaves.map((leaf) => placedSolids(parts(leaf), leaf.transform)));
  const [projections, billed] = [new Map<string, ReturnType<typeof project>>(), billedDefinitions(structure)];
  return {
    name: top.name,
    isAssembly: !built,
    parts: leaves.map((leaf) => ({
      path: built ? undefined : leaf.path,
      item: billed.indexOf(leaf.definition),
      topology: parts(leaf),
      transform: leaf.transform,
    })),
    box,
    bill: billOf(structure, false),
    properties: top.properties,
    callouts: [...((told ?? built)?.memos ?? [])].flatMap(([feature, memo]) =>
      Object.hasOwn(Object(memo), 'annotates') ? { ...(memo as CalloutMemo), feature } : [],
    ),
    isSheetMetal: built !== undefined && (sheet ?? gaugeIn(built.memos)) !== undefined,
    project(camera, request) {
      const key = JSON.stringify([camera, request.cut, request.hidden, request.byPart ?? false]);
      if (!projections.has(key)) projections.set(key, tidied(project(camera, request)));
      return projections.get(key)!;
    },
    flat: once(() => {
      if (built) return flatPatternOf(built, sheet);
      throw new Failure('CAPABILITY_BLOCKED', 'An assembly has no flat pattern.', {
        next: "Draw the sheet's own part.",
      });
    }),
  };
}
