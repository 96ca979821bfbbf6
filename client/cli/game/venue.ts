import { Fairwheel } from '../../sdk/index.ts';
import { plainText } from '../../words/plain-text.ts';
import { type BackendFlags, withBackend } from '../backend.ts';
import { creatorAt } from '../create-key.ts';
import { withTerminal } from '../terminal/open.ts';
import type { Terminal } from '../terminal/terminal.ts';

/** Where a command plays: a terminal and a backend. */
export interface Venue {
  readonly terminal: Terminal;
  readonly client: Fairwheel;
  /** A `fairwheel` command that reaches the same backend, ready to paste into a shell. */
  command(words: string): string;
}

/** A guest sends no key: with one, a host who entered their own challenge would be inviting themselves. */
export function withVenue(
  flags: BackendFlags,
  as: 'creator' | 'guest',
  use: (venue: Venue) => Promise<void>,
): Promise<void> {
  const backend = (['url', 'data'] as const).flatMap((flag) => {
    const value = flags[flag];
    return value === undefined ? [] : [`--${flag}`, forShell(value)];
  });
  const command = (words: string): string => plainText(['fairwheel', words, ...backend].join(' '));
  return withBackend(flags, async (url) => {
    const client = as === 'creator' ? await creatorAt(url, flags) : new Fairwheel({ url });
    return withTerminal((terminal) => use({ terminal, client, command }));
  });
}

export function forShell(text: string): string {
  return /^[\p{L}\d_./:-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
