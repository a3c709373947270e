import { Failure } from '../../../core/failure.ts';
import { add, cross, distance, dot, scale, subtract, type Box, type Vec3 } from '../../../core/vector.ts';
import type { SectionPicture } from '../../../documents/looking-api.ts';
import { sameCarrier } from '../../../model/carrier.ts';
import { joinMeshes, painted } from '../../../model/mesh.ts';
import type { Color } from '../../../plan/settings.ts';
import type { CuttingPlane } from '../../../model/section.ts';
import { groupFaces } from '../../../model/group.ts';
import { rounded, show } from '../../../model/show.ts';
import { cameraOf, facing } from '../../../picture/camera.ts';
import { renderPicture } from '../../../picture/render.ts';
import type { PictureRequest } from '../../../picture/request.ts';
import { Body } from './body.ts';
import { combineShapes } from './boolean.ts';
import { spreadOf } from './marks.ts';
import { enclose } from './measure.ts';
import { finenessFor, meshOfFaces } from './mesh.ts';
import { compound, solidsOf, type Shape } from './shapes.ts';
import { prism, squareTo } from './solids.ts';
import { polygonFace } from './strokes.ts';
import { locate, topologyOf } from './topology.ts';

/** Bodies take turns, so that two which touch can be told apart. */
const CUT_COLOURS: Color[] = [
  [240, 150, 90],
  [130, 200, 130],
  [235, 205, 95],
  [200, 150, 220],
];

/** A block that holds all of the box that lies on the side of the plane's normal. */
function blockOver({ origin, normal }: CuttingPlane, { min, max }: Box): Shape {
  const middle = scale(add(min, max), 0.5);
  const height = dot(subtract(middle, origin), normal);
  const [foot, size] = [subtract(middle, scale(normal, height)), distance(min, max)];
  const arms = [squareTo(normal), cross(normal, squareTo(normal))];
  const base = polygonFace([size, -size].flatMap((reach) => arms.map((arm) => add(foot, scale(arm, reach)))));
  return prism(base, normal, 0, Math.abs(height) + size);
}

function missed({ origin, normal }: CuttingPlane, { min, max }: Box): Failure {
  const plane = `The plane through ${show(origin)} with the normal ${show(normal)}`;
  return new Failure(
    'INVALID_ARGUMENTS',
    `${plane} cuts no material; the part lies from ${show(min)} to ${show(max)} mm.`,
    {
      next: 'Move the section; "x", "y" or "z" cuts through the middle.',
    },
  );
}

/** `colors` gives each body its own. */
export function sectionPicture(
  bodies: readonly Body[],
  given: CuttingPlane,
  request: PictureRequest,
  colors?: Color[],
): SectionPicture {
  const views = request.views.length > 0 ? request.views : [facing(given.normal, 'section')];
  // The first view that does not see the plane edge-on decides which side goes.
  const lean = views.map((view) => dot(cameraOf(view).toViewer, given.normal)).find((part) => Math.abs(part) > 1e-6);
  const plane = { ...given, normal: scale(given.normal, Math.sign(lean ?? 1)) };
  const box = bodies.map((body) => body.box()).reduce(enclose);
  const block = blockOver(plane, box);
  const pieces = bodies.map(({ solid }, index) => {
    const left = solidsOf(combineShapes('cut', [solid], [block])).map((piece) => new Body(piece, () => []));
    const faces = topologyOf(left).faces();
    const caps = faces.filter((face) => sameCarrier(face.surface(), { kind: 'plane', ...plane }));
    return { color: colors?.[index], caps, others: faces.filter((face) => !caps.includes(face)) };
  });
  const caps = pieces.flatMap((piece) => piece.caps);
  if (caps.length === 0) throw missed(given, box);

  const fineness = finenessFor(bodies);
  const cut = pieces.filter((piece) => piece.caps.length > 0);
  const mesh = joinMeshes([
    ...pieces.map(({ others, color }) => painted(meshOfFaces(others, fineness), { color })),
    ...cut.map((piece, index) =>
      painted(meshOfFaces(piece.caps, fineness), {
        color: piece.color ?? CUT_COLOURS[index % CUT_COLOURS.length],
        hatched: true,
      }),
    ),
  ]);
  const exact = (point: Vec3): Vec3 => [rounded(point[0]), rounded(point[1]), rounded(point[2])];
  return {
    png: renderPicture(mesh, { ...request, views, box }),
    views: views.map((view) => (typeof view === 'string' ? view : view.name)),
    section: {
      area_mm2: rounded(caps.reduce((sum, face) => sum + face.area(), 0)),
      regions: groupFaces(caps).length,
      center_mm: exact(spreadOf(compound(caps.map((face) => locate(face).shape))).at),
      normal: exact(plane.normal),
    },
  };
}
