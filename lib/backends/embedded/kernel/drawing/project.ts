import { IDENTITY, type Transform } from '../../../../core/transform.ts';
import { dot, type Vec2 } from '../../../../core/vector.ts';
import { pointsOf, type Curve } from '../../../../drawing/curves.ts';
import { seen, type Cut, type DrawnModel, type Prism, type Projection } from '../../../../drawing/model.ts';
import { stretchOf } from '../../../../model/sheet/outline.ts';
import { cameraOf, type Camera } from '../../../../picture/camera.ts';
import { gap } from '../../../../plan/contour.ts';
import { locationOf } from '../assembly/placed.ts';
import { Body } from '../body.ts';
import { combine } from '../boolean.ts';
import { pointsAlong, surfaceOf } from '../geometry-of.ts';
import { direction, oc, point } from '../occt.ts';
import { compound, edgesOf, solidsOf, type Shape } from '../shapes.ts';
import { prism } from '../solids.ts';
import { polygonFace } from '../strokes.ts';

const CUTTER = 'cut';
/** In radians: faces that meet at less than this have no corner between them. */
const SMOOTH = 0.02;

/** The hidden-line algorithm answers in the plane of x and y. */
const PAPER = cameraOf('front');

function curvesOf(shape: Shape, camera: Camera): Curve[] {
  if (shape.IsNull()) return [];
  return edgesOf(shape).flatMap((edge) => {
    const type = new oc.BRepAdaptor_Curve(oc.TopoDS.Edge(edge)).GetType();
    const course = (fractions: readonly number[]): Vec2[] => pointsAlong(edge, fractions).map((at) => seen(camera, at));
    const curve = stretchOf(course, type === 'GeomAbs_Line' ? 'line' : type === 'GeomAbs_Circle' ? 'circle' : 'other');
    return pointsOf(curve).some((at) => gap(at, curve.from) > 1e-3) ? curve : [];
  });
}

const toolOf = ({ outline, along, length }: Prism): Body =>
  new Body(solidsOf(prism(polygonFace(outline), along, 0, length))[0]!, () => [CUTTER]);

/** What a cut leaves of a solid, with the faces that it made. */
function piecesOf(solid: Shape, cut: Cut): { shape: Shape; made: Shape[] }[] {
  const whole = [new Body(solid, () => [])];
  const placed = (bodies: Body[], turn: Transform = IDENTITY): ReturnType<typeof piecesOf> =>
    bodies.map(({ solid: shape, faces }) => ({
      shape: shape.Moved(locationOf(turn), false),
      made: faces.entries.flatMap(([face, makers]) =>
        makers.includes(CUTTER) ? face.Moved(locationOf(turn), false) : [],
      ),
    }));
  if ('keep' in cut)
    return cut.keep.flatMap(({ prism: kept, turn }) =>
      placed(combine('intersect', whole, [toolOf(kept)]).bodies, turn),
    );
  return placed(
    cut.remove.reduce(
      (bodies, each) => (bodies.length > 0 ? combine('cut', bodies, [toolOf(each)]).bodies : []),
      whole,
    ),
  );
}

/** A copy, since marking the smooth edges changes the shape. */
function withSmoothEdges(shapes: Shape[]): Shape {
  const copy = new oc.BRepBuilderAPI_Transform(compound(shapes), new oc.gp_Trsf(), true, false).Shape();
  oc.BRepLib.EncodeRegularity(copy, SMOOTH);
  return copy;
}

/** Exact hidden-line removal. `parts` are the solids of each part, in their places. */
export const projectorOf =
  (parts: Shape[][]): DrawnModel['project'] =>
  (camera, { cut, hidden, byPart }): Projection => {
    const pieces = parts.map((solids) => solids.map((shape) => (cut ? piecesOf(shape, cut) : [{ shape, made: [] }])));
    const facesViewer = (face: Shape): boolean => {
      const surface = surfaceOf(face);
      return surface.kind === 'plane' && dot(surface.normal, camera.toViewer) > 1 - 1e-6;
    };
    const capsOf = (body: ReturnType<typeof piecesOf>): Curve[] =>
      body.flatMap(({ made }) => made.filter(facesViewer)).flatMap((face) => curvesOf(face, camera));
    const shapes = pieces.map((bodies) =>
      bodies.flat().length > 0 ? withSmoothEdges(bodies.flat().map(({ shape }) => shape)) : undefined,
    );
    const algorithm = new oc.HLRBRep_Algo();
    try {
      for (const shape of shapes) if (shape) algorithm.Add(shape, 0);
      algorithm.Projector(
        new oc.HLRAlgo_Projector(new oc.gp_Ax2(point([0, 0, 0]), direction(camera.toViewer), direction(camera.right))),
      );
      algorithm.Update();
      algorithm.Hide();
      const lines = new oc.HLRBRep_HLRToShape(algorithm);
      const read = (...found: Shape[]): Curve[] => found.flatMap((each) => curvesOf(each, PAPER));
      return {
        visible: read(lines.VCompound(), lines.OutLineVCompound()),
        tangent: read(lines.Rg1LineVCompound()),
        hidden: hidden ? read(lines.HCompound(), lines.OutLineHCompound()) : [],
        caps: pieces
          .flat()
          .map(capsOf)
          .filter((edges) => edges.length > 0),
        byPart: byPart
          ? shapes.map((shape) => (shape ? read(lines.VCompound(shape), lines.OutLineVCompound(shape)) : []))
          : [],
      };
    } finally {
      algorithm.delete();
    }
  };
