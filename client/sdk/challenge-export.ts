// A closed challenge as the lines of its export.
import type { Standing } from '../../domain/challenge/schema.ts';
import { CHALLENGE_LIMITS } from '../../domain/limits.ts';
import type { ReplyOf } from '../../functions/api/replies.ts';
import { type Api, challengePath } from './api.ts';
import { FairwheelError, hasCode } from './errors.ts';

/** Few enough to stay well under the default throttle's burst. */
const AT_ONCE = 5;
const STANDINGS_A_PAGE = 200;

export async function* exportLines(
  api: Api,
  id: string,
  token: string | undefined,
  onProgress?: (entries: number) => void,
): AsyncGenerator<object> {
  const sealed = (after?: string): Promise<ReplyOf<'sealed'>> =>
    api.get(`${challengePath(id)}/sealed`, 'entries', { after }, { token, keys: 'create' });
  let page = await sealed();
  const [keys, standings] = await Promise.all([api.keys(), standingsOf(api, id, token)]);
  yield { facts: page.facts, seal: page.seal, keys };
  for (let done = 0; ; page = await sealed(page.next ?? undefined)) {
    for (let at = 0; at < page.entries.length; at += AT_ONCE) {
      const lines = page.entries.slice(at, at + AT_ONCE).map(async ({ entrantId, gameId, receipt }) => {
        const standing = standings.get(entrantId) ?? null;
        standings.delete(entrantId);
        // An entry that is sealed and gone is the operator's fault, which the audit must get to see.
        const commits = await api
          .history(gameId, 0)
          .catch((error) => (hasCode(error, 'not-found') ? [] : Promise.reject(error)));
        return { entrantId, standing, receipt, commits };
      });
      yield* await Promise.all(lines);
      done += lines.length;
      onProgress?.(done);
    }
    if (page.next === null || page.entries.length === 0) break;
    if (done > CHALLENGE_LIMITS.entrants) throw tooMany();
  }
  // So is a row of the standings that is in no sealed entry.
  for (const [entrantId, standing] of standings) yield { entrantId, standing, receipt: null, commits: [] };
}

type Claimed = Pick<Standing, 'rank' | 'name' | 'solved' | 'winnings' | 'seconds'>;

async function standingsOf(api: Api, id: string, token: string | undefined): Promise<Map<string, Claimed>> {
  const rows = new Map<string, Claimed>();
  for (let after: string | undefined, pages = 0; pages <= CHALLENGE_LIMITS.entrants / STANDINGS_A_PAGE; pages++) {
    const page: ReplyOf<'standings'> = await api.get(
      `${challengePath(id)}/standings`,
      'standings',
      { limit: STANDINGS_A_PAGE, after },
      { token, keys: 'create' },
    );
    for (const { entrantId, rank, name, solved, winnings, seconds } of page.standings)
      rows.set(entrantId, { rank, name, solved, winnings, seconds });
    if (page.next === null) return rows;
    after = page.next;
  }
  throw tooMany();
}

function tooMany(): FairwheelError {
  return new FairwheelError('bad-reply', 'The backend lists more entrants than any challenge has.');
}
