// Finds the challenge that a command names, with the token that goes with it, or else as the account that hosts it.

import { entryOfToken } from '../../../domain/model/claims.ts';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { Fairwheel } from '../../sdk/client.ts';
import { hasCode } from '../../sdk/errors.ts';
import { type BackendFlags, withBackend } from '../backend.ts';
import { accountKey } from '../create-key.ts';
import { CliError } from '../errors.ts';
import { savedTokens } from '../game/saved-tokens.ts';

export interface ChallengeFlags extends BackendFlags {
  readonly token?: string;
}

type Kind = 'challenge' | 'series';

export interface Named {
  readonly idOrCode: string | null;
  readonly token: string | undefined;
  readonly backend: BackendFlags;
  /** Only a link names the backend. It may be anybody's, so it is sent only a token of what the link itself names. */
  readonly isUnknown: boolean;
}

/** A link brings its backend with it, and an invitation its token too. */
export function named(which: string, { url, data, token }: ChallengeFlags, kind: Kind = 'challenge'): Named {
  const [, origin, path = ''] = /^(https?:\/\/[^#]*?)\/?#(.*)$/i.exec(which.trim()) ?? [];
  if (origin === undefined) return { idOrCode: which, token, backend: { url, data }, isUnknown: false };
  const idOrCode = new RegExp(`^/${kind}/(\\w+)`).exec(path)?.[1] ?? null;
  return {
    idOrCode,
    token: /token=([\w.-]+)/.exec(path)?.[1] ?? token,
    backend: data === undefined ? { url: url ?? origin } : { data },
    isUnknown: (url ?? data) === undefined,
  };
}

export async function idOf(client: Fairwheel, { idOrCode, token }: Named): Promise<string> {
  if (idOrCode !== null) return (await client.challenge(idOrCode)).id;
  const entry = entryOfToken(token);
  const id = entry && (await client.game(entry.gameId)).challengeId;
  if (id) return id;
  throw new CliError("That link is neither a challenge's nor an invitation to one.", 2);
}

/** The host's token is filed under the challenge's id, and an entry's under its game's, with the challenge's as its code. */
export function keptTokens(id: string): {
  host: string | undefined;
  entries: { name: string | null; token: string }[];
} {
  const saved = savedTokens();
  return { host: saved.find(({ gameId }) => gameId === id)?.token, entries: saved.filter(({ code }) => code === id) };
}

/** A series' host hosts each of its challenges, those that its schedule set too. */
async function seriesHostToken(client: Fairwheel, id: string): Promise<string | undefined> {
  const { seriesId } = (await client.challenge(id)).challenge;
  return seriesId ? keptTokens(seriesId).host : undefined;
}

export function withChallenge<Result>(
  which: string,
  flags: ChallengeFlags,
  as: 'host' | 'anyone',
  use: (handle: ChallengeHandle, client: Fairwheel) => Promise<Result>,
): Promise<Result> {
  const target = named(which, flags);
  return withBackend(target.backend, async (url) => {
    const client = new Fairwheel({ url });
    const id = await idOf(client, target);
    const { host, entries } = keptTokens(id);
    const token = target.token ?? host ?? (target.isUnknown ? undefined : await seriesHostToken(client, id));
    if (token !== undefined) return use(await client.challenge(id, { token }), client);
    const asAccount = (): Promise<ChallengeHandle> =>
      asHost(url, target, 'challenge', (account) => account.challenge(id));
    if (as === 'host') return use(await asAccount(), client);
    const hosted = await asAccount().catch(ifNotHost);
    return use(
      hosted ?? (await client.challenge(id, { token: entries.length === 1 ? entries[0]?.token : undefined })),
      client,
    );
  });
}

export async function asHost<Handle extends { readonly role: string }>(
  url: string,
  { isUnknown }: Named,
  kind: Kind,
  open: (account: Fairwheel) => Promise<Handle>,
): Promise<Handle> {
  if (isUnknown)
    throw new CliError(
      `This needs the host's token or key, and a link may lead to anybody's server. If this one is yours, add --url ${url}`,
      2,
    );
  const createKey = accountKey();
  if (createKey === undefined)
    throw new CliError(
      `This needs the host's token, which this machine has not kept. Give it with --token, or set FAIRWHEEL_CREATE_KEY to the key of an account that hosts the ${kind}.`,
      2,
    );
  const handle = await open(new Fairwheel({ url, createKey }));
  if (handle.role === 'host') return handle;
  throw new CliError(
    `The account whose key is in FAIRWHEEL_CREATE_KEY does not host this ${kind}. Give its host's token with --token.`,
    2,
  );
}

export function ifNotHost(error: unknown): null {
  if (error instanceof CliError || hasCode(error, 'unauthorized')) return null;
  throw error;
}
