import { vi } from 'vitest';
import { closed, homework, WORDS } from './challenges.ts';

const PATIENCE = { timeout: 100_000, interval: 50 };

/** A member, with the series as they see it. */
export async function enrolled(client, host, name, fields) {
  const member = await host.addMember({ name, ...fields });
  return { ...member, series: await client.series(host.id, { token: member.token }) };
}

/** Solves the first `solved` of these answers, and gives the others up. */
export async function sit({ series }, challengeId, solved, answers = WORDS) {
  const entered = await (await series.challenge(challengeId)).enter();
  await entered.game.start();
  for (const [at, word] of answers.entries()) await (at < solved ? entered.game.solve(word) : entered.game.pass());
  return entered;
}

/** Waits until the series has counted this version of a challenge, and its totals have followed. */
export async function counted(host, { id, challenge: { version } }) {
  const log = () => fetch(`${host.link.replace('/#/', '/')}/log`).then((reply) => reply.json());
  const isOwn = ({ event }) =>
    event.type === 'ChallengeCounted' && event.challengeId === id && event.version >= version;
  await vi.waitUntil(async () => (await log()).facts.some(isOwn), PATIENCE);
  await addedUp(host);
}

export function addedUp(host) {
  return vi.waitUntil(async () => (await host.standings({ limit: 1 })).asOf !== null, PATIENCE);
}

/** Sets a challenge, has each `[member, solved]` play it, closes it, and waits for the totals. */
export async function aWeek(host, plays, fields = homework()) {
  const challenge = await host.setChallenge(fields);
  for (const [member, solved] of plays) await sit(member, challenge.id, solved);
  await closed(challenge);
  await counted(host, challenge);
  return challenge;
}

/** Each row as "rank name played solved". */
export async function tableOf(series, query) {
  return (await series.standings(query)).standings.map(
    ({ rank, name, played, solved }) => `${rank} ${name} ${played} ${solved}`,
  );
}
