import type { Vec2 } from '../../core/vector.ts';
import { moved } from '../../plan/contour.ts';
import { grown, rectangle, type Bounds } from '../curves.ts';
import { textOf, type Wording } from '../dimensions/measured.ts';
import { boxOfText, stroke, type Figure, type Gauging, type Mark, type Text } from '../marks.ts';
import type { View } from '../views/view.ts';
import { Space } from './space.ts';

/** One view on paper, about the model's own origin, while its annotations are being placed. */
export class Board {
  readonly view: View;
  /** Millimetres of paper for one of the model. */
  readonly factor: number;
  readonly bounds: Bounds;
  /** ASME has all text level; ISO has it along its line. */
  readonly isLevel: boolean;
  readonly space = new Space();
  readonly figures: Figure[] = [];

  constructor(view: View, factor: number, isLevel: boolean) {
    this.view = view;
    this.factor = factor;
    this.isLevel = isLevel;
    this.bounds = { min: this.paper(view.bounds.min), max: this.paper(view.bounds.max) };
  }

  readonly paper = (at: Vec2): Vec2 => moved([0, 0], at, this.factor);

  put(figure: Omit<Figure, 'view'>): void {
    this.figures.push({ ...figure, view: this.view.id });
    this.space.add(figure.marks, figure.role !== 'view' && figure.role !== 'guide');
  }

  putDimension(wording: Wording, marks: Mark[], text: Text, { type, points }: Pick<Gauging, 'type' | 'points'>): void {
    const frame = wording.isBasic ? [stroke('thin', rectangle(grown(boxOfText(text), 0.6)))] : [];
    const { value, prefix, suffix, isBasic } = wording;
    this.put({
      role: 'dimension',
      name: textOf(wording),
      marks: [...marks, ...frame, text],
      value,
      gauging: { type, points, prefix, suffix, isBasic },
    });
  }
}
