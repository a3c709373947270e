import { table, yaml } from './markdown.ts';

export const assemblies = `A plan with \`kind: assembly\` places \`components\`, joins them with \`mates\` and repeats them with \`patterns\`. \`name\`, \`units\`, \`parameters\`, \`properties\` and \`expect\` are as in a part's plan.

${yaml(`
kind: assembly
parameters: { pins: 4 }
parts:
  disc:
    parameters: { pins: 4 }
    features:
      - { id: disc, type: extrude, on: top, depth: 10, profile: [{ shape: circle, diameter: 80 }] }
      - { id: hole, type: hole, on: { face: { facing: +y } }, at: [[30, 0]], diameter: 6 }
      - { id: holes, type: circular_pattern, features: [hole], axis: y, count: pins }
  pin:
    features: [{ id: pin, type: extrude, on: top, depth: 25, profile: [{ shape: circle, diameter: 6 }] }]
components:
  - { id: disc, part: disc, parameters: { pins: pins }, fixed: true }
  - { id: pin, part: pin }
mates:
  - { id: in, type: concentric, a: { component: disc, face: { of: hole } }, b: { component: pin, face: { radius: 3 } } }
  - { id: flush, type: coincident, align: same,
      a: { component: disc, face: { facing: -y } }, b: { component: pin, face: { facing: -y } } }
patterns:
  - { id: ring, type: circular_pattern, components: [pin], axis: y, count: pins }
expect: { bodies: pins + 1 }
`)}

${table(
  ['Field of a component', 'Meaning'],
  [
    [
      '`file`',
      'A plan of a part or an assembly, a STEP or STL file, or on SolidWorks a .sldprt or .sldasm. The path starts at this plan',
    ],
    ['`part`', 'Instead of `file`: an entry of `parts`'],
    [
      '`parameters`, `configuration`',
      "Values for its plan, which may use the assembly's parameters; one of its configurations",
    ],
    [
      '`rotate`, `at`',
      '`{ about: z, angle: 90 }` or a list of those, and then `[x, y, z]`. Mates move it on from there as little as they can, so a rough place picks the branch of a linkage',
    ],
    ['`fixed`', 'It stays put. If none is, and no mate leads to the assembly itself, the first is'],
    ['`color`, `suppressed`', 'A suppressed one is not read, and its mates are out of force'],
    [
      '`change`',
      "For this instance of a sub-assembly only: `{ bolt: { file, parameters, configuration, color, suppressed } }`. The sub-assembly's file stays as it is",
    ],
  ],
)}

A mate has an \`id\`, a \`type\`, and two ends \`a\` and \`b\`. An end is a \`component\` with a \`face\` or \`edge\` selector, or with its \`plane\` (front, top, right), \`axis\` or \`point\`. **Selectors are in the part's own frame**, as if it stood alone; \`solidworks_inspect {component, faces}\` lists them. \`arm/pin\` is a part inside a sub-assembly, which is rigid. Without \`component\`, the plane, axis or point is the assembly's. SolidWorks mates no \`axis\` or \`point\`.

${table(
  ['`type`', 'Joins', 'Notes'],
  [
    [
      '`coincident`',
      'Planes, straight edges, points; two circles or cones',
      'Two faces meet face to face; `align: same` makes them flush',
    ],
    ['`concentric`', 'Round faces, circular edges, axes', '`align` is `same` or `opposed`; default: the nearer'],
    [
      '`distance`',
      'Any two',
      '`distance` runs along the normal of `a`, so it may be negative. From a cylinder it is to the axis. `align` as for `coincident`',
    ],
    [
      '`angle`',
      'Two planes or two axes',
      '`angle` from the normal of `a` to that of `b`, right-handed about `about` (such as `+z`, in the frame of `a`) or about a concentric mate between the two. With neither it has no sense',
    ],
    ['`parallel`, `perpendicular`', 'Planes or axes', '`parallel` takes `align`'],
    ['`tangent`', 'A cylinder or sphere, and one of those or a plane', '`align: same` touches from the other side'],
  ],
)}

- A \`linear_pattern\` has \`components\`, \`direction\`, \`count\`, \`spacing\` and perhaps a \`second\` row; a \`circular_pattern\` has \`components\`, \`axis\`, \`count\` and \`angle\` (360). A direction or axis may be an end, as in a mate. Copies are named \`ring-2\`, or \`ring-bolt-2\` where there are several seeds. They cannot be mated. An earlier pattern among the \`components\` stands for its copies, so list its seeds too.
- The result measures every mate (\`mates\`) and gives the \`degrees_of_freedom\` left, by component under \`free\`. Mates that cannot all hold are named (\`MATE_CONFLICT\`).
- Volume and mass are the sums of the parts', so an overlap counts twice. The mass is null while a part has no material.
- \`solidworks_build {document}\` adds components, mates and patterns. \`solidworks_edit\` takes their ids as it takes features': \`change: {"pin": {"file": "long.yaml"}}\` replaces one in place (that path starts at the working folder), \`{"pin": {"at": [0, 5, 0], "fixed": true}}\` moves it, and \`set: {parts: …}\` changes a part that is written in place. \`affected\` lists every instance that changed or moved.
- Check it with \`solidworks_interference_check\`, \`solidworks_motion_check\`, \`solidworks_bill_of_materials\` and \`solidworks_capture_view {explode: 1}\`.`;
