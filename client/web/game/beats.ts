import type { GameEvent } from '../../../domain/model/events.ts';
import type { Wedge } from '../../../domain/model/rules.ts';
import type { Game, RoundResult } from '../../../domain/model/view.ts';
import { HIDDEN } from '../../../domain/text/board.ts';
import { t } from '../../../languages/t.ts';
import type { Update } from '../../sdk/index.ts';
import { narrate } from '../../words/narrate.ts';
import { nameAt, wedgeName } from '../../words/wording.ts';
import { STILL, type Turning } from '../parts/board.tsx';
import type { Spin } from '../parts/wheel.tsx';
import type { Cue } from './sound.ts';

/** All that the screen knows of a game. While the wheel turns, it is the game from before the spin. */
export interface Scene {
  readonly game: Game;
  /** True while something plays out that a move must wait for. */
  readonly blocksMoves: boolean;
  readonly spin: Spin | null;
  readonly restsOn: number;
  readonly turning: Turning;
  /** The round whose answer is on show before the next begins. */
  readonly solved: RoundResult | null;
  /** A word or two, shown large for a moment. */
  readonly shout: { readonly text: string; readonly good: boolean } | null;
  /** The newest thing that happened, in words. `id` differs even when the words repeat. */
  readonly news: { readonly id: string; readonly text: string };
}

export interface Beat {
  readonly scene: Scene;
  readonly ms: number;
  readonly cue?: Cue | undefined;
  /** Whether the next commit may cut this beat short. */
  readonly yields?: boolean;
}

export interface Pace {
  /** The server's time, in epoch milliseconds. */
  readonly now: number;
  /** How long the wheel may turn. */
  readonly spinMs: number;
}

export const SPIN_MS = 2_400;
export const COUNTDOWN_MS = 3_000;
const LANDED_MS = 600;
const SOLVED_MS = 2_500;
const TILE_MS = { free: 380, timed: 70, all: 1_600 } as const;

/** The most that a spin takes of a turn's clock. */
const SHARE_OF_CLOCK = 0.1;

export function stillScene(game: Game): Scene {
  const news = { id: '', text: '' };
  // A page that did not see the spin shows the amount at stake, or else any amount.
  const isShown = (wedge: Wedge): boolean => (game.stake === null ? typeof wedge === 'number' : wedge === game.stake);
  const restsOn = game.round?.wheel?.findIndex(isShown) ?? 0;
  return { game, blocksMoves: false, spin: null, restsOn, turning: STILL, solved: null, shout: null, news };
}

/** Comes to rest on a scene. Between two rounds, the solved board first has what is left of its time. */
export function restingBeats(scene: Scene, now: number, cue?: Cue): Beat[] {
  const { game } = scene;
  const ms = game.status === 'playing' && game.lastRound?.answer ? untilCountdown(game, now) : 0;
  const solved = { scene: { ...scene, blocksMoves: true, solved: game.lastRound }, ms, yields: true };
  return [...(ms > 0 ? [solved] : []), { scene, ms: 0, cue }];
}

/** Where a commit leaves the screen. A client that is behind goes straight here. */
export function sceneAfter(from: Scene, { commit, game }: Update): Scene {
  const spun = commit.events.find((event) => event.type === 'Spun');
  const news = newsOf(`${commit.version}`, commit.events, game) ?? from.news;
  const still = stillScene(game);
  return { ...still, restsOn: spun?.index ?? (from.game.round?.wheel ? from : still).restsOn, news };
}

export function beatsOf(from: Scene, update: Update, pace: Pace): Beat[] {
  const { events } = update.commit;
  const end = sceneAfter(from, update);
  const spun = events.find((event) => event.type === 'Spun');
  if (spun) {
    const scale = Math.min(pace.spinMs / SPIN_MS, (clockMs(update) * SHARE_OF_CLOCK) / (SPIN_MS + LANDED_MS));
    const spin = { index: spun.index, ms: SPIN_MS * scale };
    const shout = { text: wedgeName(spun.wedge, update.game.rules), good: typeof spun.wedge === 'number' };
    return [
      { scene: { ...from, blocksMoves: true, spin, shout: null }, ms: spin.ms, cue: { name: 'spin', ms: spin.ms } },
      {
        scene: { ...end, blocksMoves: true, shout },
        ms: LANDED_MS * scale,
        cue: { name: shout.good ? 'land' : 'bust' },
      },
      { scene: { ...end, shout }, ms: 0 },
    ];
  }
  if (events.some((event) => event.type === 'RoundEnded')) return roundEndBeats(from, update, end, pace.now);

  const turning = turningOf(from.game.board, update.game);
  const shout = events.map((event) => shoutOf(event, update.game)).find((each) => each !== null) ?? null;
  const cue: Cue | undefined =
    turning.tiles.length > 0 ? { name: 'tiles', count: turning.tiles.length, stepMs: turning.stepMs } : cueOf(events);
  return restingBeats({ ...end, turning, shout }, pace.now, cue);
}

function roundEndBeats(from: Scene, { commit, game }: Update, end: Scene, now: number): Beat[] {
  const { lastRound } = game;
  const tiles = turnedBetween(from.game.board, lastRound?.answer ?? '');
  const turning = { tiles, stepMs: Math.min(TILE_MS.timed, TILE_MS.all / 2 / tiles.length) };
  const cue: Cue = { name: lastRound?.winner === null ? 'miss' : 'win' };
  const next = commit.events.findIndex((event) => event.type === 'RoundStarted');
  if (next < 0) return [{ scene: { ...end, turning }, ms: 0, cue }];

  const closing = { ...from.game, players: game.players, deadline: null, stake: null };
  const closingNews = newsOf(`${commit.version} closing`, commit.events.slice(0, next), game) ?? end.news;
  const openingNews = newsOf(`${commit.version}`, commit.events.slice(next), game) ?? end.news;
  // With no lead, a round that has a clock is already running.
  const ms = Math.max(untilCountdown(game, now), game.deadline === null ? SOLVED_MS : 0);
  return [
    {
      scene: { ...end, game: closing, blocksMoves: true, turning, solved: lastRound, news: closingNews },
      ms,
      cue,
      yields: true,
    },
    { scene: { ...end, news: ms > 0 ? openingNews : end.news }, ms: 0 },
  ];
}

function untilCountdown({ round }: Game, now: number): number {
  return round === null ? 0 : Date.parse(round.startsAt) - COUNTDOWN_MS - now;
}

function clockMs({ commit, game }: Update): number {
  return game.deadline === null ? Number.POSITIVE_INFINITY : Date.parse(game.deadline) - Date.parse(commit.at);
}

function turnedBetween(before: string | null, after: string): number[] {
  const was = Array.from(before ?? '');
  return Array.from(after).flatMap((char, at) => (was[at] === HIDDEN && char !== HIDDEN ? [at] : []));
}

/** Tiles never hold up a move, and they hurry where every second counts. */
function turningOf(before: string | null, { board, round, deadline }: Game): Turning {
  const tiles = turnedBetween(before, board ?? '');
  const step = deadline !== null && round?.kind !== 'wheel' ? TILE_MS.timed : TILE_MS.free;
  return { tiles, stepMs: Math.min(step, TILE_MS.all / tiles.length) };
}

function newsOf(id: string, events: readonly GameEvent[], game: Game): Scene['news'] | null {
  const text = events.flatMap((event) => narrate(event, game) ?? []).join(' ');
  return text === '' ? null : { id, text };
}

function shoutOf(event: GameEvent, game: Game): Scene['shout'] {
  if (event.type === 'Buzzed') return { text: nameAt(game, event.seat), good: true };
  if (event.type === 'TimedOut') return { text: t('Time is up [[shown large]]'), good: false };
  if (event.type === 'SolveAttempted') return { text: t('Not it [[shown large, after a wrong answer]]'), good: false };
  if (event.type !== 'LetterGuessed' && event.type !== 'VowelBought') return null;
  if ('held' in event) return null;
  if ('repeat' in event)
    return { text: t('{letter} again [[shown large: it was called before]]', { letter: event.letter }), good: false };
  const count = event.tiles.length;
  return count > 0
    ? { text: `${count} × ${event.letter}`, good: true }
    : { text: t('No {letter} [[shown large]]', { letter: event.letter }), good: false };
}

function cueOf(events: readonly GameEvent[]): Cue | undefined {
  for (const event of events) {
    if (event.type === 'Buzzed') return { name: 'buzz' };
    if (event.type === 'PlayerJoined' || 'held' in event) return { name: 'join' };
    if (['LetterGuessed', 'VowelBought', 'SolveAttempted', 'TimedOut'].includes(event.type)) return { name: 'miss' };
  }
  return undefined;
}
