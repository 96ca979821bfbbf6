// The monthly bill in docs/deploy.md. It is a model: prices times assumed use. `npx tsx test/bench/bill.ts` prints it.
import { fileURLToPath } from 'node:url';
import { CHALLENGE_DEFAULTS } from '../../domain/challenge/modes.ts';
import { LIMITS } from '../../domain/limits.ts';
import { ACCOUNT_LIMITS, ALLOWANCES } from '../../functions/api/limits.ts';
import { routes } from '../../functions/api/routes.ts';
import { limitsOf, optionsFrom } from '../../infra/aws/options.ts';
import { FUNCTIONS } from '../../infra/manifest.ts';
import { PRICES } from './prices.ts';

const MONTH_SECONDS = 30 * 24 * 60 * 60;
const KB_IN_GB = 1024 ** 2;

/** The template's test holds the stack to this number. */
export const ALARM_METRICS = 33;
/** With a maximum concurrency set, Lambda is taken to keep five long polls of 20 seconds open on each of the three queues. */
const IDLE_POLLS = (3 * 5 * MONTH_SECONDS) / 20;

const ASSUMED = { milliseconds: 30, logKb: 0.75, replyKb: 2, readUnits: 4, createWriteUnits: 4, countWriteUnits: 3 };
/** The page's largest file, for a caller who accepts no compression. */
const LARGEST_FILE_KB = 1_120;
const LIST_KB = ACCOUNT_LIMITS.listBytes / 1_024;
const transfer = (kb) => (kb / KB_IN_GB) * PRICES.transferOutGb;

function invocation(name) {
  const { memoryMb, may } = FUNCTIONS[name];
  return (
    PRICES.lambdaRequest +
    (memoryMb / 1024) * (ASSUMED.milliseconds / 1_000) * PRICES.lambdaGbSecond +
    (ASSUMED.logKb / KB_IN_GB) * PRICES.logGb +
    (may?.length ? ASSUMED.readUnits * PRICES.readUnit : 0)
  );
}

/** A commit runs the reactor, and the prompter by way of a send, a receive and a delete. */
const COMMIT = PRICES.writeUnit + invocation('reactor') + 3 * PRICES.queueRequest + invocation('prompter');

/** What a caller with no key, token or game can cost: a refusal, or a wrong code that is counted. */
function refused({ path, lambda }) {
  const counted = /^\/(codes|challenges|series|members)\//.test(path) ? ASSUMED.countWriteUnits * PRICES.writeUnit : 0;
  return PRICES.httpRequest + invocation(lambda) + transfer(ASSUMED.replyKb) + counted;
}

/** Every other request that changes something is taken to append, and every list to be of the largest size. */
function served(route) {
  const { method, lambda } = route;
  const answered = PRICES.httpRequest + invocation(lambda) + transfer(ASSUMED.replyKb);
  // The new content is written, and the old removed.
  if (route === routes.putList) return answered + 2 * LIST_KB * PRICES.writeUnit + transfer(LIST_KB);
  if (route === routes.list || route === routes.sharedList)
    return answered + (LIST_KB / 4) * PRICES.readUnit + transfer(LIST_KB);
  if (method === 'GET') return answered;
  return answered + COMMIT + (/create|enter/.test(lambda) ? ASSUMED.createWriteUnits * PRICES.writeUnit : 0);
}

export function idleBill() {
  return IDLE_POLLS * PRICES.queueRequest + (MONTH_SECONDS / 60) * invocation('sweep');
}

export function billTable() {
  const options = optionsFrom({});
  const requests = (route) => limitsOf(route, options).rateLimit * MONTH_SECONDS;
  const month = (route) => served(route) * requests(route);
  const all = Object.values(routes);
  // A subscription is a message and its answer, and two items.
  const subscription = 2 * PRICES.socketMessage + invocation('socket') + 2 * PRICES.writeUnit;
  const sockets = subscription * options.rateLimit * MONTH_SECONDS;
  const files = transfer(LARGEST_FILE_KB) * requests(routes.asset);
  const strangers = all.reduce((sum, route) => sum + refused(route) * requests(route), sockets);
  const everything = all.reduce((sum, route) => sum + month(route), sockets + files);
  const watching = ALARM_METRICS * PRICES.alarmMetricMonth + PRICES.dashboardMonth;
  const idle = idleBill();
  const playedOut = (games) => games * LIMITS.commits * COMMIT;
  const { most, seconds } = ALLOWANCES.creates;
  const cents = (dollars) => `$${dollars.toFixed(2)}`;
  const about = (dollars) => `$${Number(dollars.toPrecision(2)).toLocaleString('en-US')}`;
  const rows = [
    ["Idle, with `monitoring: false`: Lambda's polling of three queues, and the sweeper", cents(idle)],
    [`Idle, with ${ALARM_METRICS} alarm metrics and the dashboard`, cents(idle + watching)],
    ['Each GB of stored games, with its backup', cents(PRICES.storageGbMonth + PRICES.backupGbMonth)],
    ['Strangers saturate one read route', about(refused(routes.game) * requests(routes.game))],
    [`Strangers saturate all ${all.length} routes and the socket`, about(strangers)],
    ["**The worst case by default:** the same, and they ask for the page's largest file", about(strangers + files)],
    [
      `On top of that, for each open challenge whose ${CHALLENGE_DEFAULTS.maxEntrants} entries they play to the last commit`,
      about(CHALLENGE_DEFAULTS.maxEntrants * LIMITS.commits * served(routes.spin)),
    ],
    [
      "The worst case with one account's key: every request is served, and bots play all its games to the last commit",
      about(everything + playedOut((most * MONTH_SECONDS) / seconds)),
    ],
    ['The worst case with `public`, or with the create key', about(everything + playedOut(requests(routes.create)))],
  ];
  return [
    `| State (prices of ${PRICES.asOf}) | A month |`,
    '|---|--:|',
    ...rows.map((row) => `| ${row.join(' | ')} |`),
  ].join('\n');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(billTable());
