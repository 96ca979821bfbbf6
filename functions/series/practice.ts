// An ordinary game of a closed challenge's puzzles. It names nobody, and its result is neither listed nor sent.
import { randomInt } from 'node:crypto';
import { ENTRANT } from '../../domain/game/create.ts';
import { shuffled } from '../../domain/game/deal.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { challengeLog, challengeSecrets } from '../adapters/dynamodb/own-stores.ts';
import { seriesLog } from '../adapters/dynamodb/series-stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import { isFor } from '../challenges/view.ts';
import { seesNames, type Visit } from '../challenges/visit.ts';
import { createUnlisted } from '../games/create.ts';
import { spend } from '../http/allowances.ts';
import { json, type Served } from '../http/handler.ts';
import type { Call } from '../invocation/call.ts';
import { idFrom, randomHex } from '../log/fingerprint.ts';
import { gameOf } from './add-challenge.ts';

async function refusalOf(visit: Visit<object>, signal: AbortSignal): Promise<Refusal | null> {
  const { challenge, visitor, caller } = visit;
  const { terms, stage } = challenge.state;
  const series = terms.seriesId && (await seriesLog.load(terms.seriesId, signal));
  if (!series) return refuse('practice-needs-series');
  if (!seesNames(visit)) return refuse(visitor.role === 'anyone' ? 'needs-series-token' : 'only-members');
  if (!isFor(challenge, visitor) && !caller.isOperator) return refuse('not-your-chance');
  if (stage !== 'closed') return refuse('challenge-not-closed');
  const others = series.state.pending.filter(({ number }) => number === terms.number);
  const chances = await Promise.all(others.map(({ challengeId }) => challengeLog.load(challengeId, signal)));
  return chances.some((each) => each && each.state.stage !== 'closed') ? refuse('second-chance-open') : null;
}

export async function practise(visit: Visit<object>, { signal, log }: Call): Served {
  const { challenge, address, receivedAt } = visit;
  const key = `${challenge.id}\n${visit.idempotencyKey ?? randomHex(16)}`;
  const id = idFrom(key, 'practice');
  const refusal =
    (await refusalOf(visit, signal)) ?? (address && (await spend({ caller: address, of: 'creates' }, id, signal)));
  if (refusal) return refusal;
  const secrets = await challengeSecrets.of(challenge.id, challenge.state.terms, signal);
  if (secrets === null) return refuse('no-such-challenge');
  const { terms } = challenge.state;
  // A game takes the first of a list, and a shuffled challenge may have more puzzles than rounds.
  const puzzles =
    terms.order === 'shuffled' ? [...shuffled(secrets.puzzles, (size) => randomInt(size))] : secrets.puzzles;
  const made = await createUnlisted(
    id,
    { ...gameOf(terms, { ...secrets, puzzles }), players: [ENTRANT] },
    receivedAt,
    signal,
  );
  if (made instanceof Refusal) return made;
  log.game = id;
  return json(made satisfies ReplyOf<'practice'>, 201, { location: `/games/${id}` });
}
