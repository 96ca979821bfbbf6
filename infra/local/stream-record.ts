import type { DynamoDBRecord } from 'aws-lambda';
import { IDENTITY } from './database.ts';

/** What a keys-only stream says of a new commit. */
export function streamRecord(id: string, gameId: string, version: number): DynamoDBRecord {
  return {
    eventID: id,
    eventName: 'INSERT',
    eventSource: 'aws:dynamodb',
    eventVersion: '1.1',
    awsRegion: IDENTITY.region,
    dynamodb: {
      ApproximateCreationDateTime: Math.floor(Date.now() / 1_000),
      Keys: { gameId: { S: gameId }, version: { N: String(version) } },
      SequenceNumber: id,
      StreamViewType: 'KEYS_ONLY',
    },
  };
}
