// A closed challenge as the lines of its export.
import type { Standing } from '../../domain/challenge/schema.ts';
import { CHALLENGE_LIMITS } from '../../domain/limits.ts';
import type { ReplyOf } from '../../functions/api/replies.ts';
import { type Api, challengePath } from './api.ts';
import { FairwheelError, hasCode } from './errors.ts';

/** Few enough to stay well under the default throttle's burst. */
const AT_ONCE = 5;
const STANDINGS_A_PAGE = 200;
const MOST_TRIES = 5;

export async function* exportLines(
  api: Api,
  id: string,
  token: string | undefined,
  onProgress?: (entries: number) => void,
): AsyncGenerator<object> {
  const sealed = (after?: string): Promise<ReplyOf<'sealed'>> =>
    api.get(`${challengePath(id)}/sealed`, 'entries', { after }, { token, keys: 'both' });
  let page = await sealed();
  let [keys, standings] = await Promise.all([api.keys(), standingsOf(api, id, token, page.seal)]);
  // The host amended it meanwhile, so its standings are not those of this seal.
  for (let tries = 1; standings === null; tries++) {
    if (tries === MOST_TRIES) throw new FairwheelError('busy', 'The host keeps amending the challenge. Try again.');
    page = await sealed();
    standings = await standingsOf(api, id, token, page.seal);
  }
  const unsealed = standings;
  yield { facts: page.facts, seal: page.seal, keys };
  for (let done = 0; ; page = await sealed(page.next ?? undefined)) {
    for (let at = 0; at < page.entries.length; at += AT_ONCE) {
      const lines = page.entries.slice(at, at + AT_ONCE).map(async ({ entrantId, gameId, receipt, nameHash }) => {
        const standing = unsealed.get(entrantId) ?? null;
        unsealed.delete(entrantId);
        // An entry that is sealed and gone is the operator's fault, which the audit must get to see.
        const commits = await api
          .history(gameId, 0)
          .catch((error) => (hasCode(error, 'not-found') ? [] : Promise.reject(error)));
        return { entrantId, standing, ...(nameHash !== undefined && { nameHash }), receipt, commits };
      });
      yield* await Promise.all(lines);
      done += lines.length;
      onProgress?.(done);
    }
    if (page.next === null || page.entries.length === 0) break;
    if (done > CHALLENGE_LIMITS.entrants) throw tooMany();
  }
  // So is a row of the standings that is in no sealed entry.
  for (const [entrantId, standing] of unsealed) yield { entrantId, standing, receipt: null, commits: [] };
}

type Claimed = Omit<Standing, 'entrantId' | 'gameId' | 'receipt'>;

/** Null if they have another seal by now. */
async function standingsOf(
  api: Api,
  id: string,
  token: string | undefined,
  seal: string,
): Promise<Map<string, Claimed> | null> {
  const rows = new Map<string, Claimed>();
  for (let after: string | undefined, pages = 0; pages <= CHALLENGE_LIMITS.entrants / STANDINGS_A_PAGE; pages++) {
    const page: ReplyOf<'standings'> = await api.get(
      `${challengePath(id)}/standings`,
      'standings',
      { limit: STANDINGS_A_PAGE, after },
      { token, keys: 'both' },
    );
    if (page.seal !== seal) return null;
    for (const { entrantId, gameId: _, receipt: __, ...claimed } of page.standings) rows.set(entrantId, claimed);
    if (page.next === null) return rows;
    after = page.next;
  }
  throw tooMany();
}

function tooMany(): FairwheelError {
  return new FairwheelError('bad-reply', 'The backend lists more entrants than any challenge has.');
}
