// `fairwheel/client`: the SDK, for Node 20+ and browsers. What the manual shows of it is kept in later releases.
//
//   const client = new Fairwheel({ url });
//   const { host } = await client.create({ mode: 'classic', players: ['Ada', 'Grace'] });
//   const watcher = host.watch(({ commit, game }) => draw(game));
//   await host.spin();

export type { Verdict } from '../../domain/audit/verdict.ts';
export type { ChallengeVerdict } from '../../domain/challenge/audit/verdict.ts';
export type { Challenge, OwnStanding, Standing } from '../../domain/challenge/schema.ts';
export type { Commit, Receipt } from '../../domain/model/commit.ts';
export type { EventOf, EventType, GameEvent } from '../../domain/model/events.ts';
export type { BotLevel, ModeName } from '../../domain/model/names.ts';
export type { Rules, Wedge } from '../../domain/model/rules.ts';
export type { PublicKey } from '../../domain/model/signed.ts';
export type { Game } from '../../domain/model/view.ts';
export type { OperatorResult, Result } from '../../domain/results/schema.ts';
export type { SeriesVerdict } from '../../domain/series/audit/verdict.ts';
export type { MemberResult, Series, SeriesStanding } from '../../domain/series/schema.ts';
export type { PackSummary } from '../../domain/text/pack.ts';
export type { Puzzle } from '../../domain/text/puzzle.ts';
export type { Account, Hosted, List, ListSummary, SharedList } from '../../functions/api/account-replies.ts';
export type { Member } from '../../functions/api/series-replies.ts';
export { describeCommit } from '../words/narrate.ts';
export type { AccountHandle, NewList } from './account.ts';
export type { ChallengeHandle, NewChallenge } from './challenge.ts';
export { type ClientOptions, Fairwheel, type NewGame, type OpenOptions } from './client.ts';
export type { RulingOptions } from './commands.ts';
export { type ErrorCode, FairwheelError } from './errors.ts';
export type { Created, GameHandle, MoveOptions } from './handle.ts';
export type { Update } from './ledger.ts';
export type { RematchOptions } from './rematch.ts';
export type { Gradebook, Membership, NewSeries, SeriesHandle } from './series.ts';
export { type SignedLog, verify } from './verify.ts';
export type { WatchOptions } from './watch.ts';
export type { Connection, Watcher } from './watcher.ts';
