/** A container's bounded memory of games: the one stored longest ago is forgotten first. */
export class Recent<Value> {
  readonly #values = new Map<string, Value>();
  readonly #capacity: number;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get(gameId: string): Value | undefined {
    return this.#values.get(gameId);
  }

  set(gameId: string, value: Value): void {
    this.#values.delete(gameId);
    this.#values.set(gameId, value);
    const [oldest] = this.#values.keys();
    if (this.#values.size > this.#capacity && oldest !== undefined) this.#values.delete(oldest);
  }

  forget(gameId: string): void {
    this.#values.delete(gameId);
  }
}
