// The audit of a series in plain words, for the terminal and the page.
import type { SeriesVerdict } from '../../domain/series/audit/verdict.ts';
import { challengeDeed, localTime } from './challenges.ts';
import { plainText } from './plain-text.ts';
import { counted } from './wording.ts';

/** `meaning` is the verdict in a sentence or two. `lines` say what is left out of it, and what the host did. */
export function describeSeriesVerdict(verdict: SeriesVerdict): {
  readonly meaning: string;
  readonly lines: readonly string[];
} {
  const { status, fault, title, challenges, entries } = verdict;
  const detail = `${fault?.memberId ? `The member ${fault.memberId}: ` : ''}${fault?.detail}`;
  const all = `${counted(challenges, 'challenge')} of "${title}", with ${counted(entries, 'entry', 'entries')}`;
  const meanings: Readonly<Record<SeriesVerdict['status'], string>> = {
    sound: `Sound. ${all}, followed the rules, and the standings are their sum.`,
    unsigned: `Unsigned. ${all}, hold, but no seal covers the series' log, so anybody could have written it.`,
    unfinished: 'Unfinished. A challenge that is counted has not closed.',
    superseded:
      'Superseded. The host has removed somebody from a challenge, and these standings are from before that. Check again.',
    withheld:
      'Not checked. A second chance or a private challenge counts here, and only the host can read it. Ask the host for an export.',
    unsound: `Unsound. ${detail}`,
    newer: `This series is of a newer version. ${detail} Update Fairwheel to check it.`,
    unreadable: `This series cannot be checked. ${detail}`,
  };
  return { meaning: plainText(meanings[status]), lines: status === 'sound' ? notesOn(verdict).map(plainText) : [] };
}

function notesOn({
  standings,
  namesConfirmed,
  uncounted,
  hostHeldTokens,
  rulings,
  challengeRulings,
}: SeriesVerdict): string[] {
  const names = new Map(standings.map(({ memberId, name }) => [memberId, name]));
  const who = (memberId: string): string => names.get(memberId) ?? `the member ${memberId}`;
  const deedOf = (ruling: SeriesVerdict['rulings'][number]): string => {
    switch (ruling.type) {
      case 'PuzzlesAdded':
        return `added ${counted(ruling.puzzles, 'puzzle')}`;
      case 'ChallengeAdded':
        return `gave a second chance at challenge ${ruling.number}`;
      case 'MemberRenamed':
        return `renamed ${who(ruling.memberId)}`;
      case 'MemberRemoved':
        return `removed ${who(ruling.memberId)}${ruling.reason ? `: "${ruling.reason}"` : ''}`;
      case 'LinkGiven':
        return `gave ${who(ruling.memberId)} a new link, and so could play as them`;
      case 'SeriesEnded':
        return 'ended the series';
      case 'NamesErased':
        return 'erased every name';
      case 'SeriesSet':
      case 'ChallengeCounted':
        return 'ran the series';
    }
  };
  const deeds = [
    ...rulings.map((ruling) => [ruling.at, deedOf(ruling)] as const),
    ...challengeRulings.map(
      (ruling) => [ruling.at, `in challenge ${ruling.number}, ${challengeDeed(ruling, who)}`] as const,
    ),
  ].sort(([one], [other]) => (one < other ? -1 : 1));
  return [
    `The seals confirm ${namesConfirmed.toLocaleString('en-US')} of ${counted(standings.length, 'name')}.`,
    ...uncounted.map(
      ({ number, opensAt }) => `Challenge ${number}, of ${localTime(opensAt)}, is not counted: it had not closed.`,
    ),
    hostHeldTokens
      ? "The host held at least one member's link, and so could play as them."
      : "The host was given no member's link.",
    ...(deeds.length > 0
      ? deeds.map(([at, deed]) => `${localTime(at)}: the host ${deed}.`)
      : ['The host made no ruling.']),
  ];
}
