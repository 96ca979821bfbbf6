// One game after another at one keyboard: each is followed to its end, verified, and perhaps played again.
import { audit } from '../../../domain/audit/audit.ts';
import type { Commit, Created, GameHandle } from '../../sdk/index.ts';
import { messageOf } from '../../words/message-of.ts';
import { answersIn } from '../../words/pick-puzzles.ts';
import { plainText } from '../../words/plain-text.ts';
import { receiptText } from '../../words/receipt.ts';
import { describeVerdict } from '../../words/verdict.ts';
import { paint } from '../terminal/paint.ts';
import { BLANK, columns } from '../terminal/terminal.ts';
import { Follower, type Party } from './follower.ts';
import { type Outcome, promptLoop, request, type Sitting } from './prompt-loop.ts';
import type { Role } from './question.ts';
import { forgetToken, saveToken } from './saved-tokens.ts';
import { panelOf } from './screen.ts';
import { forShell, type Venue } from './venue.ts';

/** Makes the next game. `log` is the last one's, and `played` holds every answer of this sitting. */
export type PlayAgain = (host: GameHandle, log: readonly Commit[], played: readonly string[]) => Promise<Created>;

export async function sit(venue: Venue, first: Party, role: Role, playAgain?: PlayAgain): Promise<void> {
  const { terminal } = venue;
  const played: string[] = [];
  for (let party = first; ; ) {
    const follower = new Follower(party, terminal);
    const { outcome, log } = await playOut(venue, { terminal, party, role, follower }).finally(() => follower.stop());
    if (outcome !== 'again' && outcome !== 'rematch') return;
    played.push(...answersIn(log));
    const main =
      outcome === 'again' && playAgain
        ? (await playAgain(party.main, log, played)).host
        : await party.main.followRematch();
    const seats = party.seats.map((seat) =>
      seat === party.main ? main : venue.client.open(main.id, { token: seat.token }),
    );
    party = { main, seats: await Promise.all(seats) };
  }
}

async function playOut(venue: Venue, sitting: Sitting): Promise<{ outcome: Outcome; log: readonly Commit[] }> {
  const { terminal, party, role, follower } = sitting;
  const isOver = (): boolean => follower.game.status === 'ended';
  const wasOver = isOver();
  const comesBack = role.presides || role.guest || party.main.game.challengeId !== null;
  if (comesBack) keepToken(venue, party);
  let outcome = wasOver ? 'ended' : await promptLoop(sitting);
  terminal.show(BLANK);
  // Nobody else could finish a game played at one keyboard, and only its end opens the answer and the seed.
  if (outcome === 'quit' && role.owner && !role.presides) await request(sitting, (host) => host.end());
  if (!role.presides) terminal.dropTyping();
  const log = isOver() ? await closeGame(venue, sitting) : [];

  const waitsForNext = follower.game.challengeId === null && (role.owner || role.guest || (terminal.live && !wasOver));
  if (outcome === 'ended' && waitsForNext && !follower.unseated) {
    if (!role.owner) terminal.print('If the host starts another game, you will follow. Type quit to stop.');
    outcome = await promptLoop(sitting);
    terminal.show(BLANK);
  }
  if (follower.unseated) {
    forgetToken(party.main);
    terminal.print('You no longer have a seat in this game.');
  } else if (comesBack || (role.owner && !isOver())) keepToken(venue, party);
  if (!isOver()) terminal.print(...howToGoOn(venue, sitting));
  return { outcome, log };
}

/** Shows the last board, and checks the whole log against the rules and the receipts kept during play. */
async function closeGame({ client, command }: Venue, { terminal, party, follower }: Sitting): Promise<Commit[]> {
  const { game, now } = follower;
  terminal.print(...panelOf(game, terminal.live ? { columns: columns(), now, fresh: [] } : null));
  const received = [party.main, ...party.seats].flatMap((handle) => handle.receipts);
  const receipts = [...new Map(received.map((receipt) => [receiptText(receipt), receipt])).values()];
  const last = receipts.reduce((latest, receipt) => (receipt.version > latest.version ? receipt : latest));
  const signed = await client.export(game.id);
  const log = [...signed.commits];
  const verdict = audit(log, { receipts, gameId: game.id, supplied: signed, trust: { keys: signed.keys } });
  // An entry that has ended stays unfinished, through nobody's fault, until its challenge closes.
  const waitsForClose = game.challengeId !== null && verdict.status === 'unfinished';
  const isSound = verdict.status === 'sound' || waitsForClose;
  const { meaning, headline } = describeVerdict(verdict, game.challengeId && (game.players[0]?.name ?? null));
  if (!isSound) process.exitCode = 1;
  const rulings = verdict.disclosures?.rulings.filter(({ type }) => !ROUTINE.includes(type)) ?? [];
  const hostStepsIn = rulings.length > 0 || (verdict.disclosures?.hostMoves.length ?? 0) > 0;
  terminal.print(
    paint(isSound ? 'green' : ['bold', 'red'], waitsForClose ? meaning : headline),
    `Game:    ${plainText(game.id)}`,
    `Receipt: ${plainText(receiptText(last))}`,
    `Replay:  ${command(`replay ${game.id}`)}`,
    ...(verdict.signed ? [`Proof:   ${command(`export ${game.id} --signed`)}`] : []),
    ...(hostStepsIn ? ['The host made rulings or moves, which this lists:', `  ${command(`verify ${game.id}`)}`] : []),
    '',
  );
  return log;
}

/** Rulings that everybody has just seen, and that favour nobody. */
const ROUTINE = ['start', 'bot', 'end'];

function howToGoOn({ command }: Venue, { role, follower }: Sitting): string[] {
  const { id, code, players, challengeId } = follower.game;
  if (challengeId) return ['Your entry is not finished.', `Come back: ${command(`challenge play ${challengeId}`)}`];
  const name = players[role.seats[0] ?? -1]?.name ?? '';
  const [back, unseal] = role.owner
    ? [`host --resume ${code ?? id}`, 'To unseal it, come back and type end.']
    : [role.guest ? `join ${code ?? id} --name ${forShell(name)}` : `watch ${id}`, 'Its host unseals it by ending it.'];
  return [
    'The game has not ended, so its answer and its seed are still sealed.',
    unseal,
    ...(follower.unseated ? [] : [`Come back: ${command(back)}`]),
    `Replay:    ${command(`replay ${id}`)}`,
  ];
}

function keepToken({ terminal }: Venue, { main, entrantName }: Party): void {
  try {
    saveToken(main, entrantName?.());
  } catch (error) {
    const cause = messageOf(error);
    terminal.print(plainText(`Your token cannot be saved, so you cannot come back after closing this: ${cause}`));
  }
}
