export const drawings = `With no plan, \`solidworks_preview_drawing\` and \`solidworks_create_drawing\` choose views, sections, dimensions, scale and sheet, and return the plan that they made. Adjust that and send it again. What a plan leaves out is chosen; if it gives \`views\` or \`dimensions\`, none is added to them.

\`\`\`yaml
kind: drawing
model: flange.yaml          # or the tool's document
sheet: { size: A3, scale: "1:1" }
title: { title: Flange, number: F-100, revision: B }
views:
  - { id: top, type: standard, from: top }
  - { id: cut, type: section, parent: top, from: bottom }
datums: [{ view: cut, label: A, on: { face: { facing: -y } } }]
notes: [Break sharp edges.]
\`\`\`

- \`sheet\`: \`size\` (A4 to A0, A to E), \`standard\` (iso, ansi), \`projection\` (first, third), \`scale\`, \`units\` (mm, in). A model in inches gets ANSI and third angle; others ISO and first angle.
- \`title\`: \`title\`, \`number\`, \`revision\`, \`material\`, \`finish\`, \`tolerance\`, \`author\`, \`company\`, \`date\`.
- \`model_hash\` refuses the drawing once the model differs. Leave it out to draw a changed model.

A **target** is \`{ face: SELECTOR }\`, \`{ edge: SELECTOR }\` or \`{ extreme: SIDE }\`, with \`component\` in an assembly. A **spot** is a target or a model point [x, y, z]. A SIDE is top, bottom, left or right, on the paper. Selectors and points are in the model's units and may use its parameters.

Each of \`views\` has an \`id\`, and may have \`at\` (its middle, in mm from the sheet's lower left), \`hidden\` (lines) and \`centers\`.

| \`type\` | Fields |
|---|---|
| \`standard\` | \`from\`: front, back, top, bottom, left, right; \`scale\` |
| \`projected\` | \`parent\`; \`from\`: the SIDE of the parent that it looks from. The projection angle places it |
| \`isometric\`, \`flat_pattern\` | \`scale\` |
| \`section\` | \`parent\`, \`from\`, \`label\`; \`through\`: spots, by default the middle; \`style\`: full, half, offset (two spots or more), aligned (start, pivot, end) or removed (may have a \`scale\`) |
| \`broken_out\` | \`parent\`, \`around\` (spot), \`radius\`, \`depth_to\` (spot) |
| \`detail\` | \`parent\`, \`around\`, \`radius\`, \`scale\`, \`label\` |
| \`auxiliary\` | \`parent\`; \`face\`: flat and seen edge-on, or round; \`label\` |

Each of \`dimensions\` has a \`view\`, and may have \`side\`, \`text\` (after the figure) and \`tolerance\`: 0.1, [upper, lower], a fit such as H7, basic or reference. The figure is always measured. Every tolerance, geometric ones too, is in the sheet's units.

| \`type\` | Fields |
|---|---|
| \`overall\` | \`along\`: horizontal or vertical |
| \`position\` | \`along\`; \`of\`: targets, measured from the view's left or bottom; \`style\`: baseline or ordinate |
| \`distance\`, \`angle\` | \`from\`, \`to\`: targets. A distance may have \`along\` |
| \`diameter\`, \`radius\`, \`chamfer\` | \`of\`: a target |
| \`hole\`, \`bolt_circle\` | \`of\`: one hole, which stands for all that are like it |

- \`datums\`: \`{ view, label, on }\`.
- \`tolerances\`: \`{ view, on, type, tolerance, diameter, condition: mmc or lmc, datums }\`. \`type\` is straightness, flatness, circularity, cylindricity, line_profile, surface_profile, angularity, perpendicularity, parallelism, position, concentricity, symmetry, runout or total_runout.
- \`notes\`: text, or \`{ view, text, on }\` with a leader.
- \`parts_list\`: \`{ view }\` for the balloons, or false. An assembly has one by default.`;
