// Every table and function, as CDK and the local runtime both build them.

import { commandRoutes } from '../functions/api/routes/commands.ts';
import type { OptionalSetting, Setting } from '../functions/settings.ts';

export type TableName = 'events' | 'secrets' | 'records' | 'views';
export type QueueName = 'timers' | 'results';

/** A stack of the first release has no records table until it is upgraded. */
export type TableNames = Readonly<Record<Exclude<TableName, 'records'>, string> & { records?: string | undefined }>;

/** The attribute that DynamoDB's TTL goes by, in every table. An item without it stays. */
export const EXPIRES_BY = 'expires';

export interface TableSpec {
  readonly setting: Setting;
  readonly partitionKey: { readonly name: string; readonly type: 'S' };
  readonly sortKey?: { readonly name: string; readonly type: 'S' | 'N' };
  /** It can be lost, so it has no backups. */
  readonly isDisposable?: true;
}

export const TABLES: Readonly<Record<TableName, TableSpec>> = {
  events: {
    setting: 'EVENTS_TABLE',
    partitionKey: { name: 'gameId', type: 'S' },
    sortKey: { name: 'version', type: 'N' },
  },
  secrets: { setting: 'SECRETS_TABLE', partitionKey: { name: 'gameId', type: 'S' } },
  records: { setting: 'RECORDS_TABLE', partitionKey: { name: 'pk', type: 'S' }, sortKey: { name: 'sk', type: 'S' } },
  views: {
    setting: 'VIEWS_TABLE',
    partitionKey: { name: 'pk', type: 'S' },
    sortKey: { name: 'sk', type: 'S' },
    isDisposable: true,
  },
};

type TableAction = 'Query' | 'GetItem' | 'BatchGetItem' | 'PutItem' | 'UpdateItem' | 'DeleteItem';

export interface FunctionSpec {
  /** Its source, under functions/. */
  readonly entry: string;
  /**
   * An `http` function serves the routes that name it. `stream` is the events table's, keys only. A queue feeds one
   * function. Other functions start an `invoke` function, and a `schedule` function runs each minute.
   */
  readonly trigger: 'http' | 'stream' | QueueName | 'socket' | 'invoke' | 'schedule';
  /** A grant on a table comes with the setting that names it. */
  readonly tables?: Readonly<Partial<Record<TableName, readonly TableAction[]>>>;
  /** One that names a queue, a function or the sockets comes with the grant to send to it. */
  readonly settings?: readonly (Setting | OptionalSetting)[];
  readonly memoryMb: number;
  readonly timeoutSeconds: number;
}

/** A request gives up after four seconds, so its Lambda always lives to answer. */
const SIZE = { memoryMb: 512, timeoutSeconds: 8 } as const;

const DECIDES = { events: ['Query', 'PutItem'], secrets: ['GetItem'] } as const;

const KEEPS_ROWS = ['Query', 'GetItem', 'PutItem', 'DeleteItem'] as const;
const CREATES = ['CREATE_KEY_HASH', 'OPERATOR_KEY_HASH', 'RETAIN_DAYS'] as const;

function action(name: string): FunctionSpec {
  return { ...SIZE, entry: `actions/${name}.ts`, trigger: 'http', tables: DECIDES };
}

function query(name: string, needs: Pick<FunctionSpec, 'tables' | 'settings'> = {}): FunctionSpec {
  return { ...SIZE, entry: `queries/${name}.ts`, trigger: 'http', ...needs };
}

function worker(name: string, needs: Pick<FunctionSpec, 'tables' | 'settings'>): FunctionSpec {
  return { ...SIZE, timeoutSeconds: 60, entry: `reactions/${name}.ts`, trigger: 'invoke', ...needs };
}

export const FUNCTIONS: Readonly<Record<string, FunctionSpec>> = {
  ...Object.fromEntries(Object.values(commandRoutes).map(({ lambda }) => [lambda, action(lambda)])),
  create: {
    ...action('create'),
    tables: {
      events: ['Query', 'PutItem'],
      secrets: ['GetItem', 'PutItem'],
      records: ['Query', 'PutItem'],
      views: ['PutItem'],
    },
    settings: CREATES,
  },
  join: { ...action('join'), tables: { ...DECIDES, records: ['PutItem'] }, settings: ['OPERATOR_KEY_HASH'] },
  // A worker stands ahead of those that start it.
  courier: worker('courier', { tables: { events: ['Query'], records: KEEPS_ROWS } }),
  closer: worker('closer', {
    tables: {
      events: ['Query', 'PutItem'],
      secrets: ['GetItem', 'PutItem'],
      records: ['Query', 'PutItem', 'DeleteItem'],
    },
    settings: ['COURIER_FUNCTION'],
  }),
  'challenge-create': {
    ...action('challenge-create'),
    tables: { secrets: ['GetItem', 'PutItem'], records: ['Query', 'GetItem', 'PutItem'] },
    settings: CREATES,
  },
  enter: {
    ...action('enter'),
    tables: { events: ['Query', 'PutItem'], secrets: ['GetItem', 'PutItem'], records: [...KEEPS_ROWS, 'UpdateItem'] },
    settings: ['OPERATOR_KEY_HASH'],
  },
  'challenge-host': {
    ...action('challenge-host'),
    tables: { events: ['Query'], secrets: ['GetItem'], records: KEEPS_ROWS },
    settings: ['CLOSER_FUNCTION'],
  },
  challenge: query('challenge', {
    tables: { events: ['Query'], records: ['Query', 'GetItem', 'BatchGetItem'], views: ['Query'] },
  }),
  result: query('result', { tables: { events: ['Query'] } }),
  results: query('results', { tables: { views: ['Query'] }, settings: ['OPERATOR_KEY_HASH'] }),
  keys: query('keys', { tables: { records: ['Query'] } }),
  game: query('game', { tables: { events: ['Query'] }, settings: ['SOCKET_URL'] }),
  history: query('history', { tables: { events: ['Query'] } }),
  code: query('code', { tables: { views: ['GetItem'] } }),
  packs: query('packs'),
  openapi: query('openapi'),
  web: query('web', { settings: ['SOCKET_URL', 'PUBLIC_URL', 'FRAME_ANCESTORS'] }),
  reactor: {
    ...SIZE,
    timeoutSeconds: 15,
    entry: 'reactions/reactor.ts',
    trigger: 'stream',
    tables: { events: ['Query'], views: ['Query', 'DeleteItem'] },
    settings: ['TIMER_QUEUE_URL', 'RESULT_QUEUE_URL', 'SOCKET_ENDPOINT'],
  },
  // It fires the timers. Its name is part of the stack's logical ids, so it stays.
  prompter: {
    memoryMb: 1024,
    timeoutSeconds: 5,
    entry: 'reactions/timers.ts',
    trigger: 'timers',
    tables: DECIDES,
    settings: ['TIMER_QUEUE_URL'],
  },
  projector: {
    ...SIZE,
    timeoutSeconds: 10,
    entry: 'reactions/projector.ts',
    trigger: 'results',
    tables: { events: ['Query'], records: ['Query', 'PutItem'], views: ['PutItem'] },
    settings: ['COURIER_FUNCTION'],
  },
  sweeper: {
    ...SIZE,
    memoryMb: 256,
    entry: 'reactions/sweeper.ts',
    trigger: 'schedule',
    tables: { records: ['Query', 'GetItem'] },
    settings: ['COURIER_FUNCTION', 'CLOSER_FUNCTION'],
  },
  socket: {
    ...SIZE,
    entry: 'reactions/socket.ts',
    trigger: 'socket',
    tables: { events: ['Query'], views: ['Query', 'PutItem', 'DeleteItem'] },
    settings: ['SOCKET_ENDPOINT'],
  },
};
