import { type DecodedPng, decode, hasPngSignature } from 'fast-png';
import { clamp, lerp, roundTo } from '../../engine/math/vector';
import { chunksOver, MOST_SAMPLES, packChunk, sampleGrid, writeChunks } from '../../engine/scenario/terrain';
import { badFile } from '../bad-file';
import type { Imported, NamedFile } from './imported';

const MOST_PIXELS_A_SIDE = 8193;

/** Each pixel from 0 for black to 1 for white, at the file's own depth. */
function greysOf({ width, height, data, depth, channels, palette }: DecodedPng): Float32Array {
  const rowBytes = Math.ceil((width * depth) / 8);
  const sample = (pixel: number, channel: number) => {
    if (depth >= 8) return data[pixel * channels + channel];
    const bit = (pixel % width) * depth;
    return (
      (data[Math.floor(pixel / width) * rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) & (2 ** depth - 1)
    );
  };
  const mean = ([red, green, blue]: number[]) => (red + green + blue) / 3;
  return new Float32Array(width * height).map((_, pixel) => {
    if (palette && channels === 1) return mean(palette[sample(pixel, 0)] ?? [0, 0, 0]) / 255;
    return (
      (channels < 3 ? sample(pixel, 0) : mean([0, 1, 2].map((channel) => sample(pixel, channel)))) /
      (2 ** depth - 1)
    );
  });
}

function decodePng({ name, content }: NamedFile): DecodedPng {
  if (content.length < 24 || !hasPngSignature(content)) throw badFile(name, 'this is not a PNG file');
  const header = new DataView(content.buffer, content.byteOffset);
  const sides = [header.getUint32(16), header.getUint32(20)];
  if (sides.some((side) => side < 2 || side > MOST_PIXELS_A_SIDE)) {
    throw badFile(
      name,
      `it is ${sides.join(' × ')} pixels; a heightmap has from 2 to ${MOST_PIXELS_A_SIDE} each way`,
    );
  }
  try {
    return decode(content, { checkCrc: true });
  } catch (error) {
    throw badFile(name, `this PNG is damaged or cut off: ${(error as Error).message}`);
  }
}

/** The top of the picture is toward −Z. It replaces the terrain, and sets the ground's size. */
export function readHeightmap(file: NamedFile): Imported {
  const png = decodePng(file);
  const { width, height } = png;
  const greys = greysOf(png);
  const greyAt = (x: number, y: number) => {
    const [left, top] = [clamp(Math.floor(x), 0, width - 2), clamp(Math.floor(y), 0, height - 2)];
    const along = (row: number) =>
      lerp(greys[row * width + left], greys[row * width + left + 1], clamp(x - left, 0, 1));
    return lerp(along(top), along(top + 1), clamp(y - top, 0, 1));
  };

  return {
    file: file.name,
    options: ['across', 'height', 'cell'],
    addTo(scenario, options) {
      const gaps = Math.max(width, height) - 1;
      const pixel = options.across / gaps;
      // An even count, so that samples lie on the origin and on both edges.
      const cells =
        2 * Math.max(1, Math.min(Math.ceil(gaps / 2), Math.floor(options.across / options.cell / 2)));
      const cell = options.across / cells;
      scenario.ground.size = [roundTo((width - 1) * pixel), roundTo((height - 1) * pixel)];
      const grid = sampleGrid(scenario.ground.size, cell);
      if (grid.columns * grid.rows > MOST_SAMPLES)
        throw badFile(file.name, `a cell of ${roundTo(cell)} m gives too many samples; use a larger one`);

      const heightAt = (column: number, row: number) =>
        options.height *
        greyAt((column * cell) / pixel + (width - 1) / 2, (row * cell) / pixel + (height - 1) / 2);
      scenario.terrain = { cell, chunks: {} };
      writeChunks(
        scenario,
        chunksOver(grid).map((name) => [name, packChunk(name, heightAt)]),
      );
      const notes = [
        `${width} × ${height} pixels at ${png.depth} bits, as ${scenario.ground.size.join(' × ')} m with white at ${options.height} m`,
        `a height every ${roundTo(cell)} m${cells < gaps ? `; a cell of ${Math.floor(pixel * 1000) / 1000} m would keep every pixel` : ''}`,
      ];
      return { ids: [], notes };
    },
  };
}
