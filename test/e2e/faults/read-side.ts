// What must hold beyond the logs once the faults have stopped: signatures, results and webhooks.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { compactVerify, createLocalJWKSet } from 'jose';
import { owed, record } from '../../../functions/jobs/jobs.ts';
import { storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { addWebhook } from '../../../infra/admin/webhooks.ts';
import { callDatabase } from '../../../infra/local/database.ts';
import { LOOPBACK, listen, shut } from '../../../infra/local/servers.ts';
import { tablesAt } from '../../../infra/local/tables.ts';

/** Every signature that a client was given is by a listed key, and for a commit that is in the log. */
export async function signatureViolations(logs, receipts, jwks) {
  const keys = createLocalJWKSet(jwks);
  const violations = [];
  for (const { signature } of receipts) {
    const claim = await compactVerify(signature, keys).then(
      ({ payload }) => JSON.parse(Buffer.from(payload)),
      () => null,
    );
    if (claim === null) violations.push(`bad signature: ${signature}`);
    else if (logs.get(claim.gameId)?.[claim.version - 1]?.hash !== claim.hash)
      violations.push(`signed, yet not logged: ${JSON.stringify(claim)}`);
  }
  return violations;
}

/** An entry's result has the rounds that its player was told of, and calls them a winner if one was solved, unless a removal ended it. */
export function resultViolations(where, { gameId, reason: ending, rounds, players: [{ winner }] }, told) {
  const found = rounds.filter(({ reason }) => reason !== 'game-ended').map((round) => round.winner !== null);
  const agrees =
    String(found) === String(told.rounds) && winner === (found.includes(true) && ending !== 'entrant-removed');
  return agrees ? [] : [`told [${told.rounds}], and ${where} has [${found}] with winner ${winner}: game ${gameId}`];
}

/** A game whose log cannot be read. */
export const DAMAGED = 'd'.repeat(32);
/** A fault after a delivery was sent repeats it. More than this many in a row is no chance. */
const MOST_REPEATS = 5;

/** Adds a webhook that fails one delivery in 16, but never the same one twice. A damaged game is owed to it first. */
export async function watchEndings(database) {
  const [heard, refused, messages] = [new Map(), new Set(), []];
  const receiver = createServer(async (request, response) => {
    const { type, data = {} } = await json(request).catch(() => ({}));
    const { gameId } = data;
    if (type === 'game.ended') messages.push({ id: request.headers['webhook-id'], data });
    const fails = gameId?.startsWith('0') && !refused.has(gameId);
    if (fails) refused.add(gameId);
    else heard.set(gameId, (heard.get(gameId) ?? 0) + 1);
    response.writeHead(fails ? 500 : 200).end();
  });
  const tables = tablesAt(database.endpoint);
  const { rows } = storesOf(tables);
  const { id } = await addWebhook(tables, `http://${LOOPBACK}:${await listen(receiver)}`);
  const Item = { gameId: { S: DAMAGED }, version: { N: '1' }, commit: { S: '{' } };
  await callDatabase(database, 'PutItem', { TableName: tables.names.events, Item });
  await record(rows, owed({ id }, { type: 'game.ended', subject: DAMAGED }, 1), UNHURRIED);
  const isCounted = async () =>
    (await rows('deliveries').take(id, UNHURRIED)).some(({ value }) => value.subject === DAMAGED && value.tries > 1);

  /** `told` has what the player of each entry was told. */
  return async (logs, told) => {
    const ended = [...logs].flatMap(([id, log]) =>
      log.some(({ events }) => events.at(-1)?.type === 'GameEnded') ? id : [],
    );
    for (let n = 0; n < 600 && !(ended.every((id) => heard.has(id)) && (await isCounted())); n++) await sleep(500);
    const results = (await rows('results').take('all', UNHURRIED)).map(({ value }) => value.result);
    const listed = results.map(({ gameId }) => gameId);
    const ofEntries = [...told].flatMap(([gameId, own]) => {
      const sent = messages.filter(({ data }) => data.gameId === gameId);
      const result = results.find((each) => each.gameId === gameId);
      const ids = new Set(sent.map(({ id }) => id)).size;
      return [
        ...(ids === 1 ? [] : [`${ids} messages: game ${gameId}`]),
        ...sent.flatMap(({ data }) => resultViolations('its webhook', data, own)),
        ...(result ? resultViolations('its result', result, own) : []),
        ...(result?.rounds.some(({ answer }) => answer === null) ? [`an answer never shown: game ${gameId}`] : []),
      ];
    });
    const uncounted = (await isCounted()) ? [] : ["a damaged game's tries were not counted"];
    await Promise.all([shut(receiver), tables.close()]);
    const once = new Set(listed);
    return [
      ...uncounted,
      ...ofEntries,
      ...ended.filter((id) => heard.get(id) > MOST_REPEATS).map((id) => `delivered ${heard.get(id)} times: game ${id}`),
      ...ended.filter((id) => !once.has(id)).map((id) => `no result: game ${id}`),
      ...(once.size < listed.length ? ['a result twice'] : []),
      ...ended.filter((id) => !heard.has(id)).map((id) => `no webhook: game ${id}`),
    ];
  };
}
