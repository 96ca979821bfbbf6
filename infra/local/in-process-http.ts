// What a function's SDK gets for `node:http`. The services are in the same process, so a call need not cross a socket.
import { EventEmitter } from 'node:events';
import http, { type IncomingHttpHeaders } from 'node:http';
import type { Services } from './services.ts';

interface Call {
  readonly method: string;
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
}

/** As much of a `ClientRequest` as the SDK uses. */
class InProcessRequest extends EventEmitter {
  /** It is connected from the start. */
  readonly socket = { setTimeout(): void {}, removeListener(): void {}, setKeepAlive(): void {} };
  readonly #send: (body: Buffer) => Promise<void>;

  constructor(send: (body: Buffer) => Promise<void>) {
    super();
    this.#send = send;
  }

  end(body: Buffer | string = ''): void {
    this.#send(Buffer.from(body))
      .catch((cause) => this.emit('error', Object.assign(new Error('No answer', { cause }), { code: 'ECONNRESET' })))
      .finally(() => this.emit('close'));
  }

  /** As over a network, a call that is given up on may still take effect. */
  destroy(): void {}
}

export function inProcessHttp(services: Services): object {
  return {
    Agent: http.Agent,
    request({ method, path: url, headers }: Call, onResponse: (response: Buffer) => void): InProcessRequest {
      return new InProcessRequest(async (body) => {
        const reply = await services({ method, url, headers }, body);
        // The SDK takes bytes in place of a stream of them.
        onResponse(Object.assign(Buffer.from(reply.body), { statusCode: reply.status, headers: reply.headers }));
      });
    },
  };
}
