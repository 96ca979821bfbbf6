// Notes every request and socket message of this process's SDK clients, a try at a time, so that a retry hides nothing.
import WebSocket from 'ws';
import { routeKey } from '../../../functions/api/route.ts';
import { routes } from '../../../functions/api/routes.ts';
import { limitsOf, optionsFrom } from '../../../infra/aws/options.ts';

const PATTERNS = Object.values(routes).map((route) => ({
  route,
  pattern: new RegExp(`^${routeKey(route).replace(/\{\w+\}/g, '[^/]+')}$`),
}));

export function noteTraffic() {
  const real = { fetch, WebSocket: globalThis.WebSocket };
  const traffic = { sent: [], failures: [], requests: 0, messages: 0, bytesOut: 0, sockets: 0, minutes: 0 };
  const note = (key, route) => traffic.sent.push({ key, route, at: performance.now() });
  globalThis.fetch = async (url, init) => {
    const { route } = PATTERNS.find(({ pattern }) => pattern.test(`${init?.method ?? 'GET'} ${new URL(url).pathname}`));
    const key = routeKey(route);
    note(key, route);
    traffic.requests++;
    const reply = await real.fetch(url, init).catch((error) => {
      // A watcher gives up a poll when it has a newer one to make.
      if (key !== routeKey(routes.challenge) || !init?.signal?.aborted) traffic.failures.push(`${key}: ${error}`);
      throw error;
    });
    const body = await reply.text();
    traffic.bytesOut += Buffer.byteLength(body);
    if (!reply.ok) traffic.failures.push(`${key}: ${reply.status} ${body}`);
    return new Response(body, reply);
  };
  globalThis.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      note('$connect');
      traffic.sockets++;
      const openedAt = performance.now();
      this.on('close', () => (traffic.minutes += Math.ceil((performance.now() - openedAt) / 60_000)));
      this.on('message', ({ length }) => {
        traffic.messages++;
        traffic.bytesOut += length;
      });
    }

    send(data) {
      note('$default');
      traffic.messages++;
      super.send(data);
    }
  };
  return Object.assign(traffic, { stop: () => Object.assign(globalThis, real) });
}

/** Puts what was sent through the token buckets of a stack with these options, and gives each route that would have refused. */
export function throttledOf(sent, props) {
  const options = optionsFrom(props);
  const buckets = new Map();
  return sent.flatMap(({ key, route, at }) => {
    const { rateLimit, burstLimit } = route ? limitsOf(route, options) : options;
    const before = buckets.get(key) ?? { tokens: burstLimit, at };
    const tokens = Math.min(burstLimit, before.tokens + ((at - before.at) / 1_000) * rateLimit);
    buckets.set(key, { tokens: tokens < 1 ? tokens : tokens - 1, at });
    return tokens < 1 ? [key] : [];
  });
}
