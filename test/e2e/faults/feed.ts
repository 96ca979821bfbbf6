// What the servers sent to their event buses, against what the logs hold.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

/** Each commit as its game, version and hash, and each result as its game. */
export async function publishedIn(files) {
  const published = new Set();
  for (const file of files)
    for await (const line of createInterface(createReadStream(file))) {
      // A server may be halfway through the last line.
      if (!line.endsWith('}}')) continue;
      const { gameId, version, commit, type, data } = JSON.parse(line).detail;
      if (commit) published.add(`commit ${gameId} ${version} ${commit.hash}`);
      if (type === 'game.ended') published.add(`result ${data.gameId}`);
    }
  return published;
}

export function feedViolations(logs, published) {
  const logged = new Set(
    [...logs.values()]
      .flat()
      .flatMap(({ gameId, version, hash, events }) => [
        `commit ${gameId} ${version} ${hash}`,
        ...(events.at(-1)?.type === 'GameEnded' ? [`result ${gameId}`] : []),
      ]),
  );
  return [
    ...[...logged].filter((each) => !published.has(each)).map((each) => `never published: ${each}`),
    ...[...published].filter((each) => !logged.has(each)).map((each) => `published, yet not logged: ${each}`),
  ];
}

/** It waits for what is still owed, for longer than the sweeper takes to come round twice. */
export async function settledFeedViolations(logs, files) {
  for (const giveUpAt = Date.now() + 200_000; ; await sleep(2_000)) {
    const violations = feedViolations(logs, await publishedIn(files));
    if (violations.length === 0 || Date.now() > giveUpAt) return violations;
  }
}
