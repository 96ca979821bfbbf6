// An audit's verdict in plain words, for the terminal and the page.

import type { FaultCode, Ruling, SeatNote, Signed, Verdict } from '../../domain/audit/verdict.ts';
import type { RulingType } from '../../domain/model/commands.ts';
import { modes } from '../../domain/modes/modes.ts';
import { money } from './money.ts';
import { earlyEnd } from './narrate.ts';
import { plainText } from './plain-text.ts';
import { receiptText } from './receipt.ts';
import { counted } from './wording.ts';

interface VerdictSection {
  readonly title: string;
  readonly lines: readonly string[];
}

/** Every string is safe for a terminal. On a page, show it as text. */
interface VerdictWords {
  /** What the verdict comes to, for somebody who has never heard of a hash. */
  readonly meaning: string;
  /** The status, the commit and the exact detail. */
  readonly finding: string;
  /** The finding, with an unsound log's meaning ahead of its detail. */
  readonly headline: string;
  readonly sections: readonly VerdictSection[];
}

const MOST_COMMITS_NAMED = 8;

const MEANINGS: Readonly<Record<FaultCode | 'sound' | 'unfinished' | 'unsigned', string>> = {
  sound: 'Every spin, letter and dollar in this record follows the rules.',
  unfinished: 'This record stops before the end of the game. So far, it follows the rules.',
  unsigned: 'This record follows the rules, but its end is not signed, so anybody could have written it.',
  signature: "This record's signature is not the server's for this game: it was rewritten, or signed by somebody else.",
  equivocation: 'The server has signed two different histories of this game. Nobody but its operator could have.',
  unreadable: 'This is not a record of a game, or it is too damaged to check.',
  newer: 'This game was made by a newer Fairwheel, so this one cannot check it.',
  form: 'Part of this record is damaged, or is not something that a game writes.',
  chain: 'This record is not as it was written: a move was changed, added, taken out or put out of order.',
  receipt:
    "This record does not match a receipt. If that receipt is this game's, the record was rewritten or cut short.",
  'other-game': 'That receipt is for another game, so it says nothing of this one.',
  commitment: 'An answer, or the secret behind the spins, is not the one that was sealed when the game began.',
  rules: "This record shows something that could not have happened under the game's rules.",
};

const UNOPENED_ENTRY =
  'So far, this entry follows the rules. Its spins and answers can be checked once its challenge has closed.';

/** `entrant` is what to call the player of an entry, and null for any other game. */
export function describeVerdict(verdict: Verdict, entrant: string | null = null): VerdictWords {
  const sections = [
    { title: 'Signature', lines: signatureLines(verdict) },
    { title: 'Result', lines: resultLines(verdict, entrant) },
    { title: 'Still sealed', lines: unopenedLines(verdict, entrant !== null) },
    { title: 'Allowed by the rules, and worth knowing', lines: disclosureLines(verdict, entrant !== null) },
    { title: 'Receipts', lines: receiptLines(verdict) },
  ];
  const { status, fault } = verdict;
  const meaning =
    entrant !== null && status === 'unfinished'
      ? UNOPENED_ENTRY
      : MEANINGS[fault?.code ?? (status === 'sound' || status === 'unsigned' ? status : 'unfinished')];
  const [label, detail] = findingOf(verdict);
  const finding = plainText(`${label} ${detail}`);
  return {
    meaning,
    finding,
    headline: status === 'unsound' ? plainText(`${label} ${meaning} ${detail}`) : finding,
    sections: sections
      .filter(({ lines }) => lines.length > 0)
      .map(({ title, lines }) => ({ title, lines: lines.map(plainText) })),
  };
}

/** The whole verdict as lines for a terminal. */
export function verdictLines(verdict: Verdict, entrant: string | null = null): string[] {
  const { headline, sections } = describeVerdict(verdict, entrant);
  return [headline, ...sections.flatMap(({ title, lines }) => ['', title, ...lines.map((line) => `  ${line}`)])];
}

function findingOf({ status, fault, checked, mode, gameId }: Verdict): [label: string, detail: string] {
  const game = `${counted(checked?.version ?? 0, 'commit')} of the ${mode} game ${gameId}`;
  const place = fault?.version ? ` at commit ${fault.version}` : '';
  switch (status) {
    case 'sound':
      return ['Sound.', `The rules, the hashes and the commitments hold in the ${game}.`];
    case 'unfinished':
      return ['Unfinished.', `Nothing is wrong so far in the ${game}.`];
    case 'unsigned':
      return [
        'Unsigned.',
        `The rules hold in the ${game}, but no signature covers the last, so anybody could have written them.`,
      ];
    case 'unsound':
      return [`Unsound${place}.`, `${fault?.detail}`];
    case 'newer':
      return [`This log is of a newer version${place}.`, `${fault?.detail} Update Fairwheel to check it.`];
    case 'unreadable':
      return [fault?.code === 'other-game' ? 'Not checked.' : 'This log cannot be read.', `${fault?.detail}`];
  }
}

/** Who vouches for the whole of a log. */
export function voucherOf({ signed, checked }: Verdict): 'trusted' | 'file' | 'nobody' {
  if (signed === null || signed.version !== checked?.version) return 'nobody';
  return signed.trusted ? 'trusted' : 'file';
}

export function signerWords({ kid, trusted }: Pick<Signed, 'kid' | 'trusted'>): string {
  return trusted
    ? `Signed by the trusted key ${kid}.`
    : `Signed by the key ${kid}, which only the file vouches for: anybody can make a key. Check it against the server's with --key.`;
}

function signatureLines(verdict: Verdict): string[] {
  const { status, signed } = verdict;
  if (status === 'unsound' || status === 'unreadable' || status === 'newer') return [];
  if (signed === null) return ['Not signed, so anybody could have written this log.'];
  return [
    signerWords(signed),
    ...(voucherOf(verdict) === 'nobody'
      ? [`It covers only up to commit ${signed.version}. Anybody could have written the rest.`]
      : []),
  ];
}

function resultLines({ result, mode }: Verdict, entrant: string | null): string[] {
  if (result === null) return [];
  const early = earlyEnd(result.reason, entrant !== null)?.trim();
  const forMoney = mode !== null && modes[mode].forMoney;
  // An entry has no winner of its own: its challenge's standings say how it did.
  if (entrant !== null)
    return [
      early ?? `${entrant} played it to the end.`,
      ...(forMoney ? result.players.map(({ winnings }) => `${entrant} ended with ${money(winnings)}.`) : []),
    ];
  const others = result.players.filter(({ seat }) => !result.winners.some((winner) => winner.seat === seat));
  return [
    ...(early ? [early] : []),
    ...(result.winners.length === 0 ? ['Nobody won.'] : []),
    ...result.winners.map(({ name, winnings }) => `${name} won${forMoney ? ` with ${money(winnings)}` : ''}.`),
    ...(forMoney ? others.map(({ name, winnings }) => `${name} ended with ${money(winnings)}.`) : []),
  ];
}

function unopenedLines({ sealed, gameId }: Verdict, isEntry: boolean): string[] {
  if (sealed === null) return [];
  const puzzles = isEntry ? 'Any puzzle that was not solved' : 'The puzzle in play';
  return [
    sealed.draws === 0 ? 'The seed.' : `The seed, so ${counted(sealed.draws, 'draw')} cannot be checked yet.`,
    ...(sealed.puzzle === null ? [] : [`${puzzles}, so its hits, misses and solves cannot be checked yet.`]),
    ...sealed.detail.replaceAll('{id}', gameId ?? '{id}').split(/(?<=\.) /),
  ];
}

function disclosureLines({ status, disclosures }: Verdict, isEntry: boolean): string[] {
  if (disclosures === null || (status !== 'sound' && status !== 'unfinished')) return [];
  const { hostSuppliedPuzzles, hostHeldTokens, hostMoves, rejoins, spinsWithoutEntropy } = disclosures;
  // The server ends an entry in the host's name, for its challenge.
  const rulings = disclosures.rulings.filter(({ type }) => !(isEntry && type === 'end'));
  return [
    hostSuppliedPuzzles ? 'The host supplied the puzzles, and so knew the answers.' : 'The puzzles came from a pack.',
    ...(hostHeldTokens ? ["The host held the players' tokens, and could move as any of them."] : []),
    ...(rulings.length === 0 ? [`The host made no ruling${isEntry ? ' in this entry' : ''}.`] : []),
    ...(disclosures.sharedSpins
      ? ['The spins depended on the seed and the puzzle alone, so the server could foresee them.']
      : []),
    ...rulings.map((ruling) => `Commit ${ruling.version}: the host ${rulingWords(ruling)}.`),
    ...rejoins.map(({ version, name }) => `Commit ${version}: a device joined as ${name} while the game was unlocked.`),
    ...byName(hostMoves, (name, count) => `The host made ${counted(count, 'move')} for ${name}`),
    ...byName(
      spinsWithoutEntropy,
      (name, count) =>
        `${counted(count, 'spin')} for ${name} had no entropy, so the server could foresee ${count === 1 ? 'it' : 'them'}`,
    ),
  ];
}

function rulingWords({ type, name, account, amount = 0, reason }: Ruling): string {
  const change = amount < 0 ? `took ${money(-amount)} from` : `added ${money(amount)} to`;
  const words: Readonly<Record<string, string>> = {
    start: 'started the game',
    pause: 'paused the game',
    resume: 'resumed the game',
    turn: `gave the turn to ${name}`,
    adjust: `${change} ${name}'s ${account}: "${reason}"`,
    accept: `accepted an answer from ${name}`,
    skip: 'skipped a puzzle',
    remove: `removed ${name}`,
    rename: `renamed a player to ${name}`,
    lock: 'locked the game',
    unlock: name === undefined ? 'unlocked the game' : `unlocked ${name}'s seat`,
    peek: 'looked at the answer',
    bot: `gave a seat to ${name}`,
    end: 'ended the game',
  } satisfies Record<RulingType, string>;
  return words[type] ?? `ruled "${type}"`;
}

/** One line a player, with the first few commits. */
function byName(notes: readonly SeatNote[], say: (name: string, count: number) => string): string[] {
  return [...new Set(notes.map(({ name }) => name))].map((name) => {
    const versions = notes.filter((note) => note.name === name).map(({ version }) => version);
    const more = versions.length > MOST_COMMITS_NAMED ? ` and ${versions.length - MOST_COMMITS_NAMED} more` : '';
    const commits = `${versions.length === 1 ? 'commit' : 'commits'} ${versions.slice(0, MOST_COMMITS_NAMED).join(', ')}`;
    return `${say(name, versions.length)} (${commits}${more}).`;
  });
}

function receiptLines({ status, receipts, checked }: Verdict): string[] {
  if (checked === null || (status !== 'sound' && status !== 'unfinished')) return [];
  const last = receipts.reduce((latest, { version }) => Math.max(latest, version), 0);
  return [
    last === 0
      ? 'None was given. Only a receipt kept during play shows that the server did not rewrite a log as a whole.'
      : `${counted(receipts.length, 'receipt')} matched: nothing up to commit ${last} was altered.`,
    `This log ends at ${receiptText(checked)}`,
  ];
}
