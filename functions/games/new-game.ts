// Plans a game from a create request: its rules, seats, puzzles and secrets. Nothing is written here.

import { randomInt } from 'node:crypto';
import { dealAtRandom, dealInOrder, type Played, remember } from '../../domain/game/deal.ts';
import { type Setup, setUp } from '../../domain/game/setup.ts';
import type { GameOptions } from '../../domain/model/commands.ts';
import { RULES_VERSION } from '../../domain/model/names.ts';
import { recordedOptions } from '../../domain/model/recorded.ts';
import { usualPack } from '../../domain/modes/usual-pack.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import type { Writing } from '../../domain/text/alphabets.ts';
import { writingOf } from '../../domain/text/own-alphabet.ts';
import type { Pack } from '../../domain/text/pack.ts';
import type { LoadedGame } from '../adapters/dynamodb/game-log.ts';
import type { GameSecrets } from '../adapters/dynamodb/secret-store.ts';
import { packNamed } from '../adapters/pack-files.ts';
import type { CreateRequest } from '../api/routes/games.ts';
import { type Caller, inGame } from '../http/caller.ts';
import { randomHex } from '../log/fingerprint.ts';
import { loadWithSecrets } from './play.ts';

/** What a rematch takes over from the game before. */
export interface Previous {
  readonly game: LoadedGame;
  readonly tokenKey: string;
  readonly played: Played;
}

export interface Plan {
  readonly options: GameOptions;
  readonly setup: Setup;
  readonly pack: string | null;
  readonly secrets: Omit<GameSecrets, 'request'>;
}

export async function previousGame(gameId: string, caller: Caller, signal: AbortSignal): Promise<Previous | Refusal> {
  const loaded = await loadWithSecrets(gameId, signal);
  if (loaded === null) return refuse('no-such-previous');
  const { state } = loaded.game;
  const { tokenKey, played, puzzles } = loaded.secrets;
  const asker = inGame(caller, tokenKey);
  if (asker instanceof Refusal) return asker;
  if (asker.by.role !== 'host') return refuse('only-host-rematches');
  if (state.status !== 'ended') return refuse('previous-not-ended');
  return { game: loaded.game, tokenKey, played: remember(played, puzzles.slice(0, (state.round?.puzzle ?? -1) + 1)) };
}

export function planGame(request: CreateRequest, previous: Previous | undefined): Plan | Refusal {
  const { rulesVersion = RULES_VERSION } = request;
  const source = sourceOf(request);
  if (source instanceof Refusal) return source;
  const { pack, writing } = source;
  const options = recordedOptions(request);
  const setup = setUp(options, { ...writing, rulesVersion }, previous?.game.state);
  if (setup instanceof Refusal) return setup;
  const played = previous && !request.allowRepeats ? previous.played : [];
  const dealt = pack
    ? dealAtRandom(setup, pack.puzzles, played, (size) => randomInt(size))
    : dealInOrder(setup, request.puzzles ?? [], played);
  if (dealt instanceof Refusal) return dealt;
  const puzzles = dealt.puzzles.map((puzzle) => ({ ...puzzle, salt: randomHex(16) }));
  const tokenKey = previous?.tokenKey ?? randomHex(32);
  return {
    options,
    setup,
    pack: pack?.name ?? null,
    secrets: { format: 1, seed: randomHex(32), tokenKey, puzzles, played: dealt.played },
  };
}

type Asked = Pick<CreateRequest, 'mode' | 'puzzles' | 'pack' | 'language' | 'alphabet'>;

/** Where a request's puzzles come from. `pack` is null when the host supplies them. */
export function sourceOf(request: Asked): { readonly pack: Pack | null; readonly writing: Writing } | Refusal {
  const pack = packFor(request);
  if (pack instanceof Refusal) return pack;
  const writing = writingOf(request.alphabet ?? pack?.language ?? request.language ?? 'en');
  return writing instanceof Refusal ? writing : { pack, writing };
}

function packFor({ mode, puzzles, pack: name, language, alphabet }: Asked): Pack | null | Refusal {
  if (alphabet && language) return refuse('fields-clash', { field: 'alphabet', other: 'language' });
  if (alphabet && !puzzles) return refuse('alphabet-without-puzzles', { field: 'alphabet' });
  if (puzzles) return name === undefined ? null : refuse('fields-clash', { field: 'puzzles', other: 'pack' });
  const pack = packNamed(name ?? usualPack(mode, language));
  if (pack === null) return refuse('no-such-pack', { field: 'pack' });
  if (language === undefined || language === pack.language) return pack;
  return name === undefined
    ? refuse('no-pack-in-language', { field: 'language', language })
    : refuse('pack-in-other-language', { field: 'language', language, pack: pack.name, packLanguage: pack.language });
}
