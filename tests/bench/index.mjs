// `npm run bench -- opponent …` measures the AI; anything else is for the vehicle planner's benchmark.
await import(process.argv[2] === 'opponent' ? './opponent.mjs' : './driving.mjs');
