import { commandHandler } from '../http/command-endpoint.ts';
import { seatToken } from '../http/tokens.ts';

export const handler = commandHandler(['join'], {
  join({ commit, secrets }) {
    const joined = commit.events.find((event) => event.type === 'PlayerJoined');
    return joined ? { seat: joined.seat, token: seatToken(secrets.tokenKey, joined) } : {};
  },
});
