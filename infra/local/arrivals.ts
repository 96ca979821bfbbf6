/**
 * On AWS a move starts as it arrives. Here it may wait for the one thread, so whatever records a deadline first waits
 * for the commands that reached its game earlier.
 */
export class Arrivals {
  readonly #underWay = new Map<string, Set<Promise<unknown>>>();

  async track<Result>(gameId: string, command: Promise<Result>): Promise<Result> {
    const own = this.#underWay.get(gameId) ?? new Set();
    this.#underWay.set(gameId, own.add(command));
    try {
      return await command;
    } finally {
      own.delete(command);
      if (own.size === 0) this.#underWay.delete(gameId);
    }
  }

  /** Resolves when all that has reached these games so far is done. */
  async soFar(gameIds: readonly string[]): Promise<void> {
    await Promise.allSettled(gameIds.flatMap((gameId) => [...(this.#underWay.get(gameId) ?? [])]));
  }
}
