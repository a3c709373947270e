import { yaml } from './markdown.ts';

export const plan = `A plan describes a part in YAML or JSON: features, built in order. For several parts, see the topic \`assemblies\`.

${yaml(`
name: plate
units: mm # or cm, m, in
parameters: { width: 80, t: 8 }
material: 6061-T6
features:
  - { id: base, type: extrude, on: top, depth: t, profile: [{ shape: rectangle, width: width, height: 50 }] }
  - { id: bolts, type: hole, on: { face: { of: base, facing: +y } }, diameter: 6.6,
      at: [[width / 2 - 10, 15], [10 - width / 2, 15]] }
  - { id: corners, type: fillet, radius: 5, edges: { of: base, parallel: y, count: 4 } }
expect: { bodies: 1, size_mm: [width, t, 50] }
`)}

- Only \`features\` is required. Lengths are in \`units\` and angles in degrees. Any number may be an expression.
- \`expect\` takes \`bodies\`, \`volume_mm3\`, \`mass_g\`, \`size_mm\`, \`center_of_mass_mm\` and a relative \`tolerance\` (0.001). These are never scaled by \`units\`. A miss or a failed feature rolls the whole call back.
- A plan built onto a document adds to its features, and uses its units and parameters.

The usual slips:

- Y is up, not Z. On \`top\`, v runs along -Z; on \`right\`, u does.
- \`[0, 0]\` on a face is the model's origin projected onto it, not the face's centre.
- A cut from a plane goes along the normal. If the material lies behind, add \`direction: reverse\`.
- Circles and holes take a \`diameter\`. A slot's \`from\` and \`to\` are arc centres. An arc's \`through\` lies on the arc.
- Shapes in one profile may not cross or touch. For a union, use two features.
- Inside \`{ }\` or \`[ ]\`, quote an expression that has a comma: \`"max(a, b)"\`.`;
