// Closing ends and scores every entry from its log, a page at a time. A page is written once, and whoever wrote it
// first has settled it, so closers can race each other and resume after a crash.
import pMap from 'p-map';
import { applyFact, nextFact, statusAt } from '../../domain/challenge/log.ts';
import { roundsThatCount, scoreKey, scoreOf } from '../../domain/challenge/ranking.ts';
import { digestWith, EMPTY_DIGEST, sealClaim } from '../../domain/challenge/seal.ts';
import type { ChallengeSecrets } from '../adapters/dynamodb/challenge-secrets.ts';
import { receiptOfGame } from '../adapters/dynamodb/game-log.ts';
import type { Row } from '../adapters/dynamodb/shelf.ts';
import { type Entrant, numberKey, type SealedPage } from '../adapters/dynamodb/shelves.ts';
import { challengeSecrets, gameLog, shelves, signingKey } from '../adapters/dynamodb/stores.ts';
import { execute } from '../pipeline/execute.ts';
import { makeEntry } from './entries.ts';
import { appendFact, type LoadedChallenge, loadChallenge } from './load.ts';

const ENTRIES_A_PAGE = 50;
const AT_ONCE = { concurrency: 10 };

/** Takes a challenge that is due one step nearer to closed. False when there is none to take. */
export async function closeFurther(id: string, signal: AbortSignal): Promise<boolean> {
  const challenge = await loadChallenge(shelves, id, signal);
  if (challenge === null || statusAt(challenge.state, Date.now()) !== 'closing') return false;
  const { state, expires } = challenge;
  if (state.stage === 'set') {
    await appendFact(
      shelves,
      { fact: nextFact(state, { type: 'ClosingBegan', closesAt: state.closesAt }, Date.now()) },
      expires,
      signal,
    );
    return true;
  }
  const [last] = await shelves.sealedPages.take(id, signal, { descending: true }, 1);
  // A page is ranked in the step after the one that settled it, so no crash can come between the two unnoticed.
  if (last) await rank(challenge, last.value, signal);
  if (last?.value.isLast) await seal(challenge, last.value, signal);
  else {
    const value = await pageAfter(last?.value, challenge, signal);
    await shelves.sealedPages.swap(id, null, { key: numberKey(Number(last?.key ?? 0) + 1), value, expires }, signal);
  }
  return true;
}

async function pageAfter(
  last: SealedPage | undefined,
  challenge: LoadedChallenge,
  signal: AbortSignal,
): Promise<SealedPage> {
  const secrets = await challengeSecrets.of(challenge.state.id, challenge.state.terms, signal);
  if (secrets === null) throw new Error("A challenge's secrets are missing.");
  const rows = await shelves.roster.take(
    challenge.state.id,
    signal,
    { after: last?.entries.at(-1)?.entrantId },
    ENTRIES_A_PAGE,
  );
  const entries = await pMap(rows, (row) => settle(challenge, secrets, row, signal), AT_ONCE);
  const digest = entries.reduce(digestWith, last?.digest ?? EMPTY_DIGEST);
  return { entries, digest, count: (last?.count ?? 0) + entries.length, isLast: rows.length < ENTRIES_A_PAGE };
}

/** Completes an entry that was left half made, and ends one that is unfinished. */
async function settle(
  challenge: LoadedChallenge,
  secrets: ChallengeSecrets,
  { key: entrantId, value: entrant }: Row<Entrant>,
  signal: AbortSignal,
): Promise<SealedPage['entries'][number]> {
  const { gameId } = entrant;
  const { closesAt } = challenge.state;
  const receivedAt = Math.max(Date.now(), Date.parse(closesAt) + 1);
  let game = await gameLog.load(gameId, signal);
  if (game === null) await makeEntry(challenge, secrets, entrantId, entrant, receivedAt, signal);
  if (game?.state.status !== 'ended') {
    await execute(
      { gameId, command: { type: 'end' }, receivedAt, identify: () => ({ by: { role: 'host' } }) },
      { signal, log: { action: 'end' } },
    );
    game = await gameLog.load(gameId, signal);
  }
  if (game?.state.status !== 'ended') throw new Error(`The entry ${gameId} could not be ended.`);
  const score = scoreOf(roundsThatCount(await gameLog.commits(game, signal), closesAt));
  return { entrantId, gameId, receipt: receiptOfGame(game), ...score };
}

async function rank({ state, expires }: LoadedChallenge, { entries }: SealedPage, signal: AbortSignal): Promise<void> {
  const kept = entries.filter(({ entrantId }) => !state.removed.includes(entrantId));
  await pMap(
    kept,
    (value) => shelves.finalStandings.put(state.id, { key: scoreKey(value) + value.entrantId, value, expires }, signal),
    AT_ONCE,
  );
}

/** As with a commit, a seal whose fact lost its race never leaves the function. */
async function seal(
  { state, expires }: LoadedChallenge,
  { count, digest }: SealedPage,
  signal: AbortSignal,
): Promise<void> {
  const signer = await signingKey.current(signal);
  if (signer === null) throw new Error('There is no signing key to seal a challenge with.');
  const fact = nextFact(state, { type: 'ChallengeClosed', entries: count, digest }, Date.now());
  await appendFact(
    shelves,
    { fact, seal: signer.jws('fairwheel-standings', sealClaim(applyFact(state, fact))) },
    expires,
    signal,
  );
}
