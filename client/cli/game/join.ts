import { isShut } from '../../../domain/model/state.ts';
import { sameName } from '../../../domain/text/plain.ts';
import { hasCode } from '../../sdk/errors.ts';
import type { Game, GameHandle } from '../../sdk/index.ts';
import { plainText } from '../../words/plain-text.ts';
import { nameAt } from '../../words/wording.ts';
import type { BackendFlags } from '../backend.ts';
import { refuseIfLive } from '../challenge/live.ts';
import { named } from '../challenge/open.ts';
import { CliError } from '../errors.ts';
import { ask } from '../terminal/terminal.ts';
import { comeBack, findGame } from './come-back.ts';
import type { Saved } from './saved-tokens.ts';
import { seatNamed } from './seat-names.ts';
import { sit } from './sitting.ts';
import { type Venue, withVenue } from './venue.ts';

export interface JoinFlags extends BackendFlags {
  readonly name?: string;
  readonly team?: string;
}

export function join(code: string, flags: JoinFlags): Promise<void> {
  const target = named(code, flags);
  return withVenue(target.backend, 'guest', async (venue) => {
    const { game, saved } = await findGame(venue.client, code).catch(async (error) => {
      await refuseIfLive(venue.client, target);
      throw error;
    });
    if (game.challengeId) await refuseIfLive(venue.client, { ...target, idOrCode: game.challengeId });
    const mine = saved.filter(({ seat }) => seat !== null);
    if (flags.team !== undefined && game.seating !== 'teams') throw new CliError('This game has no teams. Use --name.');
    const given = flags.team ?? flags.name;
    const main = given === undefined ? await askWho(venue, game, mine) : await takeSeat(venue, game, mine, given);
    if (main === null || main.seat === null) return;
    venue.terminal.print(plainText(`You are ${nameAt(main.game, main.seat)}. Type help to see what you can type.`));
    await sit(venue, { main, seats: [main] }, { seats: [main.seat], presides: false, guest: true, owner: false });
  });
}

/** Two people may share a machine, so a saved seat is taken unasked only when nobody new could join. */
async function askWho(venue: Venue, game: Game, mine: readonly Saved[]): Promise<GameHandle | null> {
  const { terminal, client } = venue;
  const only = mine.length === 1 ? mine[0] : undefined;
  const isClosed = isShut(game) || game.status === 'ended';
  if (only && isClosed) return comeBack(client, game, only);
  if (mine.length === 0 && isClosed)
    throw new CliError(
      game.status === 'ended' ? 'The game is over.' : 'The game is locked. Ask the host to unlock it.',
    );
  const question = game.seating === 'teams' ? `Which team? ${teamsOf(game)}:` : 'Your name:';
  for (;;) {
    const line = await ask(
      terminal,
      plainText(only ? `(Press Enter to come back as ${only.name}.) ${question}` : question),
    );
    if (line === null) return null;
    if (line === '' && only) return comeBack(client, game, only);
    try {
      if (line !== '') return await takeSeat(venue, game, mine, line);
    } catch (error) {
      if (!(error instanceof CliError || hasCode(error, 'name-taken', 'invalid-request'))) throw error;
      terminal.print(plainText(error.message));
    }
  }
}

async function takeSeat({ client }: Venue, game: Game, mine: readonly Saved[], who: string): Promise<GameHandle> {
  const team = game.seating === 'teams' ? seatNamed(game, who) : undefined;
  if (team === null) throw new CliError(`This game is played in teams: ${teamsOf(game)}.`);
  const saved = mine.find(({ seat, name }) => (team === undefined ? sameName(name ?? '', who) : seat === team));
  if (saved) return comeBack(client, game, saved);
  return client.join(game.id, team === undefined ? { name: who } : { seat: team });
}

function teamsOf({ players }: Game): string {
  return players.flatMap(({ seat, name, bot, removed }) => (bot || removed ? [] : `${seat + 1} ${name}`)).join(', ');
}
