import type { VNode } from 'preact';
import { rich, t } from '../../../languages/t.ts';
import { nameAt } from '../../words/wording.ts';
import { useKeys } from './use-keys.ts';
import type { ControlProps } from './use-moves.ts';

/** One big buzzer on a phone. At a shared screen each player has a button, and a number key. */
export function Buzzers({ game, handle, moves, seats }: ControlProps): VNode {
  const open = seats.filter((seat) => !game.round?.lockedOut?.includes(seat));
  const buzz = (seat: number): void => moves.make((options) => handle.buzz(seat, options));
  useKeys((key) => open.includes(Number(key) - 1) && buzz(Number(key) - 1));
  const [only] = open;
  if (only === undefined) return <p class="aside">{t('You are out of this toss-up.')}</p>;
  if (seats.length === 1) {
    return (
      <button type="button" class="danger huge buzzer" data-first onClick={() => buzz(only)}>
        {t('Buzz [[button]]')}
      </button>
    );
  }
  return (
    <div class="buzzers">
      {open.map((seat) => (
        <button key={seat} type="button" class={`seat-${seat}`} onClick={() => buzz(seat)}>
          <kbd>{seat + 1}</kbd>{' '}
          {rich<VNode>('<unseen>Buzz for</unseen> {name} [[only a screen reader says what is in the tag]]', {
            unseen: (words) => <span class="unseen">{words}</span>,
            name: <bdi>{nameAt(game, seat)}</bdi>,
          })}
        </button>
      ))}
    </div>
  );
}
