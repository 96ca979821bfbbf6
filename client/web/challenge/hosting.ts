// How this browser comes to host a challenge: by setting it, through the account, or with its host key.
import { sha256Hex } from '../../../domain/model/hash.ts';
import type { ChallengeHandle, NewChallenge } from '../../sdk/challenge.ts';
import { randomHex } from '../../sdk/random.ts';
import { despiteStoppedKey, noteRefusal, workingKey } from '../account/session.ts';
import { backend, codeOf, withoutAccount } from '../backend.ts';
import { type KeptChallenge, keepChallenge, keptChallenge, noteInAccount } from '../kept/challenges.ts';
import { forget, keep, recall } from '../kept/store.ts';

/** The request's key is kept until `send` has ended, so that pressing again, even after a reload, finds what it made. */
export async function createOnce<Made>(
  request: object,
  send: (idempotencyKey: string) => Promise<Made>,
): Promise<Made> {
  const terms = sha256Hex(JSON.stringify(request));
  const tried = recall<{ readonly terms: string; readonly idempotencyKey: string }>('setting-challenge');
  const idempotencyKey = tried?.terms === terms ? tried.idempotencyKey : randomHex();
  keep('setting-challenge', { terms, idempotencyKey });
  const made = await send(idempotencyKey);
  forget('setting-challenge');
  return made;
}

export async function setChallenge(request: NewChallenge): Promise<ChallengeHandle> {
  const inAccount = workingKey() !== null;
  const host = await createOnce(request, (idempotencyKey) => backend().createChallenge({ ...request, idempotencyKey }));
  keepChallenge(host.id, { title: host.challenge.title, hostToken: host.token, inAccount });
  return host;
}

/** The handle's `role` says whether this browser turned out to be its host. */
export async function openAsHost(idOrCode: string): Promise<ChallengeHandle> {
  const open = await despiteStoppedKey(() => backend().challenge(idOrCode));
  return (await openWith(open.id, keptChallenge(open.challenge.seriesId ?? open.id).hostToken)) ?? open;
}

/** Never as the account, which would turn a pupil's entry into the host's invitation, and show hidden standings. */
export async function openAsEntrant(idOrCode: string): Promise<ChallengeHandle> {
  const open = await withoutAccount().challenge(idOrCode);
  let removed: ChallengeHandle | null = null;
  // A removed entrant is shown no names, and that must not hide them from another who shares the device.
  for (const { token } of [...keptChallenge(open.id).entries].reverse()) {
    const own = await openWith(open.id, token);
    if (own && !own.entrant?.removed) return own;
    removed ??= own;
  }
  return removed ?? open;
}

/** Null if the key does not fit. The key of a series' challenge is the series' own, and is kept as that. */
export async function takeHostKey(id: string, hostToken: string): Promise<ChallengeHandle | null> {
  const host = await openWith(id, hostToken);
  if (host?.role !== 'host') return null;
  const { seriesId, title } = host.challenge;
  if (seriesId === undefined) await keepHostKey(id, hostToken, { title });
  else {
    const { series } = await withoutAccount().series(seriesId);
    await keepHostKey(seriesId, hostToken, { title: series.title, kind: 'series' });
  }
  return host;
}

/** What it hosts joins the account if it can, and is kept in the browser either way. */
export async function keepHostKey(
  id: string,
  hostToken: string,
  about: Pick<KeptChallenge, 'title' | 'kind'>,
): Promise<void> {
  keepChallenge(id, { ...about, hostToken });
  if (workingKey())
    await backend()
      .account.addHosted(id, hostToken)
      .then(() => noteInAccount(id), noteRefusal);
}

/** Null if the token does not fit. A kept one may be dead, if the challenge was restored from a backup. */
async function openWith(id: string, token: string | undefined): Promise<ChallengeHandle | null> {
  if (!token) return null;
  return withoutAccount()
    .challenge(id, { token })
    .catch((error) => (codeOf(error) === 'unauthorized' ? null : Promise.reject(error)));
}
