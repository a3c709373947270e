import { IDENTITY, inverse, type Transform } from '../../core/transform.ts';
import { closureOf, indexed, type Exchange, type Instance } from './exchange.ts';
import { between, itemsOf, transformOf, unitOf } from './placements.ts';

export interface Product {
  definition: Instance;
  name: string;
  number: string;
  description: string;
  /** The SHAPE_DEFINITION_REPRESENTATIONs that give it a shape. */
  ties: Instance[];
  /** Its representations, and the relationships that join them. */
  shapes: Set<Instance>;
  joins: Instance[];
  usages: Usage[];
}

export interface Usage {
  product: Product;
  name: string;
  /** Undefined if it is not rigid, or is missing where the others have one. */
  transform: Transform | undefined;
  /** The instances by which a style may name this one occurrence. */
  marks: Instance[];
}

export const USAGE = 'NEXT_ASSEMBLY_USAGE_OCCURRENCE';
export const PLACING = 'REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION';

const endsOf = (relationship: Instance): Instance[] =>
  [2, 3].flatMap((index) => relationship.at(index, 'REPRESENTATION_RELATIONSHIP') ?? []);
const mappedBy = (item: Instance): Instance | undefined =>
  item.type === 'MAPPED_ITEM' ? item.at(1)?.at(1) : undefined;

/** The products of a STEP file, and where each uses which. */
export class Products {
  readonly all: Product[];
  /** The mapped items that place a component, and so are no part of their assembly's own shape. */
  readonly placers = new Set<Instance>();
  /** A usage whose assembly or component is not in the file. */
  readonly dangling: Instance | undefined;
  private readonly file: Exchange;
  /** By the definition or usage that they describe. */
  private readonly ties: Map<Instance, Instance[]>;
  private readonly placings: Map<Instance, Instance[]>;
  private readonly items = new Map<Instance, Set<Instance>>();

  constructor(file: Exchange) {
    this.file = file;
    const ties = file.all('SHAPE_DEFINITION_REPRESENTATION').filter((tie) => tie.at(1));
    this.ties = indexed(ties, (tie) => tie.at(0)?.at(2));
    this.placings = indexed(file.all('CONTEXT_DEPENDENT_SHAPE_REPRESENTATION'), (each) => each.at(1)?.at(2));
    this.all = this.products();
    const byDefinition = new Map(this.all.map((product) => [product.definition, product]));
    const owners = indexed(this.all, ({ shapes }) => [...shapes]);
    const usages = indexed(file.all(USAGE), (usage) => usage.at(3, 'PRODUCT_DEFINITION_RELATIONSHIP'));
    const isWhole = (usage: Instance): boolean =>
      [3, 4].every((end) => usage.at(end, 'PRODUCT_DEFINITION_RELATIONSHIP'));
    this.dangling = file.all(USAGE).find((usage) => !isWhole(usage));
    for (const parent of this.all) {
      const items = [...parent.shapes].flatMap(itemsOf);
      const mapped = indexed(items, (item) => owners.get(mappedBy(item)!)?.find((owner) => owner !== parent));
      for (const usage of usages.get(parent.definition) ?? []) {
        const child = byDefinition.get(usage.at(4, 'PRODUCT_DEFINITION_RELATIONSHIP')!);
        if (child) parent.usages.push(this.usage(usage, parent, child, mapped.get(child) ?? []));
      }
      for (const [product, unclaimed] of mapped) {
        for (const item of unclaimed.filter((each) => !this.placers.has(each))) {
          this.placers.add(item);
          parent.usages.push({ product, name: item.word(0), transform: this.mapping(item, parent), marks: [item] });
        }
      }
    }
  }

  get roots(): Product[] {
    const used = new Set(this.all.flatMap(({ usages }) => usages.map(({ product }) => product)));
    return this.all.filter((product) => !used.has(product));
  }

  /** What its own shape consists of, without its components. */
  contentOf({ shapes }: Product): Instance[] {
    const inner = (shape: Instance): Instance[] => itemsOf(shape).filter((item) => !this.placers.has(item));
    return closureOf([...shapes], (shape) => inner(shape).flatMap((item) => mappedBy(item) ?? [])).flatMap(inner);
  }

  private products(): Product[] {
    const { file } = this;
    const definitions = file.all('PRODUCT_DEFINITION', 'PRODUCT_DEFINITION_WITH_ASSOCIATED_DOCUMENTS');
    const shapesOf = (definition: Instance): Instance[] => (this.ties.get(definition) ?? []).map((tie) => tie.at(1)!);
    const owned = new Set(definitions.flatMap(shapesOf));
    const placing = new Set([...this.placings.values()].flat().map((each) => each.at(0)));
    const joins = indexed(
      file.all('SHAPE_REPRESENTATION_RELATIONSHIP').filter((each) => !placing.has(each)),
      endsOf,
    );
    return definitions.map((definition) => {
      const beyond = (shape: Instance): Instance[] =>
        (joins.get(shape) ?? []).flatMap(endsOf).filter((end) => !owned.has(end));
      const shapes = new Set(closureOf(shapesOf(definition), beyond));
      const touching = new Set([...shapes].flatMap((shape) => joins.get(shape) ?? []));
      const product = definition.at(2, 'PRODUCT_DEFINITION')?.at(2);
      const [number = '', name = '', description = ''] = product ? [0, 1, 2].map((index) => product.word(index)) : [];
      return {
        definition,
        name: name || number,
        number,
        description,
        ties: this.ties.get(definition) ?? [],
        shapes,
        joins: [...touching].filter((join) => endsOf(join).every((end) => shapes.has(end))),
        usages: [],
      };
    });
  }

  private usage(usage: Instance, parent: Product, product: Product, mapped: Instance[]): Usage {
    const own = (this.ties.get(usage) ?? []).map((tie) => tie.at(1)!);
    const placing = this.placings.get(usage)?.[0];
    const relationship = placing?.at(0);
    const item = own.flatMap(itemsOf).find(mappedBy) ?? mapped.find((each) => !this.placers.has(each));
    if (item) this.placers.add(item);
    const transform = relationship
      ? this.relating(relationship, parent, product)
      : item
        ? this.mapping(item, parent)
        : this.placings.size === 0
          ? IDENTITY
          : undefined;
    const marks = [usage, placing, relationship, item, ...own].flatMap((each) => each ?? []);
    return { product, name: usage.word(5) || usage.word(1), transform, marks };
  }

  private holder(item: Instance | undefined, shapes: Iterable<Instance>): Instance | undefined {
    for (const shape of shapes) {
      if (!this.items.has(shape)) this.items.set(shape, new Set(itemsOf(shape)));
      if (this.items.get(shape)!.has(item!)) return shape;
    }
    return undefined;
  }

  private mapping(item: Instance, { shapes }: Product): Transform | undefined {
    const around = this.holder(item, shapes) ?? [...shapes][0];
    return between(transformOf(item.at(1)?.at(0), unitOf(mappedBy(item))), transformOf(item.at(2), unitOf(around)));
  }

  /** The component should come first, in the relationship and in its transformation. Writers turn either round. */
  private relating(relationship: Instance, parent: Product, child: Product): Transform | undefined {
    const [first, second] = endsOf(relationship);
    const operator = relationship.at(relationship.type ? 4 : 0, PLACING);
    if (!operator) return relationship.types.includes(PLACING) ? undefined : IDENTITY;
    const isTurned = parent.shapes.has(first!) || child.shapes.has(second!);
    const [inner, outer] = isTurned ? [second, first] : [first, second];
    if (operator.type !== 'ITEM_DEFINED_TRANSFORMATION') {
      const transform = transformOf(operator, unitOf(second));
      return isTurned ? transform && inverse(transform) : transform;
    }
    const [a, b] = isTurned ? [operator.at(3), operator.at(2)] : [operator.at(2), operator.at(3)];
    const isIn = (item: Instance | undefined, { shapes }: Product): boolean => this.holder(item, shapes) !== undefined;
    const isSwapped = isIn(a, parent) && !isIn(b, parent) && !(isIn(a, child) && !isIn(b, child));
    const [from, to] = isSwapped ? [b, a] : [a, b];
    return between(transformOf(from, unitOf(inner)), transformOf(to, unitOf(outer)));
  }
}
