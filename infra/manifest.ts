// Every table and function, as CDK and the local runtime both build them.

import { KINDS, type KindName, type TableName } from '../functions/adapters/dynamodb/kinds.ts';
import { commandRoutes } from '../functions/api/routes/commands.ts';
import { type OptionalSetting, QUEUE_SETTINGS, type QueueName, type Setting } from '../functions/settings.ts';

export type TableNames = Readonly<Record<TableName, string>>;

/** The attribute that DynamoDB's TTL goes by, in every table. An item without it stays. */
export const EXPIRES_BY = 'expires';

export interface TableSpec {
  readonly partitionKey: { readonly name: string; readonly type: 'S' };
  readonly sortKey?: { readonly name: string; readonly type: 'S' | 'N' };
  /** It can be lost, so it has no backups. */
  readonly isDisposable?: true;
}

export const TABLES: Readonly<Record<TableName, TableSpec>> = {
  events: {
    partitionKey: { name: 'gameId', type: 'S' },
    sortKey: { name: 'version', type: 'N' },
  },
  secrets: { partitionKey: { name: 'gameId', type: 'S' } },
  records: { partitionKey: { name: 'pk', type: 'S' }, sortKey: { name: 'sk', type: 'S' } },
  views: {
    partitionKey: { name: 'pk', type: 'S' },
    sortKey: { name: 'sk', type: 'S' },
    isDisposable: true,
  },
};

type TableAction = 'Query' | 'GetItem' | 'BatchGetItem' | 'PutItem' | 'UpdateItem' | 'DeleteItem';

/** The kinds of item that a function may take each action on. */
type Grants = Readonly<Partial<Record<TableAction, readonly KindName[]>>>;

export interface FunctionSpec {
  /** Its source, under functions/. */
  readonly entry: string;
  /**
   * An `http` function serves the routes that name it. `stream` is the events table's, keys only, and `feed` is a
   * second reading of it, made only where there is an event bus. A queue calls one function, and a `schedule` function
   * runs each minute.
   */
  readonly trigger: 'http' | 'stream' | 'feed' | QueueName | 'socket' | 'schedule';
  /** A grant comes with the setting that names its table. */
  readonly may?: readonly Grants[];
  /** One that names a queue, the sockets or the event bus comes with the grant to send to it. */
  readonly settings?: readonly (Setting | OptionalSetting)[];
  readonly memoryMb: number;
  readonly timeoutSeconds: number;
}

/** Each action that a function may take on a table, with the kinds of item that it may take it on. */
export function grantsOn(table: TableName, { may = [] }: FunctionSpec): Map<string, Set<KindName>> {
  const grants = new Map<string, Set<KindName>>();
  for (const [action, kinds] of may.flatMap((each) => Object.entries(each)))
    for (const kind of kinds)
      if (KINDS[kind].table === table) grants.set(action, (grants.get(action) ?? new Set()).add(kind));
  return grants;
}

/** A request gives up after four seconds, so its Lambda always lives to answer. */
const SIZE = { memoryMb: 512, timeoutSeconds: 8 } as const;
/** A job's try gives up after twenty. */
const JOB_SECONDS = 30;

const READS_GAMES: Grants = { Query: ['commits'] };
const PLAYS: Grants = { Query: ['commits'], GetItem: ['gameSecrets', 'signingKey'], PutItem: ['commits', 'jobs'] };
const PLAYS_ENTRIES: Grants = { Query: ['facts'], PutItem: ['progress'] };
/** The moves that can finish a live puzzle before its time is up. */
const FINISHING_MOVES = ['guess', 'vowel', 'solve', 'pass'];
const PUSHES: Grants = { Query: ['watchers'], DeleteItem: ['watchers'] };
const RANKS_ROOMS: Grants = { Query: ['progress'], GetItem: ['finishers', 'rooms'], PutItem: ['rooms'] };
const NOTES_USERS: Grants = { PutItem: ['notes', 'traces'] };
const MAKES_FIRST_KEY: Grants = { GetItem: ['signingKey'], PutItem: ['signingKey', 'publicKeys'] };
const IDENTIFIES: Grants = { GetItem: ['accounts'], PutItem: ['addressKey'] };
const COUNTS: Grants = { GetItem: ['counts'], UpdateItem: ['counts'] };
const LOOKS_UP_CODES: Grants = { GetItem: ['joinCodes', 'challengeCodes'], PutItem: ['addressKey'] };
const VISITS = [
  IDENTIFIES,
  COUNTS,
  LOOKS_UP_CODES,
  { Query: ['facts', 'seriesFacts'], GetItem: ['roster', 'members', 'hosts'] },
] as const;
const UNCOUNTS_ENTRIES: Grants = { GetItem: ['countedEntries'], UpdateItem: ['counts'] };
const ADDS_HOSTS: Grants = { Query: ['facts'], PutItem: ['hosts', 'hosted'] };
const EMPTIES_ACCOUNTS: Grants = {
  Query: ['lists', 'listContents', 'deletedLists', 'hosted'],
  DeleteItem: ['lists', 'listContents', 'deletedLists', 'shares', 'hosted', 'hosts'],
};
const CLAIMS_NAMES: Grants = { GetItem: ['names'], PutItem: ['names', 'roster'], DeleteItem: ['names'] };
const MAKES_ENTRIES: Grants = {
  Query: ['commits'],
  GetItem: ['challengeSecrets', 'gameSecrets', 'signingKey'],
  PutItem: ['gameSecrets', 'commits', 'notes', 'traces', 'progress'],
};
/** Removals and renames: their requests begin this, and their jobs finish it. */
const CARRIES_OUT = [
  PLAYS,
  UNCOUNTS_ENTRIES,
  {
    GetItem: ['roster', 'names', 'standings'],
    PutItem: ['roster', 'standings', 'unranked', 'progress'],
    DeleteItem: ['names', 'standings'],
  },
] as const;

/** A request sets a series' challenge for its host, and a job for its schedule. */
const SETS_CHALLENGES: Grants = {
  Query: ['facts', 'seriesFacts', 'bank'],
  GetItem: ['challengeSecrets', 'seriesSecrets', 'signingKey'],
  PutItem: ['challengeSecrets', 'challengeCodes', 'facts', 'seriesFacts', 'seriesChallenges', 'jobs'],
};
/** A request begins what follows from a fact about members, and a job finishes it. */
const FOLLOWS_MEMBERS: Grants = {
  GetItem: ['members', 'seriesSecrets'],
  BatchGetItem: ['roster'],
  PutItem: ['members', 'memberCodes', 'facts'],
  DeleteItem: ['memberCodes'],
};
const ADDS_UP: Grants = {
  Query: ['periods', 'totals'],
  GetItem: ['addedUp', 'periods', 'slots', 'solvedIn'],
  PutItem: ['addedUp', 'periods', 'totals', 'slots', 'memberResults', 'solvedIn'],
  DeleteItem: ['totals'],
};

const KEYS = ['CREATE_KEY_HASH', 'OPERATOR_KEY_HASH'] as const;
const CREATES = [...KEYS, 'IS_PUBLIC', 'RETAIN_DAYS'] as const;

function action(
  name: string,
  may: readonly Grants[],
  ...settings: readonly (Setting | OptionalSetting)[]
): FunctionSpec {
  const logsCallers: Grants[] = may.length > 0 ? [{ GetItem: ['addressKey'] }] : [];
  return { ...SIZE, entry: `actions/${name}.ts`, trigger: 'http', may: [...may, ...logsCallers], settings };
}

function query(
  name: string,
  may: readonly Grants[],
  ...settings: readonly (Setting | OptionalSetting)[]
): FunctionSpec {
  return { ...action(name, may, ...settings), entry: `queries/${name}.ts` };
}

/**
 * A name is part of the stack's logical ids. During a deploy a function's old code runs for a moment with its new
 * settings, so it keeps every setting that a release gave it, or takes a new name.
 */
export const FUNCTIONS: Readonly<Record<string, FunctionSpec>> = {
  ...Object.fromEntries(
    Object.values(commandRoutes).map(({ lambda }) => [lambda, action(lambda, [PLAYS, PLAYS_ENTRIES])]),
  ),
  ...Object.fromEntries(
    FINISHING_MOVES.map((name) => [name, action(name, [PLAYS, PLAYS_ENTRIES, { UpdateItem: ['finishers'] }])]),
  ),
  leave: action('leave', [PLAYS]),
  host: action('host', [PLAYS, { PutItem: ['progress'] }]),
  next: action('next', [PLAYS, { Query: ['facts'], PutItem: ['progress'] }]),
  join: action('join', [PLAYS, NOTES_USERS], 'OPERATOR_KEY_HASH'),
  create: action(
    'create',
    [
      IDENTIFIES,
      COUNTS,
      NOTES_USERS,
      MAKES_FIRST_KEY,
      { Query: ['commits', 'notes'], GetItem: ['gameSecrets'], PutItem: ['commits', 'gameSecrets', 'joinCodes'] },
    ],
    ...CREATES,
  ),
  'challenge-create': action(
    'challenge-create',
    [
      IDENTIFIES,
      COUNTS,
      ADDS_HOSTS,
      MAKES_FIRST_KEY,
      LOOKS_UP_CODES,
      SETS_CHALLENGES,
      {
        GetItem: ['places', 'finishers', 'hosts', 'members'],
        BatchGetItem: ['members'],
        PutItem: ['seriesSecrets', 'bank'],
      },
    ],
    ...CREATES,
    'RESULT_QUEUE_URL',
  ),
  enter: action(
    'enter',
    [
      ...VISITS,
      CLAIMS_NAMES,
      MAKES_ENTRIES,
      UNCOUNTS_ENTRIES,
      { GetItem: ['places', 'traces'], PutItem: ['countedEntries'], UpdateItem: ['places'] },
      { GetItem: ['seriesSecrets', 'memberUsers', 'memberCodes'], PutItem: ['members', 'memberUsers', 'memberCodes'] },
    ],
    ...KEYS,
    'RETAIN_DAYS',
  ),
  'challenge-ruling': action(
    'challenge-ruling',
    [
      ...VISITS,
      CLAIMS_NAMES,
      ...CARRIES_OUT,
      FOLLOWS_MEMBERS,
      RANKS_ROOMS,
      PUSHES,
      { GetItem: ['challengeSecrets', 'places'], PutItem: ['seriesFacts'] },
    ],
    ...KEYS,
    'RESULT_QUEUE_URL',
    'SOCKET_ENDPOINT',
  ),
  report: action(
    'report',
    [
      ...VISITS,
      {
        Query: ['roster', 'progress', 'commits', 'members', 'slots', 'memberResults'],
        GetItem: ['challengeSecrets', 'seriesSecrets'],
      },
    ],
    ...KEYS,
  ),
  challenge: query(
    'challenge',
    [
      ...VISITS,
      RANKS_ROOMS,
      {
        Query: ['commits', 'standings', 'finalStandings', 'rankMarks', 'unranked', 'roster'],
        GetItem: ['places', 'sealedPages'],
        BatchGetItem: ['roster'],
      },
      {
        Query: ['totals', 'memberResults'],
        GetItem: ['addedUp', 'periods', 'solvedIn', 'progress'],
        BatchGetItem: ['members'],
      },
    ],
    ...KEYS,
    'SOCKET_URL',
  ),
  account: action(
    'account',
    [
      IDENTIFIES,
      COUNTS,
      ADDS_HOSTS,
      EMPTIES_ACCOUNTS,
      {
        Query: ['seriesFacts'],
        GetItem: ['lists', 'listContents', 'deletedLists'],
        PutItem: ['accounts', 'stoppedKeys', 'lists', 'listContents', 'deletedLists', 'shares', 'jobs'],
      },
    ],
    ...KEYS,
    'IS_PUBLIC',
  ),
  'shared-list': query('shared-list', [{ GetItem: ['shares', 'accounts', 'lists', 'listContents'] }]),
  result: query('result', [READS_GAMES]),
  results: query('results', [{ Query: ['results', 'entryResults'], BatchGetItem: ['results'] }], 'OPERATOR_KEY_HASH'),
  keys: query('keys', [{ Query: ['publicKeys'] }]),
  game: query('game', [READS_GAMES], 'SOCKET_URL'),
  history: query('history', [READS_GAMES]),
  code: query('code', [COUNTS, LOOKS_UP_CODES], ...KEYS),
  packs: query('packs', []),
  openapi: query('openapi', []),
  web: query('web', [], 'SOCKET_URL', 'PUBLIC_URL', 'FRAME_ANCESTORS'),
  socket: {
    ...SIZE,
    entry: 'reactions/socket.ts',
    trigger: 'socket',
    may: [
      READS_GAMES,
      {
        Query: ['facts', 'watchers', 'watched'],
        PutItem: ['watchers', 'watched'],
        DeleteItem: ['watchers', 'watched'],
      },
    ],
    settings: ['SOCKET_ENDPOINT'],
  },
  reactor: {
    ...SIZE,
    timeoutSeconds: 15,
    entry: 'reactions/reactor.ts',
    trigger: 'stream',
    may: [READS_GAMES, PUSHES],
    settings: ['TIMER_QUEUE_URL', 'PROMPT_QUEUE_URL', 'RESULT_QUEUE_URL', 'SOCKET_ENDPOINT'],
  },
  publisher: {
    ...SIZE,
    timeoutSeconds: 15,
    entry: 'reactions/publisher.ts',
    trigger: 'feed',
    may: [{ Query: ['commits', 'notes'], PutItem: ['deliveries'] }],
    settings: ['EVENT_BUS', 'DELIVERY_QUEUE_URL'],
  },
  prompter: {
    memoryMb: 1024,
    timeoutSeconds: 5,
    entry: 'reactions/timers.ts',
    trigger: 'timers',
    may: [PLAYS, PLAYS_ENTRIES],
    settings: ['TIMER_QUEUE_URL', 'PROMPT_QUEUE_URL'],
  },
  worker: {
    // A whole processor, since it may be closing ten challenges at once.
    memoryMb: 1769,
    timeoutSeconds: JOB_SECONDS,
    entry: 'reactions/worker.ts',
    trigger: 'jobs',
    may: [
      ...CARRIES_OUT,
      MAKES_ENTRIES,
      SETS_CHALLENGES,
      FOLLOWS_MEMBERS,
      ADDS_UP,
      RANKS_ROOMS,
      PUSHES,
      { Query: ['seriesChallenges', 'members', 'names'], GetItem: ['places'] },
      EMPTIES_ACCOUNTS,
      { GetItem: ['accounts'], DeleteItem: ['accounts'] },
      {
        Query: ['notes', 'facts', 'webhooks'],
        GetItem: ['results', 'jobs'],
        PutItem: ['results', 'entryResults', 'deliveries'],
      },
      {
        Query: ['roster', 'sealedPages', 'finalStandings', 'rankMarks'],
        PutItem: ['facts', 'sealedPages', 'finalStandings', 'rankMarks'],
      },
      { PutItem: ['jobs', 'deadJobs'], DeleteItem: ['jobs', 'results', 'progress', 'entryResults'] },
    ],
    settings: [...Object.values(QUEUE_SETTINGS), 'SOCKET_ENDPOINT', 'HAS_EVENT_BUS'],
  },
  deliver: {
    ...SIZE,
    timeoutSeconds: JOB_SECONDS,
    entry: 'reactions/deliver.ts',
    trigger: 'deliveries',
    may: [
      { Query: ['commits', 'notes', 'facts'], GetItem: ['webhooks', 'finishers'], PutItem: ['webhooks'] },
      { PutItem: ['deliveries', 'deadDeliveries'], DeleteItem: ['deliveries'] },
    ],
    settings: ['DELIVERY_QUEUE_URL', 'EVENT_BUS'],
  },
  sweep: {
    memoryMb: 256,
    timeoutSeconds: 55,
    entry: 'reactions/sweep.ts',
    trigger: 'schedule',
    may: [{ Query: ['jobs', 'webhooks', 'deliveries', 'closings'], PutItem: ['jobs'], DeleteItem: ['closings'] }],
    settings: ['RESULT_QUEUE_URL', 'DELIVERY_QUEUE_URL', 'HAS_EVENT_BUS'],
  },
};
