// A stream record is only a signal. Records may repeat or come out of order, so everything is read from the log.
import type { DynamoDBBatchResponse, DynamoDBRecord, DynamoDBStreamEvent } from 'aws-lambda';
import { attempt } from '../invocation/attempt.ts';
import type { Call } from '../invocation/call.ts';

/** Makes a Lambda of what is done for a game's new commits. Each game fails alone, and then comes again. */
export function streamHandler(
  action: string,
  budgetMs: number,
  work: (gameId: string, versions: readonly number[], call: Call) => Promise<void>,
): (event: DynamoDBStreamEvent) => Promise<DynamoDBBatchResponse> {
  return async ({ Records }) => {
    const byGame = new Map<string, DynamoDBRecord[]>();
    for (const record of Records) {
      const gameId = record.dynamodb?.Keys?.gameId?.S;
      if (record.eventName === 'INSERT' && gameId) byGame.set(gameId, [...(byGame.get(gameId) ?? []), record]);
    }
    const failed = await Promise.all(
      Array.from(byGame, async ([gameId, records]) => {
        const versions = records.map((record) => Number(record.dynamodb?.Keys?.version?.N));
        const done = await attempt({ action, game: gameId }, budgetMs, (call) => work(gameId, versions, call));
        return done ? [] : records.map((record) => ({ itemIdentifier: record.dynamodb?.SequenceNumber ?? '' }));
      }),
    );
    return { batchItemFailures: failed.flat() };
  };
}
