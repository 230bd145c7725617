import fc from 'fast-check';

// A fixed seed makes a failure repeatable; FUZZ_SEED explores further.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 20_261_225) });
