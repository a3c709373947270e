import { BACKENDS, type BackendName } from '../lib/config/config.ts';
import { KNOWN_PARTS } from '../lib/doors/cli/selftest/known-parts.ts';
import { trialsFor } from '../lib/doors/cli/selftest/trials.ts';
import { page, table } from './markdown.ts';

const CHECKED: Record<BackendName, string> = {
  embedded: 'run on the real kernel',
  solidworks: 'run on the stand-in only',
};

/** What a user should know about an operation beyond a yes or no. */
const REMARKS: Record<string, string> = {
  hole: 'In SolidWorks a sketch of circles and a cut, not the Hole Wizard',
  counterbore: 'In SolidWorks a second cut; countersinks and drill tips are drafted cuts',
  edit: 'In SolidWorks parameters are global variables',
  'edit a dimension': 'The embedded backend has only parameters',
  'save and open': '`.plan.yaml` or `.sldprt`',
  assembly: "In SolidWorks a pattern's copies are fixed components",
  drawing: 'In SolidWorks also [.slddrw and .dwg](drawings.md#native-drawings)',
  'export csv': 'The bill of materials',
  'export step': 'Read back and measured',
  'export stl': 'Read back and measured',
  'export iges': "Only the file's framing is checked",
  'export parasolid': "Only the file's header is checked",
};

const INTRO = `**The SolidWorks backend has not yet run against a real SolidWorks.** [SolidWorks](solidworks.md#how-it-is-checked) says what
the stand-in is, and how to try it on yours. Each row is a step of \`selftest\`, whose expected figures come from arithmetic.
What a backend cannot do is \`CAPABILITY_BLOCKED\`, and leaves the document as it was.`;

const BLOCKED = `## What SolidWorks refuses

- A feature id with \`"\` or \`@\`, or one that ends like a helper's name (\`- tip\`).
- Holes of one feature that run into each other.
- A loft with holes, unless it has one and is the part's first body.
- \`intersect\` with several bodies or areas, and a closed shell of several bodies.
- A mate on an \`axis\` or a \`point\`, and a .sldasm component in another configuration than it shows.
- A copy of a pattern whose originals are not listed too.

A polygon's number of sides cannot follow a parameter there; the result says so.`;

function remarkOn(name: string): string {
  const { blocked, remark } = KNOWN_PARTS.find((part) => part.name === name) ?? {};
  return [blocked, remark].filter(Boolean).join('. ');
}

export function supportPage(): string {
  const backends = BACKENDS.filter((name) => name !== 'auto').toReversed();
  const names = backends.map((backend) => trialsFor(backend).map(({ name }) => name));
  const rows = [...new Set(names.flat())].map((name) => [
    name.replace('_', ' '),
    ...backends.map((backend, index) => (names[index]?.includes(name) ? `yes; ${CHECKED[backend]}` : 'no')),
    REMARKS[name] ?? remarkOn(name),
  ]);
  return page(
    'What is supported',
    INTRO,
    table(['Operation', ...backends.map((name) => `\`${name}\``), 'Remarks'], rows),
    BLOCKED,
  );
}
