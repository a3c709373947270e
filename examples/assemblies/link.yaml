# A flat link along X, with a hole at each end.
name: link
parameters: { length: 100, thickness: 4 }
material: 6061-T6
features:
  - { id: bar, type: extrude, on: front, depth: thickness, profile: [{ shape: slot, from: [0, 0], to: [length, 0], width: 14 }] }
  - { id: near, type: hole, on: { face: { facing: +z } }, diameter: 6, at: [[0, 0]] }
  - { id: far, type: hole, on: { face: { facing: +z } }, diameter: 6, at: [[length, 0]] }
