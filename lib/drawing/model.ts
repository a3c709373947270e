import type { BillItem } from '../assembly/bill.ts';
import type { Transform } from '../core/transform.ts';
import { dot, type Box, type Vec2, type Vec3 } from '../core/vector.ts';
import type { CalloutMemo } from '../model/callout.ts';
import type { FlatPattern } from '../model/sheet/flat-pattern.ts';
import type { Topology } from '../model/topology.ts';
import type { Camera } from '../picture/camera.ts';
import type { Curve } from './curves.ts';

/** An outline, and all that lies within `length` of it along a unit vector. */
export interface Prism {
  outline: Vec3[];
  along: Vec3;
  length: number;
}

/** What a section takes away; or the pieces that it keeps, each perhaps turned into the plane of the paper. */
export type Cut = { remove: Prism[] } | { keep: { prism: Prism; turn?: Transform }[] };

/** In the camera's own axes, in millimetres of the model. */
export interface Projection {
  visible: Curve[];
  /** Where faces meet without a corner. */
  tangent: Curve[];
  hidden: Curve[];
  /** The edges of the cut faces, for each body that has any. */
  caps: Curve[][];
  /** The visible curves of each part, if they were asked for. */
  byPart: Curve[][];
}

export type Callout = CalloutMemo & { feature: string };

export interface DrawnPart {
  /** Undefined for a lone part. */
  path: string | undefined;
  /** Its row of the bill, from 0. */
  item: number;
  topology: Topology;
  transform: Transform;
}

/** What is drawn. Everything above this is the same for both backends. */
export interface DrawnModel {
  name: string;
  isAssembly: boolean;
  parts: DrawnPart[];
  box: Box;
  bill: BillItem[];
  properties: Record<string, string>;
  /** What its plan says of threads and fits, which no solid shows. */
  callouts: Callout[];
  isSheetMetal: boolean;
  project(camera: Camera, request: { cut?: Cut; hidden: boolean; byPart?: boolean }): Projection;
  flat(): FlatPattern;
}

export const seen = ({ right, up }: Camera, point: Vec3): Vec2 => [dot(point, right), dot(point, up)];
