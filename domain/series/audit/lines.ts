/** An export's lines, read once, in runs. */
export class Lines {
  readonly #source: AsyncGenerator<unknown>;
  #ahead: Promise<IteratorResult<unknown>> | null = null;

  constructor(lines: AsyncIterable<unknown> | Iterable<unknown>) {
    this.#source = (async function* () {
      yield* lines;
    })();
  }

  /** The next line, which is still to be taken. */
  peek(): Promise<IteratorResult<unknown>> {
    this.#ahead ??= this.#source.next();
    return this.#ahead;
  }

  async take(): Promise<unknown> {
    const { value } = await this.peek();
    this.#ahead = null;
    return value;
  }

  /** Takes lines for as long as they belong. */
  async *while(belongs: (line: unknown) => boolean): AsyncGenerator<unknown> {
    for (let next = await this.peek(); !next.done && belongs(next.value); next = await this.peek()) yield this.take();
  }

  async close(): Promise<void> {
    await this.#source.return(undefined);
  }
}
