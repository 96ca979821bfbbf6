// A client that sends what the SDK sends and never tries again, so that no failure is hidden.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import WebSocket from 'ws';
import { PHRASES, PLAYERS } from './games.ts';

const agent = new Agent({ keepAlive: true, maxFreeSockets: Infinity });

/** Resolves with the reply's text. Without a body it is a GET. */
export async function call(url, body, token, key = randomUUID()) {
  const headers = { 'idempotency-key': key, ...(token && { authorization: `Bearer ${token}` }) };
  const sent = request(url, { agent, method: body === undefined ? 'GET' : 'POST', headers }).end(body);
  const [response] = await once(sent, 'response');
  const reply = await text(response);
  if (response.statusCode >= 300) throw new Error(`${response.statusCode} ${reply}`);
  return reply;
}

/** Creates a `classic` game for two. `game` is always its newest view. */
export async function createGame(url, n, send = call) {
  const puzzle = PHRASES[n % PHRASES.length];
  const options = { mode: 'classic', players: PLAYERS, puzzles: [puzzle] };
  const { game, players } = JSON.parse(await send(`${url}/games`, JSON.stringify(options)));
  return {
    game,
    answer: puzzle.answer,
    async play({ type, ...fields }) {
      const body = JSON.stringify({ ...fields, expectedVersion: this.game.version });
      const reply = JSON.parse(await send(`${url}/games/${game.id}/${type}`, body, players[fields.seat].token));
      this.game = reply.game;
      return reply;
    },
  };
}

/** Resolves with the socket's next message, and fails if none comes. */
export async function nextMessage(socket) {
  const [data] = await once(socket, 'message', { signal: AbortSignal.timeout(30_000) });
  return data;
}

export async function openSocket(url) {
  const socket = new WebSocket(url);
  await once(socket, 'open');
  return socket;
}

/** Sends a message, and resolves with the answer. */
export async function exchange(socket, message, expectedType) {
  socket.send(JSON.stringify(message));
  const answer = await nextMessage(socket);
  if (JSON.parse(answer).type !== expectedType) throw new Error(`A socket was answered ${answer}`);
  return answer;
}
