/** Prints a figure. One that misses its target makes the benchmark exit 1. */
export function report(holds, text) {
  if (!holds) process.exitCode = 1;
  console.log(`${holds ? 'met   ' : 'MISSED'} ${text}`);
}

export const percent = (share) => `${(share * 100).toFixed(1)}%`;
