// What a phone says whenever it has no board to play.
import type { VNode } from 'preact';
import type { Live } from '../../../../domain/challenge/schema.ts';
import type { ChallengeHandle, GameHandle } from '../../../sdk/index.ts';
import { useSecondsUntil } from '../../game/server-time.ts';
import type { Moment } from './moment.ts';
import { Place } from './place.tsx';
import { outcomeOf } from './words.ts';

interface Props {
  readonly moment: Exclude<Moment, 'playing'>;
  readonly own: ChallengeHandle;
  readonly handle: GameHandle;
  readonly live: Live;
}

export function Notice({ moment, own, handle, live }: Props): VNode {
  const { language, rules, entrants } = own.challenge;
  const solved = handle.game.players[0]?.solved;
  const left = useSecondsUntil(moment === 'countdown' ? live.startsAt : live.endsAt, handle);
  const { isSolved, text } = outcomeOf(live.number, handle.game);
  const outcome = <h2 class={isSolved ? 'outcome solved' : 'outcome'}>{text}</h2>;
  switch (moment) {
    case 'lobby':
      return (
        <>
          <h2 class="outcome solved">You're in!</h2>
          <p>Look at the big screen. The first puzzle comes here by itself.</p>
        </>
      );
    case 'countdown':
      return (
        <>
          <h2>Get ready for puzzle {live.number}.</h2>
          {live.category && (
            <p class="category" lang={language}>
              {live.category}
            </p>
          )}
          <p class="count" aria-hidden="true" key={left}>
            {left}
          </p>
        </>
      );
    case 'dealing':
      return <h2>Fetching your puzzle…</h2>;
    case 'done':
      return (
        <>
          {outcome}
          <p>{isSolved ? 'Keep it to yourself until everybody is done.' : 'The answer comes when the puzzle ends.'}</p>
          {live.phase === 'playing' && left > 0 && (
            <p class="clock" role="timer" aria-live="off">
              {left}
              <span class="unseen"> seconds left</span>
            </p>
          )}
        </>
      );
    case 'revealed':
      return (
        <>
          {outcome}
          <dl>
            <dt class="aside">The answer</dt>
            <dd class="answer" lang={language} translate={false}>
              {live.answer}
            </dd>
          </dl>
          <Place key={`${live.number} ${solved}`} own={own} handle={handle} />
          <p class="aside">
            {live.number === rules.rounds ? 'That was the last puzzle.' : 'The next puzzle comes here by itself.'}
          </p>
        </>
      );
    case 'closing':
      return <h2>Counting the final places…</h2>;
    case 'closed':
      return (
        <>
          <h2>The game is over.</h2>
          <Place key={`closed ${entrants}`} own={own} handle={handle} />
        </>
      );
  }
}
