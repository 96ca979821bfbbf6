// What an audit found, under headings, for the terminal and the page.

import type { Examination } from '../../domain/audit/audit.ts';
import type { Ruling, SeatNote, Verdict } from '../../domain/audit/verdict.ts';
import type { RulingType } from '../../domain/model/commands.ts';
import { modes } from '../../domain/modes/modes.ts';
import { t } from '../../languages/t.ts';
import { entrantIn } from './entrant-name.ts';
import { firstOf } from './first-of.ts';
import type { Priced } from './money.ts';
import { money } from './money.ts';
import { earlyEnd } from './narrate.ts';
import { plainText } from './plain-text.ts';
import { receiptText } from './receipt.ts';
import { describeVerdict, signerWords, voucherOf } from './verdict.ts';

interface Section {
  readonly title: string;
  readonly lines: readonly string[];
}

interface Telling {
  /** What to call the player of an entry. Null for any other game. */
  readonly entrant: string | null;
  readonly rules: Priced;
  /** The terminal speaks of commits, flags and requests. The page calls a commit a step. */
  readonly isTerminal: boolean;
}

const MOST_COMMITS_NAMED = 8;

/** Every string is safe for a terminal. On a page, show it as text. */
export function verdictSections(
  { verdict, frames }: Examination,
  entrant: string | null,
  isTerminal = false,
): Section[] {
  const telling = { entrant, rules: frames[0]?.state.rules ?? {}, isTerminal };
  return [
    { title: t('Signature'), lines: signatureLines(verdict, telling) },
    { title: t('Result [[of a game]]'), lines: resultLines(verdict, telling) },
    { title: t('Still sealed'), lines: unopenedLines(verdict, telling) },
    { title: t('Allowed by the rules, and worth knowing'), lines: disclosureLines(verdict, telling) },
    { title: t('Receipts'), lines: receiptLines(verdict, telling) },
  ]
    .filter(({ lines }) => lines.length > 0)
    .map(({ title, lines }) => ({ title, lines: lines.map(plainText) }));
}

/** The whole verdict as lines for a terminal. */
export function verdictLines(examined: Examination): string[] {
  const sections = verdictSections(examined, entrantIn(examined.frames), true);
  const { headline } = describeVerdict(examined.verdict, entrantIn(examined.frames));
  return [headline, ...sections.flatMap(({ title, lines }) => ['', title, ...lines.map((line) => `  ${line}`)])];
}

function signatureLines(verdict: Verdict, { isTerminal }: Telling): string[] {
  const { status, signed } = verdict;
  if (status === 'unsound' || status === 'unreadable' || status === 'newer') return [];
  if (signed === null) return [t('Not signed, so anybody could have written this log.')];
  const { kid: key, trusted, version: step } = signed;
  const signer = trusted
    ? t('Signed by the trusted key {key}.', { key })
    : t('Signed by the key {key}, which only the file vouches for: anybody can make a key.', { key });
  return [
    isTerminal ? signerWords(signed) : signer,
    ...(voucherOf(verdict) === 'nobody'
      ? [
          t(
            'It covers only up to {isTerminal, select, true {commit} other {step}} {step}. Anybody could have written the rest. [[leave out the select, and say step]]',
            { isTerminal, step },
          ),
        ]
      : []),
  ];
}

function resultLines({ result, mode }: Verdict, { entrant, rules }: Telling): string[] {
  if (result === null) return [];
  const early = earlyEnd(result.reason, entrant !== null);
  const forMoney = mode !== null && modes[mode].forMoney;
  const endedWith = (name: string, winnings: number): string[] =>
    forMoney ? [t('{name} ended with {amount}.', { name, amount: money(winnings, rules) })] : [];
  // An entry has no winner of its own: its challenge's standings say how it did.
  if (entrant !== null)
    return [
      early ?? t('{name} played it to the end.', { name: entrant }),
      ...result.players.flatMap(({ winnings }) => endedWith(entrant, winnings)),
    ];
  const others = result.players.filter(({ seat }) => !result.winners.some((winner) => winner.seat === seat));
  return [
    ...(early ? [early] : []),
    ...(result.winners.length === 0 ? [t('Nobody won.')] : []),
    ...result.winners.map(({ name, winnings }) =>
      forMoney ? t('{name} won with {amount}.', { name, amount: money(winnings, rules) }) : t('{name} won.', { name }),
    ),
    ...others.flatMap(({ name, winnings }) => endedWith(name, winnings)),
  ];
}

function unopenedLines({ sealed, gameId }: Verdict, { entrant, isTerminal }: Telling): string[] {
  if (sealed === null) return [];
  const [puzzles, opening] =
    entrant === null
      ? [
          t('The puzzle in play, so its hits, misses and solves cannot be checked yet. [[under "Still sealed"]]'),
          t('The seed and the puzzle in play are opened when the game ends: play it out, or have the host end it.'),
        ]
      : [
          t(
            'Any puzzle that was not solved, so its hits, misses and solves cannot be checked yet. [[under "Still sealed"]]',
          ),
          t("An entry's seed and answers are opened when its challenge closes."),
        ];
  return [
    sealed.draws === 0
      ? t('The seed. [[under "Still sealed": the secret behind the spins]]')
      : t(
          'The seed, so {count, plural, one {# draw} other {# draws}} cannot be checked yet. [[under "Still sealed"; a draw is a random pick]]',
          { count: sealed.draws },
        ),
    ...(sealed.puzzle === null ? [] : [puzzles]),
    ...(isTerminal
      ? sealed.detail.replaceAll('{id}', gameId ?? '{id}').split(/(?<=\.) /)
      : [opening, t('If that has happened already, this copy of the log is cut short: get it again.')]),
  ];
}

function disclosureLines({ status, disclosures }: Verdict, { entrant, rules, isTerminal }: Telling): string[] {
  if (disclosures === null || (status !== 'sound' && status !== 'unfinished')) return [];
  const { hostSuppliedPuzzles, hostHeldTokens, hostMoves, rejoins, spinsWithoutEntropy } = disclosures;
  const isEntry = entrant !== null;
  // The server ends an entry in the host's name, for its challenge.
  const rulings = disclosures.rulings.filter(({ type }) => !(isEntry && type === 'end'));
  const at = (step: number, sentence: string): string =>
    isTerminal ? `Commit ${step}: ${sentence}` : t('Step {step}: {sentence}', { step, sentence });
  return [
    hostSuppliedPuzzles
      ? t('The host supplied the puzzles, and so knew the answers.')
      : t('The puzzles came from a pack.'),
    ...(hostHeldTokens ? [t("The host held the players' tokens, and could move as any of them.")] : []),
    ...(rulings.length > 0
      ? []
      : [isEntry ? t('The host made no ruling in this entry.') : t('The host made no ruling.')]),
    ...(disclosures.sharedSpins
      ? [t('The spins depended on the seed and the puzzle alone, so the server could foresee them.')]
      : []),
    ...rulings.map((ruling) => at(ruling.version, rulingWords(ruling, rules))),
    ...rejoins.map(({ version, name }) =>
      at(version, t('a device joined as {name} while the game was unlocked. [[after Step 4:]]', { name })),
    ),
    ...byName(hostMoves).map(({ name, count, steps }) =>
      t(
        '{count, plural, one {The host made # move for {name} ({isTerminal, select, true {commit} other {step}} {steps}).} other {The host made # moves for {name} ({isTerminal, select, true {commit} other {step}}s {steps}).}} [[leave out the select, and say step]]',
        { count, name, isTerminal, steps },
      ),
    ),
    ...byName(spinsWithoutEntropy).map(({ name, count, steps }) =>
      t(
        '{count, plural, one {# spin for {name} had no entropy, so the server could foresee it ({isTerminal, select, true {commit} other {step}} {steps}).} other {# spins for {name} had no entropy, so the server could foresee them ({isTerminal, select, true {commit} other {step}}s {steps}).}} [[leave out the select, and say step]]',
        { count, name, isTerminal, steps },
      ),
    ),
  ];
}

function rulingWords(ruling: Ruling, rules: Priced): string {
  const { type, name = '' } = ruling;
  const words: Readonly<Record<string, string>> = {
    start: t('the host started the game. [[after Step 4:]]'),
    pause: t('the host paused the game. [[after Step 4:]]'),
    resume: t('the host resumed the game. [[after Step 4:]]'),
    turn: t('the host gave the turn to {name}. [[after Step 4:]]', { name }),
    adjust: adjustmentWords(ruling, rules),
    accept: t('the host accepted an answer from {name}. [[after Step 4:]]', { name }),
    skip: t('the host skipped a puzzle. [[after Step 4:]]'),
    remove: t('the host removed {name}. [[after Step 4:]]', { name }),
    rename: t('the host renamed a player to {name}. [[after Step 4:]]', { name }),
    lock: t('the host locked the game. [[after Step 4:]]'),
    unlock: name
      ? t("the host unlocked {name}'s seat. [[after Step 4:]]", { name })
      : t('the host unlocked the game. [[after Step 4:]]'),
    peek: t('the host looked at the answer. [[after Step 4:]]'),
    bot: t('the host gave a seat to {name}. [[after Step 4:]]', { name }),
    end: t('the host ended the game. [[after Step 4:]]'),
  } satisfies Record<RulingType, string>;
  return words[type] ?? t('the host ruled "{type}". [[after Step 4:]]', { type });
}

function adjustmentWords({ name = '', account, amount: change = 0, reason = '' }: Ruling, rules: Priced): string {
  const amount = money(Math.abs(change), rules);
  if (account === 'winnings')
    return change < 0
      ? t('the host took {amount} from {name}\'s winnings: "{reason}". [[after Step 4:]]', { amount, name, reason })
      : t('the host added {amount} to {name}\'s winnings: "{reason}". [[after Step 4:]]', { amount, name, reason });
  return change < 0
    ? t('the host took {amount} from {name}\'s bank: "{reason}". [[after Step 4:]]', { amount, name, reason })
    : t('the host added {amount} to {name}\'s bank: "{reason}". [[after Step 4:]]', { amount, name, reason });
}

/** One for each player, with the first few commits. */
function byName(notes: readonly SeatNote[]): { name: string; count: number; steps: string }[] {
  return [...new Set(notes.map(({ name }) => name))].map((name) => {
    const versions = notes.filter((note) => note.name === name).map(({ version }) => String(version));
    return { name, count: versions.length, steps: firstOf(versions, MOST_COMMITS_NAMED) };
  });
}

function receiptLines({ status, receipts, checked }: Verdict, { isTerminal }: Telling): string[] {
  if (checked === null || (status !== 'sound' && status !== 'unfinished')) return [];
  const step = receipts.reduce((latest, { version }) => Math.max(latest, version), 0);
  return [
    step === 0
      ? t(
          'None was given. Only a receipt kept during play shows that the server did not rewrite a log as a whole. [[under "Receipts"]]',
        )
      : t(
          '{count, plural, one {# receipt} other {# receipts}} matched: nothing up to {isTerminal, select, true {commit} other {step}} {step} was altered. [[leave out the select, and say step]]',
          { count: receipts.length, isTerminal, step },
        ),
    t('This log ends at {receipt}', { receipt: receiptText(checked) }),
  ];
}
