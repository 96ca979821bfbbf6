// Closing ends, opens and scores every entry from its log, a page at a time. A page is written once, and whoever wrote it
// first has decided it, so closers can race each other and resume after a crash.
import pLimit from 'p-limit';
import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import { type ChallengeState, statusAt } from '../../domain/challenge/log.ts';
import { scoreOf, standingKey } from '../../domain/challenge/ranking.ts';
import type { ChallengeEvent } from '../../domain/challenge/schema.ts';
import { digestWith, EMPTY_DIGEST, nameHashOf } from '../../domain/challenge/seal.ts';
import { policyOf } from '../../domain/model/policies.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { type LoadedGame, receiptOfGame } from '../adapters/dynamodb/game-log.ts';
import { numberKey } from '../adapters/dynamodb/item.ts';
import { challengeLog, challengeSecrets, rows } from '../adapters/dynamodb/own-stores.ts';
import type { Row } from '../adapters/dynamodb/row-store.ts';
import type { Entrant, Job, SealedPage } from '../adapters/dynamodb/rows.ts';
import { Unavailable } from '../invocation/call.ts';
import { type Outcome, WORK_MS } from '../jobs/try-job.ts';
import { announce } from './announce.ts';
import { endEntry, openEntry } from './end-entry.ts';
import { makeEntry } from './entries.ts';
import { recordFact } from './record-fact.ts';
import { sendWord } from './send-word.ts';

const ENTRIES_A_PAGE = 50;
/** An entrant's own rank reads at most this many rows. */
const ROWS_A_MARK = 50;
const MARKS_A_STEP = 20;
/** Shared by all the challenges that a container is closing, so that none of their calls waits past its time limit. */
const inTurn = pLimit(10);

/** Called for each entry once it is open. */
type OnOpened = (game: LoadedGame) => Promise<void>;

export interface Closing {
  readonly onOpened: OnOpened;
  /** It is given the announcement to make, so that it can hold it back or follow it. */
  onClosed(challenge: LoadedChallenge, announce: () => Promise<void>): Promise<void>;
}

export async function closeChallenge(
  { subject: challengeId, closesAt }: Job,
  { onOpened, onClosed }: Closing,
  signal: AbortSignal,
): Promise<Outcome> {
  for (const stopAt = Date.now() + WORK_MS; Date.now() < stopAt; ) {
    const challenge = await challengeLog.load(challengeId, signal);
    if (challenge === null || challenge.state.closesAt !== closesAt) return;
    const { state } = challenge;
    if (state.sealed) {
      const word = { type: 'challenge.closed', at: state.sealed.at } as const;
      return void (await onClosed(challenge, () => sendWord(challenge, word, signal)));
    }
    if (statusAt(state, Date.now()) !== 'closing') return { goOnAt: Date.parse(state.closesAt) };
    const event = await nextStep(challenge, onOpened, signal);
    const decide = ({ version }: ChallengeState): ChallengeEvent | null => (version === state.version ? event : null);
    const call = { signal, log: { action: 'close' } };
    const recorded = event && (await recordFact({ challengeId, receivedAt: Date.now(), decide }, call));
    if (recorded && !(recorded instanceof Refusal) && recorded.own) await announce(recorded.challenge, call);
  }
  return { goOnAt: Date.now() };
}

/** Takes a challenge that is due one step nearer to closed, or returns the fact that would. */
async function nextStep(
  challenge: LoadedChallenge,
  onOpened: OnOpened,
  signal: AbortSignal,
): Promise<ChallengeEvent | null> {
  const { stage, closesAt } = challenge.state;
  if (stage === 'set') return { type: 'ClosingBegan', closesAt };
  const [last] = await rows('sealedPages').take(challenge.id, signal, { descending: true }, 1);
  // A page is ranked in the step after the one that wrote it, so no crash can come between the two unnoticed.
  if (last) await rank(challenge, last.value, signal);
  if (last?.value.isLast) {
    const { count: entries, digest } = last.value;
    return (await markRanks(challenge, signal)) ? { type: 'ChallengeClosed', entries, digest } : null;
  }
  const page = await pageAfter(last?.value, challenge, onOpened, signal);
  await rows('sealedPages').swap(challenge, numberKey(Number(last?.key ?? 0) + 1), null, page, signal);
  return null;
}

async function pageAfter(
  last: SealedPage | undefined,
  challenge: LoadedChallenge,
  onOpened: OnOpened,
  signal: AbortSignal,
): Promise<SealedPage> {
  const roster = await rows('roster').take(
    challenge.id,
    signal,
    { after: last?.entries.at(-1)?.entrantId },
    ENTRIES_A_PAGE,
  );
  const entries = await inTurn.map(roster, (row) =>
    sealEntry(challenge, row, onOpened, signal).catch((cause: unknown) => {
      throw cause instanceof Unavailable
        ? cause
        : new Error(`The entry ${row.value.gameId} cannot be scored: ${cause}`, { cause });
    }),
  );
  const digest = entries.reduce(digestWith, last?.digest ?? EMPTY_DIGEST);
  return { entries, digest, count: (last?.count ?? 0) + entries.length, isLast: roster.length < ENTRIES_A_PAGE };
}

/** Completes an entry that was left half made, ends one that is unfinished, and opens it. */
async function sealEntry(
  challenge: LoadedChallenge,
  { key: entrantId, value: entrant }: Row<Entrant>,
  onOpened: OnOpened,
  signal: AbortSignal,
): Promise<SealedPage['entries'][number]> {
  const { state } = challenge;
  const { gameId, name, salt } = entrant;
  const receivedAt = Math.max(Date.now(), Date.parse(state.closesAt) + 1);
  let ended = await endEntry(challenge, entrantId, gameId, receivedAt, signal);
  if (ended === null) {
    const secrets = await challengeSecrets.of(challenge.id, state.terms, signal);
    if (secrets === null) throw new Error("Its challenge's secrets are missing.");
    await makeEntry(challenge, secrets, entrantId, entrant, receivedAt, signal);
    ended = await endEntry(challenge, entrantId, gameId, receivedAt, signal);
  }
  if (ended?.state.status !== 'ended') throw new Error('It could not be ended.');
  const game = await openEntry(ended, receivedAt, signal);
  if (!game || !(game.state.opened || policyOf(game.state).opensSeed)) throw new Error('It could not be opened.');
  if (game.state.opened) await onOpened(game);
  const named = challengeEditionOf(state.terms).sealsNames && {
    nameHash: name !== null && salt ? nameHashOf({ name, salt }) : null,
  };
  return { entrantId, gameId, receipt: receiptOfGame(game), ...named, ...scoreOf(game.state.attempts, state) };
}

/** Somebody who is removed from now on keeps their row, and is marked as unranked, so no removal races this. */
async function rank(challenge: LoadedChallenge, { entries }: SealedPage, signal: AbortSignal): Promise<void> {
  const { terms, removed, removedEarly } = challenge.state;
  const leftOut = new Set(removed.slice(0, removedEarly));
  await inTurn.map(
    entries.filter(({ entrantId }) => !leftOut.has(entrantId)),
    ({ nameHash: _, ...row }) => rows('finalStandings').put(challenge, standingKey(row, terms), row, signal),
  );
}

/** Notes the place of some more of the final standings' rows. True once it has reached their end. */
async function markRanks(challenge: LoadedChallenge, signal: AbortSignal): Promise<boolean> {
  const [last] = await rows('rankMarks').take(challenge.id, signal, { descending: true }, 1);
  const most = ROWS_A_MARK * MARKS_A_STEP;
  const some = await rows('finalStandings').take(challenge.id, signal, { after: last?.key }, most);
  // In order, so that the last mark is always one to go on from.
  for (const [at, { key }] of some.entries())
    if ((at + 1) % ROWS_A_MARK === 0) await rows('rankMarks').put(challenge, key, (last?.value ?? 0) + at + 1, signal);
  return some.length < most;
}
