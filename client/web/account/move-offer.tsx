import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../words/wording.ts';
import { href } from '../address.ts';
import { hostedOnlyHere, type KeptChallenge } from '../kept/challenges.ts';
import { onListsChange } from '../kept/lists.ts';
import { takeLostFocus } from '../parts/focus.ts';
import { Check, Failure } from '../parts/forms.tsx';
import { useHeard } from '../parts/use-heard.ts';
import { useTask } from '../parts/use-task.ts';
import { fetchHosted } from './hosted.ts';
import { type Chosen, declineMove, isMoveUnasked, type Moved, move, owedMove } from './move.ts';
import { hasThingsToMove, listsToMove } from './only-here.ts';
import { noteRefusal, workingKey } from './session.ts';
import { useAccountFirst } from './use-account-first.tsx';
import { useSession } from './use-session.ts';

const NAMED = 3;

interface Thing {
  readonly id: string;
  readonly name: string;
}

/** Such as "2 lists and 1 challenge (Rivers, Birds, Week 3)". A few names let somebody tell whose they are. */
export function describeThings(lists: readonly string[], hosted: readonly KeptChallenge[]): string {
  const names = [...lists, ...hosted.map(({ title }) => title)];
  return `${countThings(lists.length, hosted)} (${names.slice(0, NAMED).join(', ')}${names.length > NAMED ? ', …' : ''})`;
}

function countThings(lists: number, hosted: readonly Pick<KeptChallenge, 'kind'>[]): string {
  const series = hosted.filter(({ kind }) => kind === 'series').length;
  const challenges = hosted.length - series;
  return [
    lists > 0 && counted(lists, 'list'),
    challenges > 0 && counted(challenges, 'challenge'),
    series > 0 && `${series} series`,
  ]
    .filter(Boolean)
    .join(' and ');
}

/** The one question about what only this browser holds. With `isStanding`, the offer stays after a no. */
export function MoveOffer({ isStanding = false }: { readonly isStanding?: boolean }): VNode | null {
  const session = useSession();
  useHeard(onListsChange);
  const account = useAccountFirst();
  const task = useTask();
  const [outcome, setOutcome] = useState<Moved | 'declined' | null>(null);
  const [unticked, setUnticked] = useState<readonly string[]>([]);
  const start = (chosen: Chosen): void =>
    task.run(async () => {
      try {
        setOutcome(await move(chosen));
      } catch (error) {
        noteRefusal(error);
        throw error;
      }
      fetchHosted().catch(noteRefusal);
    });
  const goOn = (): void => {
    const owed = owedMove();
    if (owed) start(owed);
  };
  const key = workingKey();
  useEffect(() => {
    if (key === null) return undefined;
    goOn();
    addEventListener('online', goOn);
    return () => removeEventListener('online', goOn);
  }, [key]);

  if (session?.stopped) return null;
  if (task.busy || owedMove()) {
    return (
      <div class="notice">
        <p role="status">
          {task.failure
            ? 'Not everything has moved to your account yet. The rest is safe in this browser.'
            : 'Moving to your account…'}
        </p>
        <Failure text={task.failure} />
        {task.failure && (
          <button type="button" class="primary" onClick={goOn}>
            Go on moving
          </button>
        )}
      </div>
    );
  }
  if (outcome !== null) return <Outcome outcome={outcome} />;
  if (!hasThingsToMove() || !(isStanding || isMoveUnasked())) return null;
  const lists = listsToMove();
  const challenges = hostedOnlyHere().map(({ id, title, kind }) => ({ id, name: title, kind }));
  const tickedOf = (things: readonly Thing[]): string[] =>
    things.flatMap(({ id }) => (unticked.includes(id) ? [] : id));
  const chosen = { lists: tickedOf(lists), challenges: tickedOf(challenges) };
  const ticks = (legend: string, things: readonly Thing[]): VNode | false =>
    things.length > 0 && (
      <fieldset class="to-move">
        <legend class="aside">{legend}</legend>
        {things.map(({ id, name }) => (
          <Check
            key={id}
            label={name}
            checked={!unticked.includes(id)}
            onChange={(isTicked) => setUnticked((now) => (isTicked ? now.filter((each) => each !== id) : [...now, id]))}
          />
        ))}
      </fieldset>
    );
  const decline = (): void => {
    declineMove();
    setOutcome('declined');
  };
  return (
    <div class="notice">
      <p>
        <b>Only this browser has {countThings(lists.length, challenges)}.</b> Move them to{' '}
        {session ? `the account of ${session.name}` : 'an account'}, to keep them safe and open them on any device?
        Untick any that are not yours.
      </p>
      {ticks('Lists', lists)}
      {ticks(
        'Challenges',
        challenges.filter(({ kind }) => kind !== 'series'),
      )}
      {ticks(
        'Series',
        challenges.filter(({ kind }) => kind === 'series'),
      )}
      <button
        type="button"
        class="primary"
        disabled={chosen.lists.length + chosen.challenges.length === 0}
        onClick={async () => (await account.ensure()) && start(chosen)}
      >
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

function headline({ left, hasOthers }: Moved): string {
  if (!hasOthers)
    return left.length === 0 ? 'Everything is in your account now.' : 'All but these are in your account now.';
  return left.length === 0
    ? 'What you ticked is in your account now. The rest stays in this browser.'
    : 'What you ticked is in your account now, except these.';
}

function Outcome({ outcome }: { readonly outcome: Moved | 'declined' }): VNode {
  return (
    <div class="notice" role="status" tabIndex={-1} ref={takeLostFocus}>
      {outcome === 'declined' ? (
        <p>
          They stay in this browser. You can move them later, from <a href={href('account')}>the account screen</a>.
        </p>
      ) : (
        <div>
          <p>{headline(outcome)}</p>
          {outcome.left.map(({ name, why }, at) => (
            <p key={at} class="doubt">
              <bdi>{name}</bdi> stays in this browser. {why}
            </p>
          ))}
        </div>
      )}
    </div>
  );
}
