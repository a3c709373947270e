import { sha256 } from '../../core/digest.ts';
import { once } from '../../core/once.ts';
import { IDENTITY, type Transform } from '../../core/transform.ts';
import { grouped, LIMITS } from '../../plan/limits.ts';
import type { Color } from '../../plan/settings.ts';
import { unreadable } from '../importing/unreadable.ts';
import { Colors } from './colors.ts';
import { closureOf, Exchange, exchangeText, withStrings, type Instance } from './exchange.ts';
import { Products, type Product } from './products.ts';

interface Named {
  name: string;
  properties: Record<string, string>;
}

export interface StepPart extends Named {
  /** Its name, with a number if another part has that too. An `import` asks for it by this. */
  key: string;
  color: Color | null;
  /** It has only shells, which may yet close into a solid. */
  isSurface?: boolean;
  /** A STEP file of this part alone, in its own frame. */
  text(): string;
}

export interface StepAssembly extends Named {
  /** A component with no solid has no `node`. */
  components: { id: string; node: StepNode | null; transform: Transform; color?: Color }[];
}

export type StepNode = StepPart | StepAssembly;

export const isSolid = ({ types }: Instance): boolean =>
  types.some((type) => /^(MANIFOLD_SOLID_BREP|BREP_WITH_VOIDS|FACETED_BREP)$/.test(type));

/** What writers put where they have nothing to say. */
const FILLER = /^(|none|unknown|not specified|next assembly relationship|(NAUO)?\d+|=>.*)$/i;

/** Hands out names, with a number after those that are taken. */
function namer(numbered: (name: string, count: number) => string): (name: string, always?: boolean) => string {
  const [taken, counts] = [new Set<string>(), new Map<string, number>()];
  return (name, always = false) => {
    let [free, count] = [name, counts.get(name) ?? (always ? 0 : 1)];
    while ((always && free === name) || taken.has(free)) free = numbered(name, ++count);
    counts.set(name, count);
    taken.add(free);
    return free;
  };
}

export const partNamer = (): ((name: string) => string) => namer((name, count) => `${name} (${count})`);

function propertiesOf({ name, number, description }: Product): Record<string, string> {
  const says = (text: string): boolean =>
    text !== name && !text.startsWith(`${name} (`) && !/^(|none|unknown|not specified)$/i.test(text);
  return { ...(says(number) && { PartNo: number }), ...(says(description) && { Description: description }) };
}

/** A STEP file as a tree of named and coloured products, read from its text alone. */
export class StepTree {
  /** Null if no product has a solid. */
  readonly root: StepNode | null;
  readonly parts: StepPart[] = [];
  /** The names of components that have no solid. */
  readonly empty = new Set<string>();
  private readonly file: Exchange;
  private readonly products: Products;
  private readonly colors: Colors;
  private readonly nodes = new Map<Product, StepNode | null>();
  private readonly sizes = new Map<StepNode | null, number>();
  private readonly namesakes = new Map<string, { part: StepPart; identity(): string }[]>();
  private readonly keyFor = partNamer();
  private readonly fileName: string;

  constructor(text: string, fileName: string) {
    this.fileName = fileName;
    this.file = new Exchange(text);
    this.products = new Products(this.file);
    const { dangling } = this.products;
    if (dangling) throw unreadable(`${fileName} is damaged: #${dangling.id} places a component that is not in it.`);
    this.colors = new Colors(this.file);
    const roots = this.products.roots.flatMap((product) => this.node(product, []) ?? []);
    // A ring of products that no root leads to is found only by starting inside it.
    for (const product of this.products.all) this.node(product, []);
    const components = roots.map((node) => ({ name: node.name, given: '', node, transform: IDENTITY }));
    this.root = roots.length > 1 ? this.assembly({ name: this.name, properties: {} }, components) : (roots[0] ?? null);
  }

  /** The file's, for what has no name of its own. */
  get name(): string {
    return this.fileName.replace(/\.\w+$/, '');
  }

  get isAssembly(): boolean {
    return (this.sizes.get(this.root) ?? 0) > 1 && this.parts.some(({ isSurface }) => !isSurface);
  }

  private node(product: Product, above: Product[]): StepNode | null {
    if (this.nodes.has(product)) return this.nodes.get(product)!;
    if (above.includes(product)) throw unreadable(`${this.fileName} is damaged: "${product.name}" contains itself.`);
    if (above.length > LIMITS.assemblyDepth)
      throw unreadable(
        `${this.fileName} nests assemblies over ${LIMITS.assemblyDepth} deep.`,
        'Export a sub-assembly.',
      );
    const named = { name: product.name || 'unnamed', properties: propertiesOf(product) };
    const own = this.part(product, named);
    const components = product.usages.map(({ product: child, name: given, transform, marks }) => {
      const node = this.node(child, [...above, product]);
      if (!node) this.empty.add(child.name);
      if (node && !transform) {
        throw unreadable(
          `${this.fileName} places "${child.name}" in "${product.name}" scaled or mirrored, or its place is damaged or missing.`,
          'Export it again with mirrored components as parts of their own, or `import` it whole in the plan of a part.',
        );
      }
      const color = this.colors.first([...marks, ...(child.usages.length > 0 ? child.shapes : [])]);
      return { name: child.name || 'unnamed', given, node, transform: transform ?? IDENTITY, color };
    });
    const hasAny = components.some(({ node }) => node);
    const body = own ? [{ name: own.name, given: '', node: own, transform: IDENTITY }] : [];
    const node = hasAny ? this.assembly(named, [...body, ...components]) : own;
    this.nodes.set(product, node);
    return node;
  }

  private assembly(
    named: Named,
    used: (Omit<StepAssembly['components'][number], 'id'> & { name: string; given: string })[],
  ): StepNode {
    const idFor = namer((name, count) => `${name}-${count}`);
    const components = used.map(({ name, given, ...rest }) => {
      const isFiller = FILLER.test(given);
      // A slash joins ids into paths.
      return { id: idFor((isFiller ? name : given).replaceAll('/', '_'), isFiller), ...rest };
    });
    const size = components.reduce((sum, { node }) => sum + (this.sizes.get(node) ?? 0), 0);
    if (size > LIMITS.instances)
      throw unreadable(`${this.fileName} places over ${grouped(LIMITS.instances)} parts.`, 'Export a sub-assembly.');
    const node = { ...named, components };
    this.sizes.set(node, size);
    return node;
  }

  /** A product that the file repeats word for word, as files that were linked twice do, is one part. */
  private part(product: Product, named: Named): StepNode | null {
    const solids = this.products
      .contentOf(product)
      .filter((item) => isSolid(item) || item.type === 'SHELL_BASED_SURFACE_MODEL');
    if (solids.length === 0) return null;
    const color = this.colors.ofSolids(solids, product.shapes);
    const identity = once(() => sha256(JSON.stringify([named, color, this.linesOf([...product.shapes])])));
    const namesakes = this.namesakes.get(named.name) ?? [];
    const same = namesakes.find((other) => other.identity() === identity());
    if (same) return same.part;
    const starts = [...product.ties, ...product.joins];
    const protocol = this.file.all('APPLICATION_PROTOCOL_DEFINITION').slice(0, 1);
    const text = (): string =>
      exchangeText(withStrings(this.file.head, plainly), this.linesOf([...starts, ...protocol]));
    const part = { ...named, key: this.keyFor(named.name), color, text, isSurface: !solids.some(isSolid) };
    this.namesakes.set(named.name, [...namesakes, { part, identity }]);
    this.sizes.set(part, 1);
    this.parts.push(part);
    return part;
  }

  /** These instances and what they need, numbered from 1. A component's mapped item gives way to its placement. */
  private linesOf(starts: Instance[]): string[] {
    const { placers } = this.products;
    const kept = (each: Instance): Instance => (placers.has(each) ? (each.at(2) ?? each) : each);
    const needed = closureOf(starts, (each) => each.references().map(kept));
    const numbers = new Map(needed.map((each, index) => [each, index + 1]));
    const numberOf = (old: number): number => numbers.get(kept(this.file.instances.get(old)!)) ?? needed.length + 1;
    return needed.map((each) => each.renumbered(numberOf));
  }
}

const plainly = (literal: string): string => (/^'[ -&(-~]*'$/.test(literal) ? literal : "''");
