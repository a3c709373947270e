# The shaft's drawing, with a title, a datum and a runout. The planner chooses the dimensions.
kind: drawing
model: ../shaft.yaml
title: { title: Drive shaft, number: S-100, revision: A, finish: Black oxide }
views:
  - { id: front, type: standard, from: front }
  - { id: top, type: projected, parent: front, from: top }
  - { id: key, type: section, style: removed, parent: front, from: right, through: [[30, 0, 0]] }
datums: [{ view: front, label: A, on: { face: { kind: cylinder, radius: 10 } } }]
tolerances: [{ view: front, type: runout, tolerance: 0.02, datums: [A], on: { face: { kind: cylinder, radius: 12.5 } } }]
notes: [Break sharp edges.]
