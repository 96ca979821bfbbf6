import { sameName } from '../../../domain/text/plain.ts';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { hasCode } from '../../sdk/errors.ts';
import { statusWords } from '../../words/challenges.ts';
import { howToPlay } from '../../words/how-to-play.ts';
import { plainText } from '../../words/plain-text.ts';
import { CliError } from '../errors.ts';
import { saveToken } from '../game/saved-tokens.ts';
import { sit } from '../game/sitting.ts';
import { type Venue, withVenue } from '../game/venue.ts';
import { ask } from '../terminal/terminal.ts';
import { type ChallengeFlags, idOf, keptTokens, named } from './open.ts';
import { standingLines } from './results.ts';

export function play(which: string, flags: ChallengeFlags & { readonly name?: string }): Promise<void> {
  const target = named(which, flags);
  return withVenue(target.backend, 'guest', async (venue) => {
    const { client, terminal } = venue;
    const open = await client.challenge(await idOf(client, target));
    terminal.print(plainText(`${open.challenge.title}. ${statusWords(open.challenge)}`));
    const token = target.token ?? (await ownToken(venue, open, flags.name));
    if (token === null) return;
    const own = await client.challenge(open.id, { token });
    const game = await own.entry();
    if (game.game.status === 'lobby') {
      terminal.print(...howToPlay(game.game), 'Type help to see what you can type.');
      await game.start();
    }
    const entrantName = keptTokens(open.id).entries.find((entry) => entry.token === token)?.name;
    await sit(
      venue,
      { main: game, seats: [game], entrantName },
      { seats: [0], presides: false, guest: false, owner: false },
    );
    const { you } = await own.standings({ limit: 1 });
    if (you) terminal.print(...standingLines([you]));
  });
}

/** The token of an entry that this machine has kept, or else of a new one. Null if the user leaves instead. */
async function ownToken(
  { terminal }: Venue,
  challenge: ChallengeHandle,
  given: string | undefined,
): Promise<string | null> {
  const { entries } = keptTokens(challenge.id);
  const only = entries.length === 1 ? entries[0] : undefined;
  for (;;) {
    const name =
      given ??
      (await ask(terminal, plainText(only ? `(Press Enter to come back as ${only.name}.) Your name:` : 'Your name:')));
    if (name === null) return null;
    const kept = name === '' ? only : entries.find((each) => sameName(each.name ?? '', name));
    if (kept) return kept.token;
    try {
      const { game, token } = await challenge.enter({ name });
      saveToken(game, name);
      return token;
    } catch (error) {
      if (!hasCode(error, 'name-taken', 'invalid-request')) throw error;
      if (given !== undefined) throw new CliError(error.message);
      terminal.print(plainText(error.message));
    }
  }
}
