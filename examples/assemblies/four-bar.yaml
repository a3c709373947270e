# A crank and rocker. Each link lies on the one before it. Drive the mate `crank_angle` with solidworks_motion_check.
kind: assembly
name: four-bar
parameters: { ground: 100, crank: 35, coupler: 110, rocker: 80, angle: 60 }
components:
  - { id: ground, file: link.yaml, parameters: { length: ground }, fixed: true }
  - { id: crank, file: link.yaml, parameters: { length: crank } }
  # A rough start chooses between the open and the crossed linkage.
  - { id: coupler, file: link.yaml, parameters: { length: coupler }, at: [20, 30, 8], rotate: { about: z, angle: 25 } }
  - { id: rocker, file: link.yaml, parameters: { length: rocker }, at: [100, 0, 4], rotate: { about: z, angle: 80 } }
mates:
  - { id: crank_pin, type: concentric, a: { component: ground, face: { of: near } }, b: { component: crank, face: { of: near } } }
  - { id: crank_seat, type: coincident, a: { component: ground, face: { facing: +z } }, b: { component: crank, face: { facing: -z } } }
  - { id: crank_angle, type: angle, angle: angle, a: { component: ground, plane: top }, b: { component: crank, plane: top } }
  - { id: rocker_pin, type: concentric, a: { component: ground, face: { of: far } }, b: { component: rocker, face: { of: near } } }
  - { id: rocker_seat, type: coincident, a: { component: ground, face: { facing: +z } }, b: { component: rocker, face: { facing: -z } } }
  - { id: coupler_pin, type: concentric, a: { component: crank, face: { of: far } }, b: { component: coupler, face: { of: near } } }
  - { id: coupler_seat, type: coincident, a: { component: crank, face: { facing: +z } }, b: { component: coupler, face: { facing: -z } } }
  - { id: closing_pin, type: concentric, a: { component: coupler, face: { of: far } }, b: { component: rocker, face: { of: far } } }
