/** Every wait in the SDK, in milliseconds. */
export const TIMING = {
  /** A function answers within four seconds, so this leaves room for a cold start and a poor network. */
  stall: 8_000,
  retry: { first: 200, longest: 4_000 },
  /** A request fails rather than wait longer than this for `Retry-After`. */
  longestRetryAfter: 30_000,
  /** How long a commit that was overtaken has to arrive, before the history is asked for it. */
  gap: 150,
  /** API Gateway closes a socket that is idle for ten minutes. */
  ping: 240_000,
  socketReply: 8_000,
  /**
   * A vigilant watcher pings a socket that has been `quiet`, asks the history if no `pong` comes, and is offline if
   * no `reply` does. It stops pinging once the game has been `still`, since each ping is paid for.
   */
  vigil: { quiet: 6_000, pong: 1_000, reply: 4_000, still: 600_000 },
  reconnect: { first: 500, longest: 60_000 },
  /** How long the server's own timer has before a watcher calls `timeout`, and the spread among watchers. */
  overdue: { wait: 1_500, spread: 3_000 },
  /** The shortest and longest wait between polls. Between them it is a tenth of the time since the last commit. */
  poll: {
    live: { active: [20_000, 30_000], atRest: [30_000, 300_000] },
    // A class of 28 with no sockets stays under the default throttle of 25 requests a second.
    polling: { active: [2_000, 10_000], atRest: [4_000, 60_000] },
  },
  /**
   * Between polls of a live challenge. A phone whose socket has died in silence misses at most the first seconds of a puzzle,
   * and 40 with no sockets stay under the default throttle. A puzzle's end is stored a second late, so `afterEnd` is later yet.
   */
  room: { host: 1_000, live: 5_000, polling: 2_000, afterEnd: 2_000, reply: 6_000, still: 1_800_000, atRest: 30_000 },
} as const;
