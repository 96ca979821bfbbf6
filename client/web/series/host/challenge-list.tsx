import type { VNode } from 'preact';
import type { Challenge } from '../../../../domain/challenge/schema.ts';
import { statusWords } from '../../../words/challenges.ts';
import { counted } from '../../../words/wording.ts';
import { href } from '../../address.ts';

interface Props {
  readonly heading: string;
  readonly challenges: readonly Challenge[];
}

/** Each leads to its own host's screen. */
export function ChallengeList({ heading, challenges }: Props): VNode | null {
  if (challenges.length === 0) return null;
  return (
    <>
      <h2>{heading}</h2>
      <ul class="set-list">
        {challenges.map((challenge) => (
          <li key={challenge.id} class="panel">
            <a href={href('challenge', challenge.id, 'host')}>
              {challenge.number}. <bdi>{challenge.title}</bdi>
              {challenge.replaces && ' (second chance)'}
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
