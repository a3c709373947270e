import { Colors, DxfWriter, point2d, point3d, Units, type DxfBlock, type vec3_t } from '@tarikjabiri/dxf';
import { degrees, type Vec2 } from '../../core/vector.ts';
import { bearing, moved, TURN } from '../../plan/contour.ts';
import { MILLIMETRES_PER } from '../../plan/plan.ts';
import { readDrawing, type DxfRecord } from '../../sketch/dxf/records.ts';
import { middleOf } from '../curves.ts';
import { boundsOfMarks, PENS, textsOf, type Figure, type Mark, type Pen } from '../marks.ts';
import type { SheetFormat } from './format.ts';

const COLORS: Record<Pen, number> = {
  visible: Colors.White,
  tangent: 8,
  hidden: Colors.Magenta,
  center: Colors.Red,
  hatch: Colors.Green,
  thin: Colors.White,
  frame: Colors.White,
};
const STYLE = 'SHEET';

/** "%%" starts a code, and "^" a control character. An escape stands for one character in every version of the format. */
const plain = (text: string): string =>
  text.replace(/%(?=%)|[\^\\]/g, (mark) => `\\U+${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`);

class Writer {
  readonly dxf = new DxfWriter();
  private readonly unit: number;
  private dimensions = 0;

  constructor(units: 'mm' | 'in') {
    const { dxf } = this;
    this.unit = MILLIMETRES_PER[units];
    dxf.setUnits(units === 'in' ? Units.Inches : Units.Millimeters);
    dxf.setVariable('$MEASUREMENT', { 70: units === 'in' ? 0 : 1 });
    dxf.tables.addStyle(STYLE).fontFileName = 'DejaVuSans.ttf';
    for (const [pen, { dashes }] of Object.entries(PENS)) {
      const name = pen.toUpperCase();
      if (dashes.length > 0)
        dxf.addLType(
          name,
          pen,
          dashes.map((length, index) => (index % 2 === 0 ? length : -length) / this.unit),
        );
      dxf.addLayer(name, COLORS[pen as Pen], dashes.length > 0 ? name : 'Continuous');
    }
    for (const name of ['TEXT', 'DIMENSIONS']) dxf.addLayer(name, Colors.White, 'Continuous');
  }

  /** A dimension is an entity, with its picture in a block, so that it shows without being worked out again. */
  figure({ marks, gauging, value, name }: Figure): void {
    const { dxf } = this;
    if (!gauging) return marks.forEach((mark) => this.mark(dxf.modelSpace, mark));
    const block = dxf.document.blocks.addBlock(`*D${++this.dimensions}`, dxf.document.objects, false);
    block.flags = 1;
    for (const mark of marks) this.mark(block, mark, 'DIMENSIONS');
    const { type, points } = gauging;
    const [a, b, c] = points.map(this.at) as [vec3_t, vec3_t, vec3_t];
    const middlePoint = this.at(middleOf(boundsOfMarks(textsOf(marks))));
    const text = plain(name).replace(/[{}<]/g, (mark) => `\\U+00${mark.charCodeAt(0).toString(16).toUpperCase()}`);
    const options = {
      blockName: block.name,
      layerName: 'DIMENSIONS',
      middlePoint,
      text,
      ActualMeasurement: type === 'angle' ? (value! * TURN) / 360 : value! / this.unit,
    };
    const tip = marks.find((mark) => mark.kind === 'fill')?.points[0];
    if (type === 'diameter')
      dxf.addDiameterDim(b, this.at(moved(moved([0, 0], points[0]!, 2), points[1]!, -1)), options);
    else if (type === 'radius') dxf.addRadialDim(b, a, options);
    else if (type === 'angle')
      dxf.modelSpace.addAngularPointsDim(a, b, c, { ...options, definitionPoint: middlePoint });
    else
      dxf.addLinearDim(a, b, {
        ...options,
        angle: type === 'vertical' || type === 'ordinate y' ? 90 : 0,
        definitionPoint: tip ? this.at(tip) : middlePoint,
      });
  }

  private readonly at = ([x, y]: Vec2): vec3_t =>
    point3d(Number((x / this.unit).toFixed(6)), Number((y / this.unit).toFixed(6)));

  private mark(block: DxfBlock, mark: Mark, layer?: string): void {
    if (mark.kind === 'text') {
      const options = { layerName: layer ?? 'TEXT', rotation: mark.turned ? 90 : 0 };
      block.addText(this.at(mark.at), mark.height / this.unit, plain(mark.text), options).textStyle = STYLE;
    } else if (mark.kind === 'fill') {
      const [tip, left, right] = mark.points;
      const half = Math.hypot(left[0] - right[0], left[1] - right[1]) / this.unit;
      const [from, to] = [tip, middleOf({ min: left, max: right })].map(this.at) as [vec3_t, vec3_t];
      block.addLWPolyline(
        [{ point: point2d(from.x, from.y), startingWidth: 1e-6, endWidth: half }, { point: point2d(to.x, to.y) }],
        { layerName: layer ?? 'TEXT' },
      );
    } else {
      const [{ curve }, options] = [mark, { layerName: layer ?? mark.pen.toUpperCase() }];
      if (curve.kind === 'line') block.addLine(this.at(curve.from), this.at(curve.to), options);
      else if (curve.kind === 'polyline')
        block.addLWPolyline(
          curve.points.map(this.at).map(({ x, y }) => ({ point: point2d(x, y) })),
          options,
        );
      else if (Math.abs(curve.sweep) > TURN - 1e-6)
        block.addCircle(this.at(curve.center), curve.radius / this.unit, options);
      else {
        const start = degrees(bearing(curve.center, curve.sweep > 0 ? curve.from : curve.to));
        block.addArc(
          this.at(curve.center),
          curve.radius / this.unit,
          start,
          start + degrees(Math.abs(curve.sweep)),
          options,
        );
      }
    }
  }
}

function startOf(record: DxfRecord): Vec2 {
  const turn = (record.number(50, 0) * TURN) / 360;
  return moved(
    record.point(10),
    [Math.cos(turn), Math.sin(turn)],
    record.type === 'ARC' || record.type === 'CIRCLE' ? record.number(40) : 0,
  );
}

/** The sheet at its size on paper, in the drawing's units, with a layer for each kind of line. */
export const DXF: SheetFormat = {
  async encode({ units, figures }) {
    const writer = new Writer(units);
    for (const each of figures) writer.figure(each);
    return Buffer.from(`${writer.dxf.stringify()}\n`);
  },
  decode(bytes) {
    const { unit, entities, blocks } = readDrawing(bytes);
    const all = entities.flatMap((each) =>
      each.type === 'DIMENSION' ? (blocks.get(each.text(2).toUpperCase())?.children ?? []) : each,
    );
    const isArrow = (each: DxfRecord): boolean =>
      each.type === 'LWPOLYLINE' && each.numbers(41).some((width) => width > 0);
    return {
      strokes: all
        .filter((each) => each.type !== 'TEXT' && !isArrow(each))
        .map((each) => moved([0, 0], startOf(each), unit === Units.Inches ? MILLIMETRES_PER.in : 1)),
      texts: all.filter(({ type }) => type === 'TEXT').map((each) => each.text(1)),
    };
  },
};
