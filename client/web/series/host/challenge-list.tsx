import type { VNode } from 'preact';
import type { Challenge } from '../../../../domain/challenge/schema.ts';
import type { Member } from '../../../../functions/api/series-replies.ts';
import { statusWords } from '../../../words/challenges.ts';
import { counted } from '../../../words/wording.ts';
import { href } from '../../address.ts';
import { labelOf } from './marks.ts';

interface Props {
  readonly heading: string;
  readonly challenges: readonly Challenge[];
  /** They name whom a second chance is for. */
  readonly members?: readonly Member[];
}

function chanceWords(challenge: Challenge, members: readonly Member[]): string {
  const names = members.filter(({ memberId }) => challenge.members?.includes(memberId)).map(labelOf);
  return names.length > 0 ? `second chance for ${names.join(', ')}` : 'second chance';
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
              {challenge.number}. <bdi>{challenge.title}</bdi>
              {challenge.replaces && `: ${chanceWords(challenge, members)}`}
            </a>
            <p class="aside">
              {statusWords(challenge)} {counted(challenge.entrants, 'entrant')}.
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}
