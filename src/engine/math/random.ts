/** What a random number is for. Equal keys give equal numbers, and no draw affects another. */
export type RandomKey = (string | number)[];

function avalanche(input: number): number {
  let bits = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A number from 0 up to 1 that depends only on the seed and the key. */
export function keyedRandom(seed: number, key: RandomKey): number {
  const text = JSON.stringify([seed, ...key]);
  let bits = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) bits = avalanche(bits + text.charCodeAt(index));
  return bits / 0x100000000;
}

export const keyedDie = (seed: number, key: RandomKey, sides = 10) =>
  1 + Math.floor(keyedRandom(seed, key) * sides);
