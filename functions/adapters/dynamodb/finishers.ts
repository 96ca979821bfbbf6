import { UpdateItemCommand } from '@aws-sdk/client-dynamodb';
import { awsCall } from '../aws.ts';
import type { LoadedChallenge } from './challenge-log.ts';
import { abortingOn } from './client.ts';
import { numberKey, type Owner } from './item.ts';
import { rowKey } from './kinds.ts';
import { getItem, type Table } from './table.ts';

/** So that a full room is one read unit. Two entrants in a room share this much of an id about once in 100,000 rooms. */
function shortened(entrantId: string): string {
  return entrantId.slice(0, 8);
}

/** Who is done with each puzzle of a live challenge. It is a set, so a repeat is never counted twice. */
export class Finishers {
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  async add({ id, expires }: Owner, number: number, entrantId: string, signal: AbortSignal): Promise<void> {
    const { client, name: TableName } = this.#table;
    const input = {
      TableName,
      Key: rowKey('finishers', id, numberKey(number)),
      UpdateExpression: `ADD done :ids${expires === undefined ? '' : ' SET expires = :expires'}`,
      ExpressionAttributeValues: {
        ':ids': { SS: [shortened(entrantId)] },
        ...(expires !== undefined && { ':expires': { N: String(expires) } }),
      },
    };
    await awsCall(client.send(new UpdateItemCommand(abortingOn(signal, input))));
  }

  /** Those of the newest puzzle who have not been removed. */
  async count({ id, state: { puzzles, removed } }: LoadedChallenge, signal: AbortSignal): Promise<number> {
    if (!puzzles) return 0;
    const item = await getItem(this.#table, rowKey('finishers', id, numberKey(puzzles.length)), signal);
    const leftOut = new Set(removed.map(shortened));
    return item?.done?.SS?.filter((id) => !leftOut.has(id)).length ?? 0;
  }
}
