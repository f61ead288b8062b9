// Loaded into a bot before its own code. On SIGUSR2 it prints what the process has used.
process.on("SIGUSR2", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const rss = process.memoryUsage.rss();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  const megabytes = { peakMb: maxRSS / 1024, residentMb: rss / 2 ** 20, liveMb: (heapUsed + external) / 2 ** 20 };
  console.log(`usage ${JSON.stringify({ cpuMs: (userCPUTime + systemCPUTime) / 1000, ...megabytes })}`);
});
