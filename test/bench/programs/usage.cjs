// Loaded before a server, to answer any message with the most memory that it has held and the CPU time that it has used.
process.on('message', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  process.send({ peakMb: maxRSS / 1024, cpuMs: (userCPUTime + systemCPUTime) / 1_000 });
});
process.on('disconnect', () => process.exit());
// A server that has stopped must be free to end.
process.channel.unref();
