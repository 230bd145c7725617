// `npm run bench -- opponent …` measures the AI, and `lab …` the lab and the debugger. Anything else is for the planner.
const named = ['opponent', 'lab'].find((name) => name === process.argv[2]);
await import(`./${named ?? 'driving'}.mjs`);
