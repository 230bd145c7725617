import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync } from 'fflate';

/** Baked arrays of whole numbers, by the hash of their content. */
export type Assets = Record<string, string>;

export interface Asset {
  hash: string;
  text: string;
}

const MOST_NUMBERS = 4_000_000;
const MOST_CACHED = 2000;
const BASE64_BATCH = 0x8000;

const hashOf = (numbers: Int32Array) => bytesToHex(sha256(new Uint8Array(numbers.buffer))).slice(0, 16);

/** The text is `COUNT:BASE64` of the deflated differences between the numbers, as little-endian 32-bit integers. */
export function packAsset(numbers: Int32Array): Asset {
  const differences = numbers.map((value, index) => value - (numbers[index - 1] ?? 0));
  const bytes = deflateSync(new Uint8Array(differences.buffer));
  let binary = '';
  for (let start = 0; start < bytes.length; start += BASE64_BATCH) {
    binary += String.fromCharCode(...bytes.subarray(start, start + BASE64_BATCH));
  }
  return { hash: hashOf(numbers), text: `${numbers.length}:${btoa(binary)}` };
}

function unpack(text: string): Int32Array | null {
  const colon = text.indexOf(':');
  const count = Number(text.slice(0, colon));
  if (!Number.isInteger(count) || count < 1 || count > MOST_NUMBERS) return null;
  const numbers = new Int32Array(count);
  try {
    const bytes = Uint8Array.from(atob(text.slice(colon + 1)), (letter) => letter.charCodeAt(0));
    inflateSync(bytes, { out: new Uint8Array(numbers.buffer) });
  } catch {
    return null;
  }
  for (let index = 1; index < count; index++) numbers[index] += numbers[index - 1];
  return numbers;
}

const unpacked = new Map<string, { text: string; numbers: Int32Array }>();

/** An asset's numbers, which must not be changed; null if it is missing, or is not what its hash says. */
export function assetNumbers(assets: Assets, hash: string): Int32Array | null {
  if (!Object.hasOwn(assets, hash)) return null;
  const text = assets[hash];
  const known = unpacked.get(hash);
  if (known?.text === text) return known.numbers;
  const numbers = unpack(text);
  if (!numbers || hashOf(numbers) !== hash) return null;
  if (unpacked.size >= MOST_CACHED) unpacked.clear();
  unpacked.set(hash, { text, numbers });
  return numbers;
}

/** Puts an asset among the others, and gives its hash. */
export function keepAsset(assets: Assets, { hash, text }: Asset): string {
  assets[hash] ??= text;
  return hash;
}
