// What must hold beyond the logs once the faults have stopped: signatures, results and webhooks.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { compactVerify, createLocalJWKSet } from 'jose';
import { readSideOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { addWebhook } from '../../../infra/admin/webhooks.ts';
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

/** Adds a webhook that fails one delivery in 16, but never the same one twice. */
export async function watchEndings({ endpoint }) {
  const [heard, refused] = [new Set(), new Set()];
  const receiver = createServer(async (request, response) => {
    const { gameId } = await json(request).then(
      ({ data }) => data,
      () => ({}),
    );
    const fails = gameId?.startsWith('0') && !refused.has(gameId);
    (fails ? refused : heard).add(gameId);
    response.writeHead(fails ? 500 : 200).end();
  });
  const tables = tablesAt(endpoint);
  await addWebhook(tables, `http://${LOOPBACK}:${await listen(receiver)}`);

  return async (logs) => {
    const ended = [...logs].flatMap(([id, log]) =>
      log.some(({ events }) => events.at(-1)?.type === 'GameEnded') ? id : [],
    );
    for (let n = 0; n < 200 && !ended.every((id) => heard.has(id)); n++) await sleep(500);
    const listed = (await readSideOf(tables).shelves.results.take('all', UNHURRIED)).map(
      ({ value }) => value.result.gameId,
    );
    await Promise.all([shut(receiver), tables.close()]);
    const once = new Set(listed);
    return [
      ...ended.filter((id) => !once.has(id)).map((id) => `no result: game ${id}`),
      ...(once.size < listed.length ? ['a result twice'] : []),
      ...ended.filter((id) => !heard.has(id)).map((id) => `no webhook: game ${id}`),
    ];
  };
}
