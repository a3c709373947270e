import type { Line } from '../../plan/contour.ts';
import { boundsAround, chordsOf, crosses, crossesBox, grown, line, overlap, type Bounds } from '../curves.ts';
import { boxOfText, type Mark } from '../marks.ts';

/** In millimetres on paper. */
const CELL = 12;

interface Taken {
  lines: { line: Line; isGuide: boolean }[];
  texts: Bounds[];
}

function cellsOf({ min, max }: Bounds): number[] {
  const cells: number[] = [];
  for (let x = Math.floor(min[0] / CELL); x <= max[0] / CELL; x++)
    for (let y = Math.floor(min[1] / CELL); y <= max[1] / CELL; y++) cells.push(x * 100_003 + y);
  return cells;
}

/** What is on the paper so far. */
export class Space {
  private readonly cells = new Map<number, Taken>();

  /** `isGuide` marks the lines of dimensions and leaders, which others should not cross either. */
  add(marks: readonly Mark[], isGuide = false): void {
    for (const mark of marks) {
      if (mark.kind === 'text') this.reserve(boxOfText(mark));
      const lines =
        mark.kind === 'stroke'
          ? chordsOf(mark.curve)
          : mark.kind === 'fill'
            ? mark.points.map((at, index) => line(at, mark.points.at(index - 1)!))
            : [];
      for (const each of lines)
        for (const cell of this.around(boundsAround([each.from, each.to]))) cell.lines.push({ line: each, isGuide });
    }
  }

  reserve(box: Bounds): void {
    for (const cell of this.around(box)) cell.texts.push(box);
  }

  isFree(box: Bounds, margin: number): boolean {
    const wide = grown(box, margin);
    return this.around(wide).every(
      ({ lines, texts }) =>
        !texts.some((text) => overlap(text, wide)) && !lines.some((each) => crossesBox(each.line, wide)),
    );
  }

  /** What a new line would run over. */
  crossedBy(path: Line): { texts: number; guides: number; lines: number } {
    const cells = this.around(boundsAround([path.from, path.to]));
    const texts = new Set(cells.flatMap((cell) => cell.texts.filter((text) => crossesBox(path, grown(text, 0.4)))));
    const crossed = new Map(
      cells.flatMap((cell) =>
        cell.lines.flatMap((each) => (crosses(path, each.line) ? [[each.line, each.isGuide] as const] : [])),
      ),
    );
    const guides = [...crossed.values()].filter(Boolean).length;
    return { texts: texts.size, guides, lines: crossed.size - guides };
  }

  private around(box: Bounds): Taken[] {
    return cellsOf(box).map((key) => this.cells.get(key) ?? this.cells.set(key, { lines: [], texts: [] }).get(key)!);
  }
}
