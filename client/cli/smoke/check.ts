import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from '../../sdk/api.ts';
import { Http } from '../../sdk/http.ts';
import type { Created, Fairwheel, NewGame } from '../../sdk/index.ts';

const POLL_MS = 250;

/** What a check works with. Each game that it creates is ended and verified for it. */
export interface Trial {
  readonly client: Fairwheel;
  readonly waitSeconds: number;
  create(options: NewGame): Promise<Created>;
}

export interface Check {
  readonly name: string;
  /** Resolves to what it saw working, and throws to say what is wrong. */
  run(trial: Trial): Promise<string>;
}

export async function socketUrlOf({ client }: Trial, gameId: string): Promise<string> {
  return (await new Api(new Http(client.url, 0), {}).game(gameId)).socketUrl;
}

export function demand(holds: boolean, otherwise: string): void {
  if (!holds) throw new Error(otherwise);
}

export async function eventually(
  { waitSeconds }: Trial,
  holds: () => boolean | Promise<boolean>,
  what: string,
  advice: string,
): Promise<void> {
  const giveUpAt = Date.now() + waitSeconds * 1_000;
  while (!(await holds())) {
    demand(Date.now() < giveUpAt, `${what} within ${waitSeconds} s. ${advice}`);
    await sleep(POLL_MS);
  }
}
