// A live challenge is played on the page. The terminal says so before it makes an entry that nobody would play.
import { entryOfToken } from '../../../domain/model/claims.ts';
import { hasCode } from '../../sdk/errors.ts';
import { seatLink } from '../../sdk/handle.ts';
import type { Fairwheel } from '../../sdk/index.ts';
import { CliError } from '../errors.ts';
import { idOf, type Named } from './open.ts';

/** Somebody who came with an entry's token is given that entry's link. Whatever names no challenge passes. */
export async function refuseIfLive(client: Fairwheel, target: Named): Promise<void> {
  const found = await idOf(client, target)
    .then((id) => client.challenge(id))
    .catch((error) => (error instanceof CliError || hasCode(error, 'not-found') ? null : Promise.reject(error)));
  if (found?.challenge.pace !== 'host' || found.challenge.status === 'closed') return;
  const { token = '' } = target;
  const entry = entryOfToken(token);
  const link = entry ? seatLink(client.url, entry.gameId, 0, token) : found.link;
  throw new CliError(`This challenge is live, and is played on the page. Open ${link}`);
}
