import type { ComponentChildren, VNode } from 'preact';
import type { Challenge } from '../../../../domain/challenge/schema.ts';
import type { Member } from '../../../../functions/api/series-replies.ts';
import { allOf } from '../../../../languages/formats.ts';
import { rich, t } from '../../../../languages/t.ts';
import { statusWords } from '../../../words/challenges.ts';
import { href } from '../../address.ts';
import { labelOf } from './marks.ts';

interface Props {
  readonly heading: string;
  readonly challenges: readonly Challenge[];
  /** They name whom a second chance is for. */
  readonly members?: readonly Member[];
}

function titleOf(challenge: Challenge, members: readonly Member[]): ComponentChildren {
  const title = <bdi>{challenge.title}</bdi>;
  if (!challenge.replaces) return title;
  const names = members.filter(({ memberId }) => challenge.members?.includes(memberId)).map(labelOf);
  return names.length > 0
    ? rich('{title}: second chance for {names}', { title, names: allOf(names) })
    : rich('{title}: second chance', { title });
}

/** Each leads to its own host's screen. */
export function ChallengeList({ heading, challenges, members = [] }: Props): VNode | null {
  if (challenges.length === 0) return null;
  return (
    <>
      <h2>{heading}</h2>
      <ul class="set-list">
        {challenges.map((challenge) => (
          <li key={challenge.id} class="panel">
            <a href={href('challenge', challenge.id, 'host')}>
              {challenge.number}. {titleOf(challenge, members)}
            </a>
            <p class="aside">
              {statusWords(challenge)}{' '}
              {t('{count, plural, one {# entrant} other {# entrants}}.', { count: challenge.entrants })}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}
