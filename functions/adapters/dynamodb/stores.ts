// The stores that hold no secret, on any backend's tables: a function's own, or those that an operator's command reaches.
import type { GameState } from '../../../domain/model/state.ts';
import { CHALLENGE_LOG, type LoggedFact, type StoredChallenge } from './challenge-log.ts';
import { Finishers } from './finishers.ts';
import { GAME_LOG, type LoggedCommit } from './game-log.ts';
import { KINDS, type TableName } from './kinds.ts';
import { LogStore } from './log-store.ts';
import { RowStore } from './row-store.ts';
import type { RowValues } from './rows.ts';
import type { Table } from './table.ts';

export type Rows = <Kind extends keyof RowValues>(kind: Kind) => RowStore<RowValues[Kind]>;

export interface Stores {
  readonly gameLog: LogStore<GameState, LoggedCommit>;
  readonly challengeLog: LogStore<StoredChallenge, LoggedFact>;
  readonly finishers: Finishers;
  readonly rows: Rows;
}

export function storesOn(table: (name: TableName) => Table): Stores {
  return {
    gameLog: new LogStore(table('events'), GAME_LOG),
    challengeLog: new LogStore(table('records'), CHALLENGE_LOG),
    finishers: new Finishers(table('views')),
    rows: (kind) => new RowStore(table(KINDS[kind].table), kind),
  };
}
