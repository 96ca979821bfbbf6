// An entry's log holds no name, so that a name can be changed or erased. A screen puts one in.
import type { Frame } from '../../domain/model/commit.ts';
import { t } from '../../languages/t.ts';

/** For a screen that may not know whose entry it shows. */
export const SOME_PLAYER = t('Player [[used as the name of a player whose name is not known, anywhere in a sentence]]');

/** Takes an entry's view or its state. */
export function withEntrantName<Entry extends { readonly players: readonly { readonly name: string }[] }>(
  entry: Entry,
  name: string,
): Entry {
  return { ...entry, players: entry.players.map((player) => ({ ...player, name })) };
}

/** What to call the player of these frames. Null unless they are an entry's. */
export function entrantIn(frames: readonly Frame[], name: string | null = null): string | null {
  return frames[0]?.state.entry ? (name ?? SOME_PLAYER) : null;
}

/** Those of any other game are left as they are. */
export function namedFrames(frames: readonly Frame[], name: string | null = null): readonly Frame[] {
  const entrant = entrantIn(frames, name);
  return entrant === null
    ? frames
    : frames.map((frame) => ({ ...frame, state: withEntrantName(frame.state, entrant) }));
}
