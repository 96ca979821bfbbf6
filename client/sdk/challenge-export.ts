// A closed challenge as the lines of its export.
import type { Standing } from '../../domain/challenge/schema.ts';
import { CHALLENGE_LIMITS } from '../../domain/limits.ts';
import type { ReplyOf } from '../../functions/api/replies.ts';
import { type Api, challengePath } from './api.ts';
import { caughtUp, renamesBehind } from './caught-up.ts';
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
    api.get(`${challengePath(id)}/sealed`, 'entries', { after }, { token, keys: 'both' });
  const [keys, { first, unsealed }] = await Promise.all([
    api.keys(),
    caughtUp(async () => {
      const first = await sealed();
      const unsealed = await standingsOf(api, id, token, first.seal);
      const renames = first.facts.flatMap(({ event, at }) =>
        event.type === 'EntrantRenamed' ? { id: event.entrantId, nameHash: event.nameHash, at } : [],
      );
      return unsealed && { first, unsealed, behind: renamesBehind(renames, unsealed) };
    }),
  ]);
  let page = first;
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
  const get = (limit: number, after?: string): Promise<ReplyOf<'standings'>> =>
    api.get(`${challengePath(id)}/standings`, 'standings', { limit, after }, { token, keys: 'both' });
  for (let after: string | undefined, pages = 0; pages <= CHALLENGE_LIMITS.entrants / STANDINGS_A_PAGE; pages++) {
    const page = await get(STANDINGS_A_PAGE, after);
    if (page.seal !== seal) return null;
    for (const { entrantId, gameId: _, receipt: __, ...claimed } of page.standings) rows.set(entrantId, claimed);
    // A page's names are read after its seal, so they may be those of the next.
    if (page.next === null) return (await get(1)).seal === seal ? rows : null;
    after = page.next;
  }
  throw tooMany();
}

function tooMany(): FairwheelError {
  return new FairwheelError('bad-reply', 'The backend lists more entrants than any challenge has.');
}
