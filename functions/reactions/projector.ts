// Lists each ended game's result, and owes it to the webhooks. Messages may repeat, and come in any order.
import { gameLog, readSide, shelves } from '../adapters/dynamodb/stores.ts';
import type { GameEnding } from '../adapters/queues.ts';
import { startWorker } from '../adapters/workers.ts';
import { queueHandler } from '../invocation/background.ts';
import { project } from '../results/project.ts';
import { owe } from '../webhooks/deliveries.ts';

const BUDGET_MS = 8_000;

export const handler = queueHandler<GameEnding>('project', BUDGET_MS, async ({ gameId }, { signal, log }) => {
  log.game = gameId;
  const game = await gameLog.load(gameId, signal);
  const result = game && (await project(readSide, game, signal));
  const webhooks = result ? await owe(shelves, 'game.ended', gameId, result.endedAt, signal) : [];
  await Promise.all(webhooks.map((webhookId) => startWorker('COURIER_FUNCTION', { webhookId }, signal)));
});
