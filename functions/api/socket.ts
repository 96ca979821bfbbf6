import type { Challenge } from '../../domain/challenge/schema.ts';
import type { Commit, Receipt } from '../../domain/model/commit.ts';
import type { Game } from '../../domain/model/view.ts';

export const SOCKET_LIMITS = { socketsPerGame: 300, socketsPerChallenge: 400, gamesPerSocket: 8 } as const;

/** What a socket can subscribe to. */
export type Topic = { readonly gameId: string } | { readonly challengeId: string };

/** What a client sends on the socket. `ping` keeps an idle socket open. */
export type SocketRequest = ({ readonly action: 'subscribe' } & Topic) | { readonly action: 'ping' };

/** What the server sends. Pushes may repeat, come out of order, or not come at all. */
export type SocketMessage =
  | ({ readonly type: 'subscribed'; readonly version: number } & Topic)
  | { readonly type: 'challenge'; readonly challenge: Challenge }
  | { readonly type: 'commit'; readonly commit: Commit; readonly game: Game; readonly receipt: Receipt }
  | { readonly type: 'pong' }
  | {
      readonly type: 'error';
      readonly code: 'invalid-request' | 'not-found' | 'too-many-subscriptions' | 'unavailable';
      readonly detail: string;
    };
