// Small files for the importers, made here so that the project holds no one else's.
import { Document, NodeIO } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { encode } from 'fast-png';
import { MeshoptEncoder } from 'meshoptimizer';

const CUBE_CORNERS = [0, 1].flatMap((y) => [
  [0, y, 0],
  [1, y, 0],
  [1, y, 1],
  [0, y, 1],
]);
const CUBE_FACES = [
  [0, 1, 2, 3],
  [7, 6, 5, 4],
  [0, 4, 5, 1],
  [1, 5, 6, 2],
  [2, 6, 7, 3],
  [3, 7, 4, 0],
];

export const objOf = (corners, faces) =>
  [
    ...corners.map((corner) => `v ${corner.join(' ')}`),
    ...faces.map((face) => `f ${face.map((index) => index + 1).join(' ')}`),
    '',
  ].join('\n');

export const cubeObj = (size = [1, 1, 1], faces = CUBE_FACES) =>
  objOf(
    CUBE_CORNERS.map((corner) => corner.map((value, axis) => value * size[axis])),
    faces,
  );

/** A 1 m cube under a node that `place` may move, as a document and the means to write it. */
export async function cubeGltf({ compression, place = () => {} } = {}) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', new Float32Array(CUBE_CORNERS.flat())))
    .setIndices(
      accessor('SCALAR', new Uint16Array(CUBE_FACES.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]))),
    );
  const node = document.createNode('cube').setMesh(document.createMesh().addPrimitive(primitive));
  document.createScene().addChild(node);
  place(node, document);

  const extension = { draco: KHRDracoMeshCompression, meshopt: EXTMeshoptCompression }[compression];
  if (extension) document.createExtension(extension).setRequired(true);
  await MeshoptEncoder.ready;
  const io = new NodeIO()
    .registerExtensions([KHRDracoMeshCompression, EXTMeshoptCompression])
    .registerDependencies({
      'draco3d.encoder': compression === 'draco' && (await draco.createEncoderModule()),
      'meshopt.encoder': MeshoptEncoder,
    });
  return { glb: () => io.writeBinary(document), parts: () => io.writeJSON(document, { basename: 'cube' }) };
}

export function greyPng(width, height, depth, levelAt) {
  const levels = Array.from({ length: width * height }, (_, pixel) =>
    levelAt(pixel % width, Math.floor(pixel / width)),
  );
  return encode({
    width,
    height,
    depth,
    channels: 1,
    data: (depth === 16 ? Uint16Array : Uint8Array).from(levels),
  });
}
