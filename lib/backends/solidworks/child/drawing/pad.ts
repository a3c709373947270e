import { Failure } from '../../../../core/failure.ts';
import type { Vec2 } from '../../../../core/vector.ts';
import type { Mark } from '../../../../drawing/marks.ts';
import { gap, moved, TURN } from '../../../../plan/contour.ts';
import { CONSTANTS, MM_PER_METRE } from '../../api/index.ts';
import { required } from '../../com/client.ts';
import type { Com } from '../../com/typed.ts';
import type { Model } from '../documents.ts';

type Segment = Com<'ISketchSegment'>;

export const onSheet = ([x, y]: Vec2): { X: number; Y: number; Z: number } => ({
  X: x / MM_PER_METRE,
  Y: y / MM_PER_METRE,
  Z: 0,
});

/** SolidWorks reads `<NAME>` as a symbol and `$PRP` as a link, and has no escape. Their full-width twins are only text. */
export const plainText = (text: string): string => text.replace(/<(?=[a-z/#_])/gi, '＜').replace(/\$(?=PRP)/gi, '＄');

/** The sketch of a view, or of the sheet, drawn in with places on the paper. A view's own is at the model's size. */
export class Pad {
  private readonly drawing: Com<'IDrawingDoc'>;
  private readonly sketches: Com<'ISketchManager'>;
  private readonly matrix: number[];

  constructor(model: Model, view?: Com<'IView'>) {
    const drawing = (this.drawing = model.as('IDrawingDoc'));
    this.sketches = required(model.SketchManager, 'sketch manager');
    const isActive = view
      ? drawing.ActivateView({ ViewName: view.GetName2() })
      : drawing.ActivateSheet({ Name: required(drawing.GetCurrentSheet(), 'sheet').GetName() });
    if (view && !isActive) throw new Failure('EXPORT_FAILED', 'SolidWorks did not activate a view of the drawing.');
    // Activating the sheet that is current may leave a view active.
    if (!view) drawing.ActivateView({ ViewName: '' });
    const sketch = required(required(view ?? drawing.GetFirstView(), 'sheet').GetSketch(), 'sketch of a view');
    this.matrix = required(sketch.ModelToSketchTransform, 'sketch transform').ArrayData;
    model.ClearSelection2({ All: true });
  }

  point(at: Vec2): Com<'ISketchPoint'> {
    const [X, Y] = this.local(at);
    return required(this.sketches.CreatePoint({ X, Y, Z: 0 }), 'sketch point');
  }

  line(from: Vec2, to: Vec2): Segment {
    const [[X1, Y1], [X2, Y2]] = [this.local(from), this.local(to)];
    return required(this.sketches.CreateLine({ X1, Y1, Z1: 0, X2, Y2, Z2: 0 }), 'sketch line');
  }

  lines(points: Vec2[]): Segment[] {
    return points
      .slice(1)
      .flatMap((to, index) => (gap(points[index]!, to) > 0.01 ? this.line(points[index]!, to) : []));
  }

  circle(center: Vec2, radius: number): Segment {
    const [[XC, YC], rim] = [this.local(center), this.local(moved(center, [1, 0], radius))];
    return required(this.sketches.CreateCircleByRadius({ XC, YC, Zc: 0, Radius: gap([XC, YC], rim) }), 'sketch circle');
  }

  mark(mark: Mark): void {
    if (mark.kind === 'fill') return void this.lines([...mark.points, mark.points[0]]);
    if (mark.kind === 'text') {
      // A note hangs from its upper left corner.
      const { X: TextX, Y: TextY } = onSheet(moved(mark.at, mark.turned ? [-1, 0] : [0, 1], 1.2 * mark.height));
      const size = { TextHeight: mark.height / MM_PER_METRE, TextAngle: mark.turned ? TURN / 4 : 0 };
      return void required(
        this.drawing.CreateText2({ TextString: plainText(mark.text), TextX, TextY, TextZ: 0, ...size }),
        'note',
      );
    }
    for (const segment of this.segments(mark.curve))
      if (mark.pen === 'center') segment.Style = CONSTANTS.swLineStyles_e.swLineCENTER;
  }

  private segments(curve: Extract<Mark, { kind: 'stroke' }>['curve']): Segment[] {
    if (curve.kind !== 'arc') return this.lines(curve.kind === 'line' ? [curve.from, curve.to] : curve.points);
    if (Math.abs(curve.sweep) > TURN - 1e-6) return [this.circle(curve.center, curve.radius)];
    const [[XC, YC], [X1, Y1], [X2, Y2]] = [this.local(curve.center), this.local(curve.from), this.local(curve.to)];
    return [
      required(this.sketches.CreateArc({ XC, YC, X1, Y1, X2, Y2, Direction: Math.sign(curve.sweep) }), 'sketch arc'),
    ];
  }

  private local(at: Vec2): Vec2 {
    const [{ X, Y }, m] = [onSheet(at), this.matrix];
    return [(X * m[0]! + Y * m[3]!) * m[12]! + m[9]!, (X * m[1]! + Y * m[4]!) * m[12]! + m[10]!];
  }
}
