import { httpHandler } from '../http/handler.ts';
import { seatToken } from '../http/tokens.ts';
import { commandEndpoint } from '../pipeline/command-endpoint.ts';

export const handler = httpHandler(
  commandEndpoint('join', ({ commit, secrets }) => {
    const joined = commit.events.find((event) => event.type === 'PlayerJoined');
    return joined ? { seat: joined.seat, token: seatToken(secrets.tokenKey, joined) } : {};
  }),
);
