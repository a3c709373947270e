# A slip-on flange. Its sealing face lies on the top plane, and its hub points up.
name: flange
parameters: { diameter: 120, bore: 50, thickness: 12, bolt_circle: 94, bolts: 6 }
material: 304
properties: { PartNo: FL-050, Description: Slip-on flange }
features:
  - { id: disc, type: extrude, on: top, depth: thickness, profile: [{ shape: circle, diameter: diameter }] }
  - { id: hub, type: extrude, on: top, depth: thickness + 10, profile: [{ shape: circle, diameter: bore + 16 }] }
  - { id: bore, type: hole, on: { face: { of: hub, facing: +y } }, diameter: bore, at: [[0, 0]] }
  - { id: bolt_hole, type: hole, on: { face: { of: disc, facing: +y } }, diameter: 9, at: [[bolt_circle / 2, 0]] }
  - { id: bolt_holes, type: circular_pattern, features: [bolt_hole], axis: y, count: bolts }
