// Stands between a client and the real server, and misbehaves as a test tells it to.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { WebSocket, WebSocketServer } from 'ws';
import { hashOf } from '../../domain/model/chain.ts';

/** A reply that cuts the connection. */
export const CUT = Symbol('cut');
/** A reply that never comes. */
export const STALL = Symbol('stall');

/** A commit with changes, and the hash to match. */
export function resealed(commit, changes) {
  const forged = { ...commit, ...changes };
  return { ...forged, hash: hashOf(forged) };
}

/**
 * `onRequest(request, forward)` returns `{ status, headers, body }`, CUT or STALL, and `onPush(message, send)` decides
 * what becomes of each of the server's socket messages. Replace either at any time.
 */
export async function startProxy(target: string) {
  const sockets = new WebSocketServer({ noServer: true });
  const server = createServer(async (incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    try {
      const sent = await text(incoming);
      const seen = { method, path, headers, body: sent ? JSON.parse(sent) : undefined, at: performance.now() };
      proxy.requests.push(seen);
      const reply = await proxy.onRequest(seen, (changes) => forward(target, { ...seen, ...changes }));
      if (reply === CUT) incoming.socket.destroy();
      else if (reply !== STALL) {
        outgoing.writeHead(reply.status, reply.headers);
        outgoing.end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
      }
    } catch {
      incoming.socket.destroy();
    }
  });

  server.on('upgrade', (incoming, stream, head) => {
    if (proxy.refusesSockets) return stream.destroy();
    const upstream = new WebSocket(target.replace('http', 'ws') + incoming.url);
    upstream.on('error', () => stream.destroy()).on('close', () => stream.destroy());
    stream.on('error', () => undefined).on('close', () => upstream.terminate());
    upstream.on('open', () =>
      sockets.handleUpgrade(incoming, stream, head, (client) => {
        proxy.connections++;
        client.on('error', () => undefined);
        client.on('message', (data) => {
          proxy.asked.push(JSON.parse(String(data)));
          upstream.send(String(data));
        });
        upstream.on('message', (data) =>
          proxy.onPush(JSON.parse(String(data)), (message) => client.send(JSON.stringify(message))),
        );
      }),
    );
  });

  await once(server.listen(0, '127.0.0.1'), 'listening');
  const proxy = {
    url: `http://127.0.0.1:${server.address().port}`,
    requests: [],
    /** What clients have sent on sockets. */
    asked: [],
    connections: 0,
    refusesSockets: false,
    onRequest: (_, pass) => pass(),
    onPush: (message, send) => send(message),
    sentTo: (ending) => proxy.requests.filter(({ path }) => path.split('?')[0].endsWith(ending)),
    /** The next requests whose path has this ending meet these fates, one each. */
    script(ending, ...fates) {
      proxy.onRequest = (seen, pass) => {
        const fate = seen.path.split('?')[0].endsWith(ending) ? fates.shift() : undefined;
        return typeof fate === 'function' ? fate(pass, seen) : (fate ?? pass());
      };
    },
    cutSockets() {
      for (const client of sockets.clients) client.terminate();
    },
    async close() {
      proxy.cutSockets();
      server.close();
      server.closeAllConnections();
    },
  };
  return proxy;
}

/** The Host header goes through as it is, so `socketUrl` names the proxy. */
async function forward(target, { method, path, headers: sent, body }) {
  const { 'content-length': _, 'accept-encoding': __, ...headers } = sent;
  const outgoing = request(target + path, { method, headers }).end(body && JSON.stringify(body));
  const [reply] = await once(outgoing, 'response');
  const isJson = reply.headers['content-type']?.includes('json');
  return { status: reply.statusCode, body: await (isJson ? json(reply) : text(reply)) };
}
