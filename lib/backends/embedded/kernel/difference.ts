import { TOLERANCE } from '../../../model/carrier.ts';
import { Body, totalVolume } from './body.ts';
import { boxesMeet } from './measure.ts';
import { oc, unlessRefused } from './occt.ts';
import { solidsOf, toList } from './shapes.ts';

export interface Differences {
  added: Body[];
  removed: Body[];
}

/** In millimetres: how far apart faces may be and still coincide. A looser one is tried when the volumes do not add up. */
export const FUZZES = [1e-5, 2e-4, TOLERANCE];

/** One body at a time, since the bodies of one part may overlap. */
function without(body: Body, tools: readonly Body[], fuzz: number): Body[] | undefined {
  const near = tools.filter((tool) => boxesMeet(tool.looseBox(), body.looseBox()));
  if (near.length === 0) return [body];
  const builder = new oc.BRepAlgoAPI_Cut();
  try {
    builder.SetArguments(toList([body.solid]));
    builder.SetTools(toList(near.map(({ solid }) => solid)));
    builder.SetNonDestructive(true);
    builder.SetFuzzyValue(fuzz);
    builder.Build();
    return builder.HasErrors() ? undefined : solidsOf(builder.Shape()).map((solid) => new Body(solid, () => []));
  } finally {
    builder.Clear();
  }
}

function onlyIn(bodies: readonly Body[], others: readonly Body[], fuzz: number): Body[] | undefined {
  const left = bodies.map((body) => unlessRefused(() => without(body, others, fuzz)));
  return left.every((pieces) => pieces !== undefined) ? left.flat() : undefined;
}

/** A skin thinner than half the tolerance is what two programs' rounding leaves. */
export const hasBody = (piece: Body): boolean => (2 * piece.mass().volume) / piece.area() > TOLERANCE / 2;

/** What only the second part has, and what only the first; nothing unless the two account for the change in volume. */
export function differences(first: readonly Body[], second: readonly Body[]): Differences | undefined {
  const change = totalVolume(second) - totalVolume(first);
  const area = first.reduce((sum, body) => sum + body.area(), 0);
  for (const fuzz of FUZZES) {
    const [added, removed] = [onlyIn(second, first, fuzz), onlyIn(first, second, fuzz)];
    if (!added || !removed) continue;
    const slack = fuzz * area + 1e-6 * (totalVolume(first) + totalVolume(second));
    const sound = [...added, ...removed].every((piece) => piece.mass().volume > -slack);
    if (sound && Math.abs(totalVolume(added) - totalVolume(removed) - change) <= slack)
      return { added: added.filter(hasBody), removed: removed.filter(hasBody) };
  }
  return undefined;
}
