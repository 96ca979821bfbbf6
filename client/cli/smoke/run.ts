import { hasCode } from '../../sdk/errors.ts';
import type { Fairwheel, GameHandle } from '../../sdk/index.ts';
import { messageOf } from '../../words/message-of.ts';
import { plainText } from '../../words/plain-text.ts';
import { describeVerdict, voucherOf } from '../../words/verdict.ts';
import { adviceOnKey } from '../create-key.ts';
import { CliError } from '../errors.ts';
import { CHALLENGE } from './challenge.ts';
import { type Check, demand, type Trial } from './check.ts';
import { GAMES } from './games.ts';
import { LIVE } from './live.ts';
import { SERIES } from './series.ts';
import { SERVICES } from './services.ts';

const CONTESTS = [CHALLENGE, LIVE, SERIES];

interface Outcome {
  readonly name: string;
  readonly passed: boolean;
  readonly line: string;
}

/** Games run one at a time and services side by side, which a new account's ten concurrent Lambdas can serve. */
export async function smoke(client: Fairwheel, waitSeconds: number): Promise<void> {
  // A wrong URL gets one line, not one for every check.
  await client.packs();

  const failed: string[] = [];
  const report = ({ name, passed, line }: Outcome): void => {
    if (!passed) failed.push(name);
    console.log(`${passed ? 'ok  ' : 'FAIL'}  ${name.padEnd(9)}  ${plainText(line)}`);
  };
  for (const check of GAMES) report(await attempt(check, client, waitSeconds));
  for (const outcome of await Promise.all(SERVICES.map((check) => attempt(check, client, waitSeconds))))
    report(outcome);
  for (const check of CONTESTS) report(await attempt(check, client, waitSeconds));

  const total = GAMES.length + SERVICES.length + CONTESTS.length;
  if (failed.length > 0) throw new CliError(`${failed.length} of ${total} checks failed: ${failed.join(', ')}.`);
  console.log(`All ${total} checks passed at ${client.url}.`);
}

async function attempt({ name, run }: Check, client: Fairwheel, waitSeconds: number): Promise<Outcome> {
  const hosts: GameHandle[] = [];
  const create: Trial['create'] = async (options) => {
    const created = await client.create({ ...options, unlisted: true });
    hosts.push(created.host);
    return created;
  };
  try {
    const line = await run({ client, waitSeconds, create });
    for (const host of hosts) {
      await end(host);
      const verdict = await host.verify();
      demand(verdict.status === 'sound', describeVerdict(verdict).headline);
      demand(voucherOf(verdict) === 'trusted', 'Its last commit is not signed by a key that the backend lists.');
    }
    return { name, passed: true, line };
  } catch (error) {
    await Promise.allSettled(hosts.map(end));
    // These say nothing of the backend's health, and every other check would meet them too.
    if (adviceOnKey(error) !== null || hasCode(error, 'rate-limited')) throw error;
    const games = hosts.map(({ id }) => ` (game ${id})`).join('');
    return { name, passed: false, line: `${messageOf(error)}${games}` };
  }
}

async function end(host: GameHandle): Promise<void> {
  try {
    if (host.game.status !== 'ended') await host.end();
  } catch (error) {
    if (!hasCode(error, 'game-over')) throw error;
  }
}
