import type { Transform } from '../../core/transform.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { Color } from '../../plan/settings.ts';
import { closureOf, Exchange, exchangeText, type Instance } from './exchange.ts';
import { itemsOf } from './placements.ts';
import { PLACING, Products, USAGE } from './products.ts';
import { stepString } from './strings.ts';
import { isSolid, partNamer, type StepAssembly, type StepNode, type StepPart } from './tree.ts';

/** References to a product that has been written. */
interface Written {
  definition: string;
  shape: string;
  origin: string;
}

const real = (value: number): string =>
  value
    .toExponential()
    .replace(/^(-?\d)e/, '$1.e')
    .toUpperCase();
const triple = (vector: Vec3): string => `(${vector.map(real).join(',')})`;

class Writer {
  readonly lines: string[] = [];
  private count = 0;
  private readonly written = new Map<StepNode, Written>();
  private readonly styled: string[] = [];
  /** Other programs take products with one id for one product. */
  private readonly idFor = partNamer();
  private readonly application = this.add(
    "APPLICATION_CONTEXT('core data for automotive mechanical design processes')",
  );
  private readonly mechanical = this.add(`PRODUCT_CONTEXT('',${this.application},'mechanical')`);
  private readonly design = this.add(`PRODUCT_DEFINITION_CONTEXT('part definition',${this.application},'design')`);
  private readonly units = [
    this.add('(LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT(.MILLI.,.METRE.))'),
    this.add('(NAMED_UNIT(*)PLANE_ANGLE_UNIT()SI_UNIT($,.RADIAN.))'),
    this.add('(NAMED_UNIT(*)SI_UNIT($,.STERADIAN.)SOLID_ANGLE_UNIT())'),
  ];

  constructor(root: StepNode) {
    this.add(`APPLICATION_PROTOCOL_DEFINITION('international standard','automotive_design',2000,${this.application})`);
    this.node(root);
    if (this.styled.length > 0)
      this.add(
        `MECHANICAL_DESIGN_GEOMETRIC_PRESENTATION_REPRESENTATION('',(${this.styled.join(',\n')}),${this.context()})`,
      );
  }

  private add(instance: string): string {
    this.lines.push(`#${++this.count}=${instance};`);
    return `#${this.count}`;
  }

  private context(): string {
    const accuracy = this.add(
      `UNCERTAINTY_MEASURE_WITH_UNIT(LENGTH_MEASURE(1.E-7),${this.units[0]},'distance_accuracy_value','')`,
    );
    return this.add(
      `(GEOMETRIC_REPRESENTATION_CONTEXT(3)GLOBAL_UNCERTAINTY_ASSIGNED_CONTEXT((${accuracy}))GLOBAL_UNIT_ASSIGNED_CONTEXT((${this.units.join(',')}))REPRESENTATION_CONTEXT('',''))`,
    );
  }

  private placement(
    { origin, z, x }: Pick<Transform, 'origin' | 'z' | 'x'> = { origin: [0, 0, 0], z: [0, 0, 1], x: [1, 0, 0] },
  ): string {
    const directions = [z, x].map((each) => this.add(`DIRECTION('',${triple(each)})`));
    return this.add(
      `AXIS2_PLACEMENT_3D('',${this.add(`CARTESIAN_POINT('',${triple(origin)})`)},${directions.join(',')})`,
    );
  }

  /** With a `context`, only that one occurrence of `item` takes the colour. */
  private paint(item: string, color: Color, context?: string): void {
    const style = [
      (inner: string) => `FILL_AREA_STYLE_COLOUR('',${inner})`,
      (inner: string) => `FILL_AREA_STYLE('',(${inner}))`,
      (inner: string) => `SURFACE_STYLE_FILL_AREA(${inner})`,
      (inner: string) => `SURFACE_SIDE_STYLE('',(${inner}))`,
      (inner: string) => `SURFACE_STYLE_USAGE(.BOTH.,${inner})`,
      (inner: string) =>
        context ? `PRESENTATION_STYLE_BY_CONTEXT((${inner}),${context})` : `PRESENTATION_STYLE_ASSIGNMENT((${inner}))`,
    ].reduce(
      (inner, around) => this.add(around(inner)),
      this.add(`COLOUR_RGB('',${color.map((level) => real(level / 255)).join(',')})`),
    );
    this.styled.push(this.add(`STYLED_ITEM('color',(${style}),${item})`));
  }

  private node(node: StepNode): Written {
    if (!this.written.has(node)) this.written.set(node, 'components' in node ? this.assembly(node) : this.part(node));
    return this.written.get(node)!;
  }

  private product({ name, properties }: StepNode, shape: string): string {
    const words = [properties.PartNo ?? this.idFor(name), name, properties.Description ?? ''].map(stepString);
    const product = this.add(`PRODUCT(${words.join(',')},(${this.mechanical}))`);
    this.add(`PRODUCT_RELATED_PRODUCT_CATEGORY('part',$,(${product}))`);
    const formation = this.add(`PRODUCT_DEFINITION_FORMATION('','',${product})`);
    const definition = this.add(`PRODUCT_DEFINITION('design','',${formation},${this.design})`);
    this.add(`SHAPE_DEFINITION_REPRESENTATION(${this.add(`PRODUCT_DEFINITION_SHAPE('','',${definition})`)},${shape})`);
    return definition;
  }

  /** Takes the solids, and the context that says how exact they are, from the part's own file. */
  private part(part: StepPart): Written {
    const file = new Exchange(part.text());
    const shapes = new Products(file).all
      .flatMap((product) => [...product.shapes])
      .filter((shape) => itemsOf(shape).some(isSolid));
    const [solids, context] = [shapes.flatMap(itemsOf).filter(isSolid), shapes[0]!.at(2)!];
    const offset = this.count;
    const moved = ({ id }: Instance): string => `#${id + offset}`;
    for (const each of closureOf([...solids, context])) this.lines.push(each.renumbered((old) => old + offset));
    this.count += file.highest;
    const origin = this.placement();
    const shape = this.add(
      `ADVANCED_BREP_SHAPE_REPRESENTATION(${stepString(part.name)},(${[origin, ...solids.map(moved)].join(',')}),${moved(context)})`,
    );
    if (part.color) for (const solid of solids) this.paint(moved(solid), part.color);
    return { definition: this.product(part, shape), shape, origin };
  }

  private assembly(assembly: StepAssembly): Written {
    const components = assembly.components.flatMap(({ node, transform, ...rest }) =>
      node ? { ...rest, child: this.node(node), place: this.placement(transform) } : [],
    );
    const [origin, context] = [this.placement(), this.context()];
    const items = [origin, ...components.map(({ place }) => place)].join(',\n');
    const shape = this.add(`SHAPE_REPRESENTATION(${stepString(assembly.name)},(${items}),${context})`);
    const definition = this.product(assembly, shape);
    for (const { id, color, child, place } of components) {
      const usage = this.add(`${USAGE}('${this.count}',${stepString(id)},'',${definition},${child.definition},$)`);
      const placed = this.add(`PRODUCT_DEFINITION_SHAPE('Placement','',${usage})`);
      const move = this.add(`ITEM_DEFINED_TRANSFORMATION('','',${child.origin},${place})`);
      const relationship = this.add(
        `(REPRESENTATION_RELATIONSHIP('','',${child.shape},${shape})${PLACING}(${move})SHAPE_REPRESENTATION_RELATIONSHIP())`,
      );
      this.add(`CONTEXT_DEPENDENT_SHAPE_REPRESENTATION(${relationship},${placed})`);
      if (!color) continue;
      const occurrence = this.add(`SHAPE_REPRESENTATION('',(${place}),${context})`);
      this.add(`SHAPE_DEFINITION_REPRESENTATION(${placed},${occurrence})`);
      this.paint(child.shape, color, occurrence);
    }
    return { definition, shape, origin };
  }
}

/** AP214 in millimetres, with each product written once. The parts' own texts must be in millimetres. */
export function stepTextOf(root: StepNode): string {
  const head = [
    'ISO-10303-21;',
    'HEADER;',
    "FILE_DESCRIPTION((''),'2;1');",
    `FILE_NAME(${stepString(root.name)},'${new Date().toISOString().slice(0, 19)}',(''),(''),'dsh-solidworks','dsh-solidworks','');`,
    "FILE_SCHEMA(('AUTOMOTIVE_DESIGN { 1 0 10303 214 1 1 1 1 }'));",
    'ENDSEC;',
    'DATA;',
  ];
  return exchangeText(head.join('\n'), new Writer(root).lines);
}
