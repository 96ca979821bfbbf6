import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../words/wording.ts';
import { href } from '../address.ts';
import { hostedOnlyHere } from '../kept/challenges.ts';
import { onListsChange } from '../kept/lists.ts';
import { takeLostFocus } from '../parts/focus.ts';
import { Failure } from '../parts/forms.tsx';
import { useHeard } from '../parts/use-heard.ts';
import { useTask } from '../parts/use-task.ts';
import { fetchHosted } from './hosted.ts';
import { declineMove, isMoveUnasked, isMoving, type Left, move } from './move.ts';
import { hasThingsToMove, listsToMove } from './only-here.ts';
import { noteRefusal, workingKey } from './session.ts';
import { useAccountFirst } from './use-account-first.tsx';
import { useSession } from './use-session.ts';

const NAMED = 3;

/** Such as "2 lists and 1 challenge (Rivers, Birds, Week 3)". A few names let somebody tell whose they are. */
export function describeThings(lists: readonly string[], challenges: readonly string[]): string {
  const counts = [
    lists.length > 0 && counted(lists.length, 'list'),
    challenges.length > 0 && counted(challenges.length, 'challenge'),
  ];
  const names = [...lists, ...challenges];
  return `${counts.filter(Boolean).join(' and ')} (${names.slice(0, NAMED).join(', ')}${names.length > NAMED ? ', …' : ''})`;
}

/** The one question about what only this browser holds. With `isStanding`, the offer stays after a no. */
export function MoveOffer({ isStanding = false }: { readonly isStanding?: boolean }): VNode | null {
  const session = useSession();
  useHeard(onListsChange);
  const account = useAccountFirst();
  const task = useTask();
  const [outcome, setOutcome] = useState<readonly Left[] | 'declined' | null>(null);
  const start = (): void =>
    task.run(async () => {
      try {
        setOutcome(await move());
      } catch (error) {
        noteRefusal(error);
        throw error;
      }
      fetchHosted().catch(noteRefusal);
    });
  const key = workingKey();
  useEffect(() => {
    const goOn = (): void => void (key && isMoving() && start());
    goOn();
    addEventListener('online', goOn);
    return () => removeEventListener('online', goOn);
  }, [key]);

  if (session?.stopped) return null;
  if (task.busy || isMoving()) {
    return (
      <div class="notice">
        <p role="status">
          {task.failure
            ? 'Not everything has moved to your account yet. The rest is safe in this browser.'
            : 'Moving to your account…'}
        </p>
        <Failure text={task.failure} />
        {task.failure && (
          <button type="button" class="primary" onClick={start}>
            Go on moving
          </button>
        )}
      </div>
    );
  }
  if (outcome !== null) return <Outcome outcome={outcome} />;
  if (!hasThingsToMove() || !(isStanding || isMoveUnasked())) return null;
  const things = describeThings(
    listsToMove().map(({ name }) => name),
    hostedOnlyHere().map(({ title }) => title),
  );
  const decline = (): void => {
    declineMove();
    setOutcome('declined');
  };
  return (
    <div class="notice">
      <p>
        <b>Only this browser has {things}.</b> Move them to {session ? `the account of ${session.name}` : 'an account'},
        to keep them safe and open them on any device?
      </p>
      <button type="button" class="primary" onClick={async () => (await account.ensure()) && start()}>
        Move them
      </button>
      {!isStanding && (
        <button type="button" class="quiet" onClick={decline}>
          Leave them here
        </button>
      )}
      {account.dialog}
    </div>
  );
}

function Outcome({ outcome }: { readonly outcome: readonly Left[] | 'declined' }): VNode {
  return (
    <div class="notice" role="status" tabIndex={-1} ref={takeLostFocus}>
      {outcome === 'declined' ? (
        <p>
          They stay in this browser. You can move them later, from <a href={href('account')}>the account screen</a>.
        </p>
      ) : (
        <div>
          <p>
            {outcome.length === 0 ? 'Everything is in your account now.' : 'All but these are in your account now.'}
          </p>
          {outcome.map(({ name, why }, at) => (
            <p key={at} class="doubt">
              <bdi>{name}</bdi> stays in this browser. {why}
            </p>
          ))}
        </div>
      )}
    </div>
  );
}
