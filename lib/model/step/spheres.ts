import { Exchange, exchangeText } from './exchange.ts';

/** Along nothing that a designer would choose. */
const ASKEW = ["DIRECTION('',(0.48,0.6,0.64))", "DIRECTION('',(0.8,0.,-0.6))"];

/**
 * The same solids, with the poles of every sphere somewhere else. Undefined if the file draws curves in its surfaces'
 * own coordinates, which would then be wrong.
 */
export function withPolesMoved(text: string): string | undefined {
  const file = new Exchange(text);
  if (file.all('PCURVE').length > 0) return undefined;
  const lines = ASKEW.map((direction, index) => `#${file.highest + 1 + index}=${direction};`);
  for (const each of file.instances.values()) {
    const center = each.type === 'SPHERICAL_SURFACE' && each.at(1)?.at(1);
    const placement = 2 * file.highest + 3 + each.id;
    if (center)
      lines.push(`#${placement}=AXIS2_PLACEMENT_3D('',#${center.id},#${file.highest + 1},#${file.highest + 2});`);
    lines.push(center ? each.renumbered((old) => (old === each.at(1)!.id ? placement : old)) : each.text);
  }
  return exchangeText(file.head, lines);
}
