import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { LOOPBACK, listen, shut } from '../../infra/local/servers.ts';

/** Somebody's webhook receiver, for one test. `answer` may be changed at any time. */
export async function startReceiver(answer = (response) => response.end()) {
  const server = createServer(async (request, response) => {
    receiver.heard.push({ url: request.url, headers: request.headers, body: await text(request) });
    receiver.answer(response);
  });
  const receiver = { url: `http://${LOOPBACK}:${await listen(server)}/hook`, heard: [], answer };
  onTestFinished(() => shut(server));
  return receiver;
}
