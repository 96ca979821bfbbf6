import { MODES, type ModeName } from '../../../domain/model/names.ts';
import { paint } from '../terminal/paint.ts';
import { ask, type Terminal } from '../terminal/terminal.ts';
import { modeNamed } from './game-flags.ts';

const SUMMARIES: Readonly<Record<ModeName, string>> = {
  solo: 'One player: spin for a jackpot, and name the song in six letters',
  classic: 'Take turns at the wheel: spin, buy a vowel or solve',
  count: 'One word, ten guesses',
  time: 'One word, ten seconds',
  show: 'The television game: toss-ups, Bankrupt and a bonus round',
};

/** Null if the user leaves instead. */
export async function chooseMode(terminal: Terminal): Promise<ModeName | null> {
  const entries = MODES.map((mode, index) => `  ${index + 1}  ${paint('bold', mode.padEnd(8))} ${SUMMARIES[mode]}`);
  terminal.print(paint(['bold', 'cyan'], 'Fairwheel'), '', ...entries, '');
  for (;;) {
    const line = await ask(terminal, 'Which game?');
    if (line === null || /^(q|quit|exit)$/i.test(line)) return null;
    const mode = modeNamed(line);
    if (mode !== undefined) return mode;
    terminal.print(`Type a number from 1 to ${MODES.length}, or a game's name.`);
  }
}
