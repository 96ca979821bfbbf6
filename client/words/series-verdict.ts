// The audit of a series in plain words, for the terminal and the page.
import type { SeriesVerdict } from '../../domain/series/audit/verdict.ts';
import { t } from '../../languages/t.ts';
import { challengeDeed, type Finding, findingOf } from './challenge-verdict.ts';
import { localTime } from './challenges.ts';
import { shownName } from './entries.ts';
import { plainText } from './plain-text.ts';

/** `lines` say what is left out of the verdict, and what the host did. */
export function describeSeriesVerdict(verdict: SeriesVerdict): Finding & { readonly lines: readonly string[] } {
  const { status, fault, title, challenges, entries } = verdict;
  const meanings: Readonly<Record<SeriesVerdict['status'], string>> = {
    sound: t(
      'Sound. {challenges, plural, one {# challenge} other {# challenges}} of "{title}", with {entries, plural, one {# entry} other {# entries}}, followed the rules, and the standings are their sum.',
      { challenges, title: title ?? '', entries },
    ),
    unsigned: t(
      'Unsigned. {challenges, plural, one {# challenge} other {# challenges}} of "{title}", with {entries, plural, one {# entry} other {# entries}}, hold, but no seal covers the series\' log, so anybody could have written it.',
      { challenges, title: title ?? '', entries },
    ),
    unfinished: t('Unfinished. A challenge that is counted has not closed.'),
    superseded: t(
      'Superseded. The host has removed somebody from a challenge, and these standings are from before that. Check again.',
    ),
    withheld: t(
      'Not checked. A second chance or a private challenge counts here, and only the host can read it. Ask the host for an export.',
    ),
    unsound: t('Unsound. [[the verdict of a check that found a fault]]'),
    newer: t('This series is of a newer version. Update Fairwheel to check it.'),
    unreadable: t('This series cannot be checked.'),
  };
  const detail = fault && `${fault.memberId ? `The member ${fault.memberId}: ` : ''}${fault.detail}`;
  return {
    ...findingOf(status, meanings[status], detail),
    lines: status === 'sound' ? notesOn(verdict).map(plainText) : [],
  };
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
  const who = (memberId: string): string => shownName(names.get(memberId) ?? memberId);
  const deedOf = (ruling: SeriesVerdict['rulings'][number]): string => {
    const when = localTime(ruling.at);
    switch (ruling.type) {
      case 'PuzzlesAdded':
        return t('{when}: the host added {count, plural, one {# puzzle} other {# puzzles}}.', {
          when,
          count: ruling.puzzles,
        });
      case 'ChallengeAdded':
        return t('{when}: the host gave a second chance at challenge {number}.', { when, number: ruling.number });
      case 'MemberRenamed':
        return t('{when}: the host renamed {name}.', { when, name: who(ruling.memberId) });
      case 'MemberRemoved':
        return ruling.reason
          ? t('{when}: the host removed {name}: "{reason}".', {
              when,
              name: who(ruling.memberId),
              reason: ruling.reason,
            })
          : t('{when}: the host removed {name}.', { when, name: who(ruling.memberId) });
      case 'LinkGiven':
        return t('{when}: the host gave {name} a new link, and so could play as them.', {
          when,
          name: who(ruling.memberId),
        });
      case 'SeriesEnded':
        return t('{when}: the host ended the series.', { when });
      case 'NamesErased':
        return t('{when}: the host erased every name.', { when });
      case 'SeriesSet':
      case 'ChallengeCounted':
        return t('{when}: the host ran the series.', { when });
    }
  };
  const deeds = [
    ...rulings.map((ruling) => [ruling.at, deedOf(ruling)] as const),
    ...challengeRulings.map((ruling) => {
      const when = t('{when}, by the host in challenge {number} [[a label, before a colon and what the host did]]', {
        when: localTime(ruling.at),
        number: ruling.number,
      });
      return [ruling.at, challengeDeed(ruling, when, who)] as const;
    }),
  ].sort(([one], [other]) => (one < other ? -1 : 1));
  return [
    t('The seals confirm {confirmed, number} of {count, plural, one {# name} other {# names}}.', {
      confirmed: namesConfirmed,
      count: standings.length,
    }),
    ...uncounted.map(({ number, opensAt }) =>
      t('Challenge {number}, of {when}, is not counted: it had not closed.', { number, when: localTime(opensAt) }),
    ),
    hostHeldTokens
      ? t("The host held at least one member's link, and so could play as them.")
      : t("The host was given no member's link."),
    ...(deeds.length > 0 ? deeds.map(([, deed]) => deed) : [t('The host made no ruling.')]),
  ];
}
