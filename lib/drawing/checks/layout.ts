import { Space } from '../annotate/space.ts';
import { grown, isInside, overlap } from '../curves.ts';
import { unsettable } from '../fonts.ts';
import { boundsOfMarks, boxOfText, textsOf, type Figure } from '../marks.ts';
import type { Sheet } from '../sheet/compose.ts';
import { frameOf } from '../sheet/paper.ts';

const labelOf = ({ role, name, view }: Figure): string =>
  role === 'view'
    ? `view "${name}"`
    : role === 'dimension' || role === 'annotation' || role === 'caption'
      ? `"${name}" in view "${view}"`
      : name;

/** Looks at the finished sheet, whoever placed what is on it. */
export function layoutProblems({ figures, paper, placed, size }: Sheet): string[] {
  const [frame, problems, space] = [frameOf(paper), [] as string[], new Space()];
  const drawn = figures.filter(({ name, marks }) => name !== 'the frame' && marks.length > 0);
  const outside = drawn.filter(({ marks }) => !isInside(boundsOfMarks(marks), frame));
  if (outside.length > 0)
    return [`${labelOf(outside[0]!)} does not fit inside the frame of ${size}. Use a larger sheet or a smaller scale.`];

  const areas = [
    ...placed.map(({ view, box }) => ({
      name: `view "${view.id}"`,
      box,
    })),
    ...drawn
      .filter(({ role }) => role === 'frame')
      .map(({ name, marks }) => ({ name, box: grown(boundsOfMarks(marks), -0.1) })),
  ];
  areas.forEach((one, index) => {
    const other = areas.slice(index + 1).find(({ box }) => overlap(box, one.box));
    if (other) problems.push(`${one.name} overlaps ${other.name}.`);
  });

  for (const { marks } of drawn) space.add(marks.filter(({ kind }) => kind !== 'text'));
  for (const figure of drawn) {
    for (const text of textsOf(figure.marks)) {
      const [missing] = unsettable(text.text);
      if (missing)
        problems.push(
          `The fonts have no ${JSON.stringify(missing)}, which ${labelOf(figure)} needs. They cover Latin, Greek, Cyrillic and Chinese.`,
        );
      if (!space.isFree(boxOfText(text), 0.05))
        problems.push(`The text "${text.text}" of ${labelOf(figure)} runs into something else.`);
      space.add([text]);
    }
  }
  return problems;
}
