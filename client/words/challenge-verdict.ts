// The audit of a challenge in plain words, for the terminal and the page.
import type { ChallengeVerdict } from '../../domain/challenge/audit/verdict.ts';
import { t } from '../../languages/t.ts';
import { localTime } from './challenges.ts';
import { shownName } from './entries.ts';
import { plainText } from './plain-text.ts';

export interface Finding {
  /** The verdict in a sentence or two. */
  readonly meaning: string;
  /** The audit's own account of a fault. It is for programmers, and always in English. */
  readonly detail: string | null;
}

export function findingOf(status: string, meaning: string, detail: string | null | undefined): Finding {
  const isFaulty = ['unsound', 'newer', 'unreadable'].includes(status);
  return { meaning: plainText(meaning), detail: isFaulty && detail ? plainText(detail) : null };
}

/** For the terminal, where both are in English. */
export function inFull({ meaning, detail }: Finding): string {
  return detail === null ? meaning : `${meaning} ${detail}`;
}

export function challengeFinding({ status, fault, entries, title }: ChallengeVerdict): Finding {
  const meanings: Readonly<Record<ChallengeVerdict['status'], string>> = {
    sound: t(
      'Sound. {entries, plural, one {# entry} other {# entries}} of "{title}" had the same terms, seed and puzzles, followed the rules, and rank as the standings say.',
      { entries, title: title ?? '' },
    ),
    unsigned: t(
      'Unsigned. The {entries, plural, one {# entry} other {# entries}} of "{title}" hold, but no seal covers them, so anybody could have written them.',
      { entries, title: title ?? '' },
    ),
    unfinished: t('Unfinished. The challenge has not closed, so there is no seal to check.'),
    superseded: t(
      'Superseded. It holds, but the host has removed or renamed somebody since, and there is a later seal. Export it again.',
    ),
    unsound: t('Unsound. [[the verdict of a check that found a fault]]'),
    newer: t('This challenge is of a newer version. Update Fairwheel to check it.'),
    unreadable: t('This challenge cannot be checked.'),
  };
  const detail = fault && `${fault.entrantId ? `The entry of ${fault.entrantId}: ` : ''}${fault.detail}`;
  return findingOf(status, meanings[status], detail);
}

/** How far the seal vouches for who is who. */
export function namesWords({ namesConfirmed, standings: { length } }: ChallengeVerdict): string {
  const confirmed = t('The seal confirms {confirmed, number} of {count, plural, one {# name} other {# names}}.', {
    confirmed: namesConfirmed,
    count: length,
  });
  return namesConfirmed === length
    ? confirmed
    : `${confirmed} ${t('It cannot confirm one that is hidden or erased, or any in a challenge of rules version 2. [[the seal, and a name]]')}`;
}

export function challengeDeed(
  ruling: ChallengeVerdict['rulings'][number],
  when: string,
  who: (entrantId: string) => string,
): string {
  switch (ruling.type) {
    case 'ClosingMoved':
      return t('{when}: moved the closing time to {closes}. [[what the host did]]', {
        when,
        closes: localTime(ruling.closesAt),
      });
    case 'EntrantRemoved':
      return t('{when}: removed {name}: "{reason}". [[what the host did]]', {
        when,
        name: who(ruling.entrantId),
        reason: ruling.reason,
      });
    case 'EntrantsRemoved':
      return t(
        '{when}: removed {count, plural, one {# entrant} other {# entrants}}: "{reason}". [[what the host did]]',
        { when, count: ruling.entrantIds.length, reason: ruling.reason },
      );
    case 'EntrantRenamed':
      return t('{when}: renamed {name}. [[what the host did]]', { when, name: who(ruling.entrantId) });
    case 'LimitChanged':
      return ruling.maxEntrants === 0
        ? t('{when}: let nobody else enter without an invitation. [[what the host did]]', { when })
        : t('{when}: let up to {count} enter without an invitation. [[what the host did]]', {
            when,
            count: ruling.maxEntrants,
          });
    case 'LinkGiven':
      return t('{when}: took the link of {name}, and so could play as them. [[what the host did]]', {
        when,
        name: who(ruling.entrantId),
      });
    case 'ClosingBegan':
      return t('{when}: closed it early. [[what the host did to a challenge]]', { when });
  }
}

/** What the host did, a line each. An entrant whose name is not known goes by their id. */
export function hostsDeeds({ invited, hostHeldTokens, rulings, standings }: ChallengeVerdict): string[] {
  const who = (entrantId: string): string =>
    shownName(standings.find((row) => row.entrantId === entrantId)?.name ?? entrantId);
  const deeds = rulings.map((ruling) => challengeDeed(ruling, localTime(ruling.at), who));
  const tokens = invited
    ? t('Made every entry, and so held its link. [[what the host did]]')
    : hostHeldTokens
      ? t('Held the link of at least one entry, and so could play it. [[what the host did]]')
      : t("Was given no entry's link. [[the host]]");
  return [tokens, ...(deeds.length > 0 ? deeds : [t('Made no ruling. [[the host]]')])].map(plainText);
}
