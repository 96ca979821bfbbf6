// What goes wrong, and how often.
import { setTimeout as sleep } from 'node:timers/promises';
import { TABLE_NAMES } from '../../../infra/local/database.ts';
import {
  type DatabaseCall,
  databaseError,
  type Interceptor,
  putInto,
  replyLost,
} from '../../support/database-proxy.ts';
import { seededRandom } from '../../support/random-play.ts';
import type { Cluster, Node } from './cluster.ts';

type Spoiler = (call: DatabaseCall, stallMs: number) => ReturnType<Interceptor>;

/** Each fault's chances in 1,000, on a write and on a read. A stall outlasts the SDK's timeout, and at times the request's. */
const FAULTS: Record<string, [onWrite: number, onRead: number, spoil: Spoiler]> = {
  throttled: [10, 3, async () => databaseError(400, 'ThrottlingException')],
  '500, not applied': [20, 10, async () => databaseError(500, 'InternalServerError')],
  '500, applied': [30, 0, (call) => call.forward().then(() => databaseError(500, 'InternalServerError'))],
  'reply lost': [30, 10, replyLost],
  'applied late': [10, 1, (call, ms) => sleep(ms).then(() => call.forward())],
  'answered late': [10, 1, (call, ms) => call.forward().then((reply) => sleep(ms, reply))],
};

const storesFact =
  (type: string) =>
  ({ input }: DatabaseCall) =>
    input.Item?.pk?.S?.startsWith('challenge#') === true && JSON.stringify(input.Item).includes(type);

/** A series or a live challenge meets these seldom, so they are armed from the start. */
const RARE_KILLS: typeof KILLS = {
  'kill -9 while turning over': ({ input }) =>
    (input.Item?.pk?.S?.startsWith('set#') && input.Item.json?.S === '2') ?? false,
  'kill -9 while adding up': ({ input }) => input.Item?.pk?.S?.startsWith('totals#') ?? false,
  'kill -9 while opening a puzzle': storesFact('PuzzleOpened'),
  'kill -9 while ending a puzzle': storesFact('PuzzleEnded'),
  "kill -9 between a live solve's count and its reply": ({ input }) =>
    input.Key?.pk?.S?.startsWith('finishers#') === true && 'UpdateExpression' in input,
};

/** A kill waits for the next call that matches, lets it take effect, and strikes before the reply. */
const KILLS: Record<string, (call: DatabaseCall) => boolean> = {
  "kill -9 between create's writes": putInto(TABLE_NAMES.secrets),
  'kill -9 between a commit and its reply': putInto(TABLE_NAMES.events),
  'kill -9 while entering': ({ input }) => input.Item?.pk?.S?.startsWith('roster#') ?? false,
  'kill -9 while closing': ({ input }) => input.Item?.pk?.S?.startsWith('sealed#') ?? false,
  'kill -9 during a read': ({ operation }) => operation === 'Query',
  ...RARE_KILLS,
};

/** Now and then a server's writes all fail for a while, applied or not, so that the SDK's retries run out. */
const BAD_SPELL = { name: 'a spell of failing writes', chance: 5, writes: 8 };

const FAULT_NAMES = [...Object.keys(FAULTS), BAD_SPELL.name, ...Object.keys(KILLS)];

export function makeMischief(cluster: Cluster, seed: number) {
  const counts = Object.fromEntries(FAULT_NAMES.map((name) => [name, 0]));
  const random = seededRandom(seed);
  const armed = Object.keys(RARE_KILLS);
  let killsArmed = 0;

  const interceptorFor = (node: Node): Interceptor => {
    let badWrites = 0;
    return async (call) => {
      // A server that is starting only makes sure of its tables.
      if (call.operation.endsWith('Table')) return call.forward();
      const kill = armed.find((name) => KILLS[name](call));
      if (kill && node.server) {
        armed.splice(armed.indexOf(kill), 1);
        counts[kill]++;
        const reply = await call.forward();
        if (node.server) await cluster.crash(node);
        return reply;
      }
      const isWrite = /^(Put|Update|Delete)Item$/.test(call.operation);
      if (isWrite && badWrites === 0 && random(1_000) < BAD_SPELL.chance) {
        counts[BAD_SPELL.name]++;
        badWrites = BAD_SPELL.writes;
      }
      if (isWrite && badWrites > 0) {
        badWrites--;
        return random(2) ? replyLost(call) : databaseError(500, 'InternalServerError');
      }
      let roll = random(1_000);
      for (const [name, [onWrite, onRead, spoil]] of Object.entries(FAULTS)) {
        roll -= isWrite ? onWrite : onRead;
        if (roll >= 0) continue;
        counts[name]++;
        return spoil(call, 1_300 + random(4_000));
      }
      return call.forward();
    };
  };
  for (const node of cluster.nodes) node.proxy.intercept = interceptorFor(node);

  return {
    counts,
    /** Each kind of kill in turn. */
    armKill() {
      const names = Object.keys(KILLS);
      armed.push(names[killsArmed++ % names.length]);
    },
  };
}
