// Every table and function, as CDK and the local runtime both build them.
import { commandRoutes } from '../functions/api/routes/commands.ts';
import type { Setting } from '../functions/settings.ts';

export type TableName = 'events' | 'secrets' | 'views';

export interface TableSpec {
  readonly setting: Setting;
  readonly partitionKey: { readonly name: string; readonly type: 'S' };
  readonly sortKey?: { readonly name: string; readonly type: 'S' | 'N' };
  /** The attribute that a disposable table's items expire by. A table without one holds what must never be lost. */
  readonly expiresBy?: string;
}

export const TABLES: Readonly<Record<TableName, TableSpec>> = {
  events: {
    setting: 'EVENTS_TABLE',
    partitionKey: { name: 'gameId', type: 'S' },
    sortKey: { name: 'version', type: 'N' },
  },
  secrets: { setting: 'SECRETS_TABLE', partitionKey: { name: 'gameId', type: 'S' } },
  views: {
    setting: 'VIEWS_TABLE',
    partitionKey: { name: 'pk', type: 'S' },
    sortKey: { name: 'sk', type: 'S' },
    expiresBy: 'expires',
  },
};

type TableAction = 'Query' | 'GetItem' | 'PutItem' | 'DeleteItem';

export interface FunctionSpec {
  /** Its source, under functions/. */
  readonly entry: string;
  /** An `http` function serves the routes that name it. `stream` is the events table's, keys only. */
  readonly trigger: 'http' | 'stream' | 'queue' | 'socket';
  /** A grant on a table comes with the setting that names it. */
  readonly tables?: Readonly<Partial<Record<TableName, readonly TableAction[]>>>;
  /** `TIMER_QUEUE_URL` comes with the grant to send to it, and `SOCKET_ENDPOINT` with the grant to post. */
  readonly settings?: readonly Setting[];
  readonly memoryMb: number;
  readonly timeoutSeconds: number;
}

/** A request gives up after four seconds, so its Lambda always lives to answer. */
const SIZE = { memoryMb: 512, timeoutSeconds: 8 } as const;

const DECIDES = { events: ['Query', 'PutItem'], secrets: ['GetItem'] } as const;

function action(name: string): FunctionSpec {
  return { ...SIZE, entry: `actions/${name}.ts`, trigger: 'http', tables: DECIDES };
}

function query(name: string, needs: Pick<FunctionSpec, 'tables' | 'settings'> = {}): FunctionSpec {
  return { ...SIZE, entry: `queries/${name}.ts`, trigger: 'http', ...needs };
}

export const FUNCTIONS: Readonly<Record<string, FunctionSpec>> = {
  create: {
    ...action('create'),
    tables: { events: ['Query', 'PutItem'], secrets: ['GetItem', 'PutItem'], views: ['PutItem'] },
    settings: ['CREATE_KEY_HASH'],
  },
  ...Object.fromEntries(Object.values(commandRoutes).map(({ lambda }) => [lambda, action(lambda)])),
  game: query('game', { tables: { events: ['Query'] }, settings: ['SOCKET_URL'] }),
  history: query('history', { tables: { events: ['Query'] } }),
  code: query('code', { tables: { views: ['GetItem'] } }),
  packs: query('packs'),
  openapi: query('openapi'),
  web: query('web', { settings: ['SOCKET_URL', 'PUBLIC_URL'] }),
  reactor: {
    ...SIZE,
    timeoutSeconds: 15,
    entry: 'reactions/reactor.ts',
    trigger: 'stream',
    tables: { events: ['Query'], views: ['Query', 'DeleteItem'] },
    settings: ['TIMER_QUEUE_URL', 'SOCKET_ENDPOINT'],
  },
  // It fires the timers. Its name is part of the stack's logical ids, so it stays.
  prompter: {
    memoryMb: 1024,
    timeoutSeconds: 5,
    entry: 'reactions/timers.ts',
    trigger: 'queue',
    tables: DECIDES,
    settings: ['TIMER_QUEUE_URL'],
  },
  socket: {
    ...SIZE,
    entry: 'reactions/socket.ts',
    trigger: 'socket',
    tables: { events: ['Query'], views: ['Query', 'PutItem', 'DeleteItem'] },
    settings: ['SOCKET_ENDPOINT'],
  },
};
