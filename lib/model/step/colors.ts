import type { Color } from '../../plan/settings.ts';
import { closureOf, indexed, type Exchange, type Instance } from './exchange.ts';

const NAMED: Record<string, Color> = {
  black: [0, 0, 0],
  red: [255, 0, 0],
  green: [0, 255, 0],
  blue: [0, 0, 255],
  yellow: [255, 255, 0],
  magenta: [255, 0, 255],
  cyan: [0, 255, 255],
  white: [255, 255, 255],
};

const IN_CONTEXT = 'CONTEXT_DEPENDENT_OVER_RIDING_STYLED_ITEM';

/** That of its surfaces; curves have styles of their own. */
function colorOfStyled(styled: Instance): Color | undefined {
  const surfaces = styled
    .list(1)
    .flatMap((assignment) => assignment.list(0).filter(({ type }) => type === 'SURFACE_STYLE_USAGE'));
  for (const each of closureOf(surfaces, (style) => (style.type === 'CURVE_STYLE' ? [] : style.references()))) {
    if (each.type === 'DRAUGHTING_PRE_DEFINED_COLOUR' && Object.hasOwn(NAMED, each.word(0))) return NAMED[each.word(0)];
    if (each.type !== 'COLOUR_RGB') continue;
    const level = (index: number): number =>
      Math.round(255 * Math.min(1, Math.max(0, Number(each.fields()[index]) || 0)));
    return [level(1), level(2), level(3)];
  }
  return undefined;
}

/** The one occurrence that a style is for. One that reaches down through several levels is for none of them. */
function contextsOf(styled: Instance): Instance[] {
  if (styled.type === IN_CONTEXT) return styled.list(4);
  return styled.list(1).flatMap((each) => (each.type === 'PRESENTATION_STYLE_BY_CONTEXT' ? each.list(1) : []));
}

/** The colours that a STEP file gives to shapes and to occurrences. */
export class Colors {
  private readonly colors = new Map<Instance, Color>();

  constructor(file: Exchange) {
    for (const styled of file.all('STYLED_ITEM', 'OVER_RIDING_STYLED_ITEM', IN_CONTEXT)) {
      const [color, contexts] = [colorOfStyled(styled), contextsOf(styled)];
      const subject = contexts[0] ?? styled.at(2);
      if (color && subject && contexts.length < 2) this.colors.set(subject, color);
    }
  }

  first(subjects: Iterable<Instance>): Color | undefined {
    return [...subjects].map((each) => this.colors.get(each)).find(Boolean);
  }

  /** A part has one colour here: the one that most of its faces show. */
  ofSolids(solids: readonly Instance[], shapes: Iterable<Instance>): Color | null {
    if (this.colors.size === 0) return null;
    const overall = this.first(shapes);
    const shown = solids.flatMap((solid) => {
      const shell = solid.at(1);
      return (shell?.list(1) ?? []).map((face) => this.first([face, shell!, solid]) ?? overall);
    });
    const [commonest] = [...indexed(shown, String).values()].sort((a, b) => b.length - a.length);
    return commonest?.[0] ?? null;
  }
}
