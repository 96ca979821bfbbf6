// An audit's verdict in plain words, for the terminal and the page.

import type { FaultCode, Signed, Verdict } from '../../domain/audit/verdict.ts';
import { t } from '../../languages/t.ts';
import { plainText } from './plain-text.ts';
import { counted } from './wording.ts';

/** Every string is safe for a terminal. On a page, show it as text. */
interface VerdictWords {
  /** What the verdict comes to, for somebody who has never heard of a hash. */
  readonly meaning: string;
  /** The status, the commit and the exact detail. It is always in English. */
  readonly finding: string;
  /** The finding, with an unsound log's meaning ahead of its detail. */
  readonly headline: string;
}

const MEANINGS: Readonly<Record<FaultCode | 'sound' | 'unfinished' | 'unsigned', string>> = {
  sound: t('Every spin, letter and amount in this record follows the rules.'),
  unfinished: t('This record stops before the end of the game. So far, it follows the rules.'),
  unsigned: t('This record follows the rules, but its end is not signed, so anybody could have written it.'),
  signature: t(
    "This record's signature is not the server's for this game: it was rewritten, or signed by somebody else.",
  ),
  equivocation: t('The server has signed two different histories of this game. Nobody but its operator could have.'),
  unreadable: t('This is not a record of a game, or it is too damaged to check.'),
  newer: t('This game was made by a newer Fairwheel, so this one cannot check it.'),
  form: t('Part of this record is damaged, or is not something that a game writes.'),
  chain: t('This record is not as it was written: a move was changed, added, taken out or put out of order.'),
  receipt: t(
    "This record does not match a receipt. If that receipt is this game's, the record was rewritten or cut short.",
  ),
  'other-game': t('That receipt is for another game, so it says nothing of this one.'),
  commitment: t('An answer, or the secret behind the spins, is not the one that was sealed when the game began.'),
  rules: t("This record shows something that could not have happened under the game's rules."),
};

const UNOPENED_ENTRY = t(
  'So far, this entry follows the rules. Its spins and answers can be checked once its challenge has closed.',
);

/** `entrant` is what to call the player of an entry, and null for any other game. */
export function describeVerdict(verdict: Verdict, entrant: string | null = null): VerdictWords {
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
  };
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

/** For the terminal. */
export function signerWords({ kid, trusted }: Pick<Signed, 'kid' | 'trusted'>): string {
  return trusted
    ? `Signed by the trusted key ${kid}.`
    : `Signed by the key ${kid}, which only the file vouches for: anybody can make a key. Check it against the server's with --key.`;
}
