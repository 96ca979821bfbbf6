import { sameName } from '../../../domain/text/plain.ts';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { hasCode } from '../../sdk/errors.ts';
import type { GameHandle } from '../../sdk/index.ts';
import { statusWords } from '../../words/challenges.ts';
import { ANSWERS_AT_CLOSE, termsWords, whyEntryEnded } from '../../words/entries.ts';
import { howToPlay } from '../../words/how-to-play.ts';
import { plainText } from '../../words/plain-text.ts';
import { CliError } from '../errors.ts';
import { saveToken } from '../game/saved-tokens.ts';
import { sit } from '../game/sitting.ts';
import { type Venue, withVenue } from '../game/venue.ts';
import { ask } from '../terminal/terminal.ts';
import { refuseIfLive } from './live.ts';
import { followNews } from './news.ts';
import { type ChallengeFlags, idOf, keptTokens, named } from './open.ts';
import { standingLines } from './results.ts';

export function play(which: string, flags: ChallengeFlags & { readonly name?: string }): Promise<void> {
  const target = named(which, flags);
  return withVenue(target.backend, 'guest', async (venue) => {
    const { client, terminal } = venue;
    await refuseIfLive(client, target);
    const open = await client.challenge(await idOf(client, target));
    terminal.print(plainText(`${open.challenge.title}. ${statusWords(open.challenge)}`));
    const token = target.token ?? (await ownToken(venue, open, flags.name));
    if (token === null) return;
    const own = await client.challenge(open.id, { token });
    const game = await own.entry();
    const { entrant } = own;
    // A removal may erase the name, so the one that was last heard is kept.
    let name = entrant?.removed
      ? (keptTokens(open.id).entries.find((entry) => entry.token === token)?.name ?? undefined)
      : entrant?.name;
    if (name !== undefined) terminal.print(plainText(`This is the entry of ${name}.`));
    if (game.game.status === 'lobby') {
      terminal.print(...howToPlay(game.game), ...termsWords(own.challenge), 'Type help to see what you can type.');
      await game.start();
    }
    const stop = followNews(own, (lines) => {
      if (own.entrant?.removed === false) name = own.entrant.name;
      if (lines.length > 0) terminal.print(...lines.map(plainText));
    });
    await sit(
      venue,
      { main: game, seats: [game], entrantName: () => name },
      { seats: [0], presides: false, guest: false, owner: false },
    ).finally(stop);
    if (game.game.status === 'ended') terminal.print(...(await outcomeLines(own, game)));
  });
}

async function outcomeLines(own: ChallengeHandle, game: GameHandle): Promise<string[]> {
  const [{ rounds }] = await Promise.all([game.result(), own.refresh()]);
  const isRemoved = own.entrant?.removed === true;
  const you = isRemoved ? null : (await own.standings({ limit: 1 })).you;
  const missed = rounds.filter(({ winner }) => winner === null);
  // The close ends every live entry that did not finish its last puzzle, and nothing of theirs came too late.
  const why = whyEntryEnded(game.game.pace === 'host' ? undefined : game.game.result?.reason, isRemoved);
  return [
    ...(why ? [why] : []),
    ...missed.flatMap(({ number, answer }) => (answer === null ? [] : plainText(`Puzzle ${number} was ${answer}`))),
    ...(missed.some(({ answer }) => answer === null) ? [`${ANSWERS_AT_CLOSE} Run this command again then.`] : []),
    ...(you ? standingLines([you], game.game.rules) : []),
  ];
}

/** The entries that this machine has kept, each also with its present name, which the host may have changed. */
function keptEntries({ client }: Venue, id: string): Promise<{ token: string; name: string; first: string }[]> {
  return Promise.all(
    keptTokens(id).entries.map(async ({ name, token }) => {
      const own = await client
        .challenge(id, { token })
        .catch((error) => (hasCode(error, 'unauthorized') ? null : Promise.reject(error)));
      const first = name ?? '';
      return { token, first, name: own?.entrant?.removed === false ? own.entrant.name : first };
    }),
  );
}

/** The token of an entry that this machine has kept, or else of a new one. Null if the user leaves instead. */
async function ownToken(venue: Venue, challenge: ChallengeHandle, given: string | undefined): Promise<string | null> {
  const { terminal } = venue;
  const entries = await keptEntries(venue, challenge.id);
  const only = entries.length === 1 ? entries[0] : undefined;
  for (;;) {
    const name =
      given ??
      (await ask(terminal, plainText(only ? `(Press Enter to come back as ${only.name}.) Your name:` : 'Your name:')));
    if (name === null) return null;
    const kept =
      name === ''
        ? only
        : (entries.find((each) => sameName(each.name, name)) ?? entries.find((each) => sameName(each.first, name)));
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
