// Loaded with --import into the process that is measured.
process.on('exit', () => console.error(`peak-kB ${process.resourceUsage().maxRSS}`));
