import { DynamoDBServiceException } from '@aws-sdk/client-dynamodb';
import { Unavailable } from '../../functions/adapters/aws.ts';
import { ALL } from '../../functions/adapters/dynamodb/shelves.ts';
import { project } from '../../functions/results/project.ts';
import { type AdminTables, forEveryGame, type Progress, readSideOf, UNHURRIED } from './tables.ts';

export interface Rebuilt {
  readonly results: number;
  /** The games whose logs could not be folded. */
  readonly damaged: readonly string[];
}

/** Projects every ended game again, as the projector did. It owes no webhook, and is safe beside a running backend. */
export async function rebuild(tables: AdminTables, progress: Progress): Promise<Rebuilt> {
  const side = readSideOf(tables);
  // A stack that has not been upgraded is refused once, and not for each game.
  await side.shelves.publicKeys.take(ALL, UNHURRIED, {}, 1);
  const damaged: string[] = [];
  const results = await forEveryGame(tables, progress, async (id) => {
    try {
      const game = await side.gameLog.load(id, UNHURRIED);
      return game?.state.status === 'ended' && (await project(side, game, UNHURRIED)) !== null;
    } catch (error) {
      if (error instanceof Unavailable || error instanceof DynamoDBServiceException) throw error;
      damaged.push(id);
      return false;
    }
  });
  return { results: results.filter(Boolean).length, damaged };
}
