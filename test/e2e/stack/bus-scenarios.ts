// What is played on a template that has an event bus.
import { expect } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { homework } from '../../support/challenges.ts';
import { later } from './later.ts';
import { runNode } from './run-node.ts';

const clientOf = ({ url, accountKey }) => new Fairwheel({ url, createKey: accountKey });
const keyOf = ({ type, detail }) => `${type} ${detail.version ?? ''}`;

async function played(stack) {
  const puzzles = [{ answer: 'Quick brown fox' }];
  const { host } = await clientOf(stack).create({
    mode: 'count',
    players: ['Ada'],
    puzzles,
    rules: { maxGuesses: 12 },
  });
  for (const letter of 'quickbrownfx') await host.guess(letter);
  return host;
}

export async function everyEventArrivesThoughTheBusFailsSome(stack) {
  const { bus, journal } = stack;
  const tries = new Map();
  bus.judge = (event) => {
    tries.set(keyOf(event), (tries.get(keyOf(event)) ?? 0) + 1);
    const failures = event.type === 'commit' ? event.detail.version % 3 : 1;
    return tries.get(keyOf(event)) <= failures ? 'ThrottlingException' : undefined;
  };
  const host = await played(stack);
  await (await clientOf(stack).createChallenge(homework())).close();
  const commits = await clientOf(stack).history(host.id);
  const wanted = [...commits.map(({ version }) => `commit ${version}`), 'game.ended ', 'challenge.closed '];
  await journal.until('every event', () => wanted.every((key) => bus.events.some((event) => keyOf(event) === key)));

  expect(new Set(bus.events.map(({ source }) => source))).toEqual(new Set(['fairwheel']));
  for (const { detail } of bus.events.filter(({ type }) => type === 'commit')) {
    const commit = commits[detail.version - 1];
    const receipt = { version: commit.version, hash: commit.hash, signature: expect.any(String) };
    const types = commit.events.map(({ type }) => type);
    expect(detail).toEqual({ gameId: host.id, version: commit.version, types, commit, receipt });
  }
}

export async function aBusThatHangsDelaysNoTimerAndIsSweptLater(stack) {
  const { bus, journal } = stack;
  bus.judge = () => new Promise(() => {});
  // With its queue stopped, only the sweeper's rows can remember what is owed.
  const [queue, source] = [...stack.sources].find(([arn]) => arn.includes(':sqs:') && arn.includes('Deliveries'));
  stack.sources.set(queue, { add() {} });
  const { host } = await clientOf(stack).create({ mode: 'time', players: ['Ada'], rules: { seconds: 0.1 } });
  await journal.until('the deadline', async () => (await host.refresh()).status === 'ended', 250);
  const owed = () => journal.messages.filter(({ MessageGroupId }) => MessageGroupId === 'bus');
  await journal.until('what is owed', () => owed().length >= host.game.version);
  expect(bus.events).toEqual([]);

  bus.judge = () => undefined;
  stack.sources.set(queue, source);
  later(60);
  await stack.aMinutePasses();
  await journal.until('the events', () => new Set(bus.events.map(keyOf)).size === host.game.version + 1);
}

export async function smokeReachesNoBus(stack) {
  await runNode(['dist/cli/fairwheel.js', 'smoke', '--url', stack.url], { FAIRWHEEL_CREATE_KEY: stack.accountKey });
  // The stream has one shard, so this game's end is published after all of smoke's commits.
  const host = await played(stack);
  await stack.journal.until('the result', () => stack.bus.events.some(({ type }) => type === 'game.ended'));
  const subjects = stack.bus.events.map(({ detail }) => detail.gameId ?? detail.data.gameId);
  expect(new Set(subjects)).toEqual(new Set([host.id]));
}
