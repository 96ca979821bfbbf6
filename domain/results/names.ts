import type { Commit } from '../model/commit.ts';
import { tidy } from '../text/plain.ts';

/** Every name that a log holds: of seats, and those that people sent when they joined a team. */
export function namesIn(commits: readonly Commit[]): string[] {
  const named = commits.flatMap(({ command, events }): readonly { readonly name?: string }[] => [
    ...events.flatMap((event): readonly { readonly name: string }[] =>
      event.type === 'GameCreated' ? event.players : 'name' in event ? [event] : [],
    ),
    ...(command.type === 'join' ? [command] : []),
  ]);
  return [...new Set(named.flatMap(({ name }) => (name === undefined ? [] : tidy(name))))];
}
