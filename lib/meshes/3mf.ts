import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { placedBy } from '../core/transform.ts';
import { boxAround, subtract, type Vec3 } from '../core/vector.ts';
import { xmlText } from '../core/xml.ts';
import type { Triangle } from '../model/importing/weld.ts';
import { colorText } from '../plan/settings.ts';
import type { IndexedMesh, MeshFormat, Placed } from './mesh.ts';

const MODEL = '3D/3dmodel.model';
const XML = '<?xml version="1.0" encoding="UTF-8"?>\n';

const CONTENT_TYPES = `${XML}<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>`;

const RELATIONSHIPS = `${XML}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="rel0" Target="/${MODEL}" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>`;

/** Nine digits hold all that a single-precision number has. */
const figure = (value: number): number => Number(value.toPrecision(9));

/** A model has Y up, and a printer Z. */
const upright = ([x, y, z]: Vec3): Vec3 => [x, -z, y];

const objectId = (index: number): number => 2 * index + 2;

function resourcesOf({ name, color, mesh }: Placed, index: number): string {
  const id = objectId(index);
  const base = color && `<base name="${xmlText(name)}" displaycolor="${colorText(color).toUpperCase()}"/>`;
  return [
    ...(base ? [`<basematerials id="${id - 1}">${base}</basematerials>`] : []),
    `<object id="${id}" type="model" name="${xmlText(name)}"${base ? ` pid="${id - 1}" pindex="0"` : ''}>`,
    '<mesh><vertices>',
    ...mesh.points.map(([x, y, z]) => `<vertex x="${figure(x)}" y="${figure(y)}" z="${figure(z)}"/>`),
    '</vertices><triangles>',
    ...mesh.triangles.map(([a, b, c]) => `<triangle v1="${a}" v2="${b}" v3="${c}"/>`),
    '</triangles></mesh></object>',
  ].join('\n');
}

/** The build stands upright on the plate, in the positive octant, where the format wants it. */
function itemsOf(parts: Placed[]): string[] {
  const { min } = boxAround(
    parts.flatMap(({ mesh, placement }) => mesh.points.map((point) => upright(placedBy(placement, point)))),
  );
  return parts.map(({ placement: { x, y, z, origin } }, index) => {
    const transform = [...[x, y, z].map(upright), subtract(upright(origin), min)].flat().map(figure);
    return `<item objectid="${objectId(index)}" transform="${transform.join(' ')}"/>`;
  });
}

function meshIn(xml: string): IndexedMesh {
  const triples = (pattern: RegExp): Triangle[] =>
    Array.from(xml.matchAll(pattern), ([, a, b, c]) => [Number(a), Number(b), Number(c)]);
  return {
    points: triples(/<vertex x="(.*?)" y="(.*?)" z="(.*?)"/g),
    triangles: triples(/<triangle v1="(\d+)" v2="(\d+)" v3="(\d+)"/g),
  };
}

/** The core specification alone, in millimetres. */
export const THREE_MF: MeshFormat = {
  encode(name, parts) {
    const model = [
      `${XML}<model unit="millimeter" xml:lang="en-US" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">`,
      `<metadata name="Title">${xmlText(name)}</metadata>`,
      '<metadata name="Application">dsh-solidworks</metadata>',
      `<resources>\n${parts.map(resourcesOf).join('\n')}\n</resources>`,
      `<build>\n${itemsOf(parts).join('\n')}\n</build>`,
      '</model>',
    ];
    return zipSync({
      '[Content_Types].xml': strToU8(CONTENT_TYPES),
      '_rels/.rels': strToU8(RELATIONSHIPS),
      [MODEL]: strToU8(model.join('\n')),
    });
  },
  decode: (bytes) => strFromU8(unzipSync(bytes)[MODEL]!).split('<mesh>').slice(1).map(meshIn),
};
