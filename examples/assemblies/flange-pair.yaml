# Two flanges, a gasket, and a ring of bolts and nuts. The flange has a file of its own; the small parts are written here.
kind: assembly
name: flange pair
parameters: { thickness: 12, bolt_circle: 94, bolts: 6, gasket: 2 }
parts:
  gasket:
    parameters: { thickness: 2 }
    material: { name: fibre sheet, density_kg_m3: 1700 }
    appearance: { color: '#3c8c64' }
    features:
      - { id: ring, type: extrude, on: top, depth: thickness,
          profile: [{ shape: circle, diameter: 80 }, { shape: circle, diameter: 50 }] }
  bolt:
    parameters: { length: 35 }
    material: 304
    properties: { Description: Hex bolt M8 }
    features:
      - { id: head, type: extrude, on: top, depth: 5.3, profile: [{ shape: polygon, sides: 6, across_flats: 13 }] }
      - { id: shank, type: extrude, on: top, depth: length, direction: reverse, profile: [{ shape: circle, diameter: 8 }] }
  nut:
    material: 304
    properties: { Description: Hex nut M8 }
    features:
      - { id: body, type: extrude, on: top, depth: 6.8,
          profile: [{ shape: polygon, sides: 6, across_flats: 13 }, { shape: circle, diameter: 8 }] }
components:
  - { id: upper, file: flange.yaml, fixed: true, parameters: &size { thickness: thickness, bolt_circle: bolt_circle, bolts: bolts } }
  - { id: gasket, part: gasket, parameters: { thickness: gasket } }
  - { id: lower, file: flange.yaml, parameters: *size }
  - { id: bolt, part: bolt, parameters: { length: 2 * thickness + gasket + 9 } }
  - { id: nut, part: nut }
mates:
  - { id: gasket_seat, type: coincident, a: { component: upper, face: { facing: -y } }, b: { component: gasket, face: { facing: +y } } }
  - { id: gasket_bore, type: concentric, a: { component: upper, face: { of: bore } }, b: { component: gasket, face: { radius: 25 } } }
  - { id: lower_seat, type: coincident, a: { component: gasket, face: { facing: -y } }, b: { component: lower, face: { facing: -y } } }
  - { id: lower_bore, type: concentric, a: { component: upper, face: { of: bore } }, b: { component: lower, face: { of: bore } } }
  - { id: holes, type: concentric, a: { component: upper, face: { of: bolt_hole } }, b: { component: lower, face: { of: bolt_hole } } }
  - { id: bolt_in, type: concentric, a: { component: upper, face: { of: bolt_hole } }, b: { component: bolt, face: { radius: 4 } } }
  - { id: bolt_seat, type: coincident, a: { component: upper, face: { of: disc, facing: +y } }, b: { component: bolt, face: { of: head, facing: -y } } }
  - { id: nut_on, type: concentric, a: { component: bolt, face: { radius: 4 } }, b: { component: nut, face: { radius: 4 } } }
  - { id: nut_seat, type: coincident, a: { component: lower, face: { of: disc, facing: +y } }, b: { component: nut, face: { facing: +y } } }
patterns:
  - { id: ring, type: circular_pattern, components: [bolt, nut], axis: { component: upper, face: { of: bore } }, count: bolts }
