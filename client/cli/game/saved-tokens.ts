// Tokens are kept between runs, one file a seat, where only their user can read them.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import type { GameHandle } from '../../sdk/index.ts';

const savedSchema = v.object({
  gameId: v.string(),
  code: v.nullable(v.string()),
  /** Null for the host. */
  seat: v.nullable(v.number()),
  name: v.nullable(v.string()),
  token: v.string(),
  receipts: v.array(v.object({ version: v.number(), hash: v.string(), signature: v.optional(v.string()) })),
});

export type Saved = v.InferOutput<typeof savedSchema>;

function folder(): string {
  return join(process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'fairwheel', 'tokens');
}

function pathOf(gameId: string, seat: number | null): string {
  return join(folder(), `${encodeURIComponent(gameId)}-${seat ?? 'host'}.json`);
}

/** The newest receipt is enough, since its hash covers every commit before it. */
export function saveToken(
  { id, seat, token = '', game, receipts }: GameHandle,
  name = seat === null ? null : (game.players[seat]?.name ?? null),
): void {
  // An entry's log has no name, so the one that it was first saved with is kept.
  const known = game.challengeId === null ? undefined : savedTokens().find(({ gameId }) => gameId === id)?.name;
  save({
    gameId: id,
    code: game.challengeId ?? game.code,
    seat,
    name: known ?? name,
    token,
    receipts: receipts.slice(-1),
  });
}

export function save(saved: Saved): void {
  const path = pathOf(saved.gameId, saved.seat);
  mkdirSync(folder(), { recursive: true, mode: 0o700 });
  writeFileSync(`${path}.${process.pid}`, JSON.stringify(saved), { mode: 0o600 });
  renameSync(`${path}.${process.pid}`, path);
}

export function forgetToken({ id, seat }: Pick<GameHandle, 'id' | 'seat'>): void {
  rmSync(pathOf(id, seat), { force: true });
}

/** A missing folder holds none, and a damaged file is passed over. */
export function savedTokens(): Saved[] {
  return orNone(() => readdirSync(folder()))
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => orNone(() => [v.parse(savedSchema, JSON.parse(readFileSync(join(folder(), file), 'utf8')))]));
}

function orNone<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch {
    return [];
  }
}
