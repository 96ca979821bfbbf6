import type { ModeName } from '../../../domain/model/names.ts';
import type { Rules } from '../../../domain/model/rules.ts';
import { leadInOf } from '../../../domain/modes/outlines.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { NewGame } from '../../sdk/index.ts';
import { hadOwnPuzzles } from '../../words/own-puzzles.ts';
import { pickPuzzles, randomInt } from '../../words/pick-puzzles.ts';
import { plainText } from '../../words/plain-text.ts';
import { counted } from '../../words/wording.ts';
import { CliError } from '../errors.ts';
import { describeRow, loadPuzzleFile, type PuzzleFile } from '../puzzle-file.ts';
import { paint } from '../terminal/paint.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { type GameFlags, rulesIn } from './game-flags.ts';
import type { PlayAgain } from './sitting.ts';

/** Time to get ready for a clock, or to look at a solved board. A game of one round with no clock needs none. */
const LEAD_SECONDS = 3;
const ROWS_LISTED = 5;

/** Turns the flags into each game of a sitting. Making one checks the flags and reads the list, before anything starts. */
export class Dealer {
  readonly #flags: GameFlags;
  readonly #rules: Partial<Rules>;
  readonly #file: PuzzleFile | null;
  #hasReported = false;

  constructor(flags: GameFlags, rules: Partial<Rules>, file: PuzzleFile | null) {
    this.#flags = flags;
    this.#rules = rules;
    this.#file = file;
  }

  static async from(flags: GameFlags, mode: ModeName | undefined): Promise<Dealer> {
    const { puzzles, inOrder, language, alphabet } = flags;
    if (inOrder && puzzles === undefined) throw new CliError('--in-order needs --puzzles FILE.', 2);
    if (alphabet !== undefined && puzzles === undefined) throw new CliError('--alphabet needs --puzzles FILE.', 2);
    if ((language ?? 'en') !== 'en' && puzzles === undefined && flags.pack === undefined)
      throw new CliError(`There is no built-in pack for --language ${language}. Add --puzzles FILE or --pack NAME.`, 2);
    return new Dealer(flags, rulesIn(flags, mode), puzzles === undefined ? null : await loadPuzzleFile(puzzles, flags));
  }

  /** A host who has come back gave no flags this time, so the last game's own request fills in for them. */
  playAgain(terminal: Terminal): PlayAgain {
    return (host, log, played) => {
      const [first] = log;
      const kept = first?.command.type === 'create' ? first.command.rules : undefined;
      if (hadOwnPuzzles(log) && this.#file === null && this.#flags.pack === undefined)
        throw new CliError('The last game had your own puzzles. To play again, come back with --puzzles or --pack.');
      return host.rematch(this.deal(host.game.mode, terminal, played, kept));
    };
  }

  /** `played` are the answers of the sitting's earlier games. */
  deal(mode: ModeName, terminal: Terminal, played: readonly string[] = [], kept?: Partial<Rules>): NewGame {
    const { pack, language, inOrder } = this.#flags;
    const needsLead = leadInOf(mode, this.#rules.rounds) !== 'nothing';
    const rules = { ...(terminal.live && needsLead && { leadSeconds: LEAD_SECONDS }), ...kept, ...this.#rules };
    if (this.#file === null) return { mode, rules, pack, language };
    const random = inOrder ? undefined : randomInt;
    const picked = pickPuzzles(this.#file.puzzles, { mode, rules, writing: this.#file.writing, random, played });
    if (picked instanceof Refusal) throw new CliError(picked.detail, 2);
    const rows = [
      ...this.#file.skipped.filter(({ kind }) => kind === 'unplayable'),
      ...picked.leftOut.map(({ puzzle, reason }) => ({ line: puzzle.line, text: puzzle.answer, reason })),
    ].map(describeRow);
    const reading = [
      `The list has ${counted(this.#file.puzzles.length, 'puzzle')}.`,
      ...this.#file.notes,
      ...this.#file.skipped
        .filter(({ kind }) => kind === 'note')
        .slice(0, ROWS_LISTED)
        .map((row) => describeRow(row).trim()),
    ].join(' ');
    if (!this.#hasReported) terminal.print(paint('dim', plainText(reading)));
    if (rows.length > 0 && !this.#hasReported) {
      const more = rows.length > ROWS_LISTED ? [`  … and ${rows.length - ROWS_LISTED} more`] : [];
      const heading = `Left out, ${counted(rows.length, 'row')} that this game cannot play:`;
      terminal.print(heading, ...rows.slice(0, ROWS_LISTED).map(plainText), ...more);
    }
    this.#hasReported = true;
    return { mode, rules, language, alphabet: this.#file.alphabet, puzzles: picked.puzzles };
  }
}
