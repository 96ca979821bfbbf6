import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { allOf } from '../../../languages/formats.ts';
import { rich, t } from '../../../languages/t.ts';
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

/** A few names let somebody tell whose they are. */
export function nameThings(lists: readonly string[], hosted: readonly KeptChallenge[]): string {
  const names = [...lists, ...hosted.map(({ title }) => title)];
  return [...names.slice(0, NAMED), ...(names.length > NAMED ? ['…'] : [])].join(', ');
}

export function countThings(lists: number, hosted: readonly Pick<KeptChallenge, 'kind'>[]): string {
  const series = hosted.filter(({ kind }) => kind === 'series').length;
  const challenges = hosted.length - series;
  return allOf(
    [
      lists > 0 &&
        t('{count, plural, one {# list} other {# lists}} [[an item of "things" in: Only this browser has]]', {
          count: lists,
        }),
      challenges > 0 &&
        t('{count, plural, one {# challenge} other {# challenges}} [[an item of "things" in: Only this browser has]]', {
          count: challenges,
        }),
      series > 0 &&
        t('{count, plural, one {# series} other {# series}} [[an item of "things" in: Only this browser has]]', {
          count: series,
        }),
    ].flatMap((each) => each || []),
  );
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
            ? t('Not everything has moved to your account yet. The rest is safe in this browser.')
            : t('Moving to your account…')}
        </p>
        <Failure text={task.failure} />
        {task.failure && (
          <button type="button" class="primary" onClick={goOn}>
            {t('Go on moving')}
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
        <b>{t('Only this browser has {things}.', { things: countThings(lists.length, challenges) })}</b>{' '}
        {session
          ? t('Move them to the account of {name}, to keep them safe and open them on any device?', {
              name: session.name,
            })
          : t('Move them to an account, to keep them safe and open them on any device?')}{' '}
        {t('Untick any that are not yours.')}
      </p>
      {ticks(t('Lists'), lists)}
      {ticks(
        t('Challenges'),
        challenges.filter(({ kind }) => kind !== 'series'),
      )}
      {ticks(
        t('Series [[heading: several]]'),
        challenges.filter(({ kind }) => kind === 'series'),
      )}
      <button
        type="button"
        class="primary"
        disabled={chosen.lists.length + chosen.challenges.length === 0}
        onClick={async () => (await account.ensure()) && start(chosen)}
      >
        {t('Move them [[lists, challenges and series]]')}
      </button>
      {!isStanding && (
        <button type="button" class="quiet" onClick={decline}>
          {t('Leave them here')}
        </button>
      )}
      {account.dialog}
    </div>
  );
}

function headline({ left, hasOthers }: Moved): string {
  if (!hasOthers)
    return left.length === 0 ? t('Everything is in your account now.') : t('All but these are in your account now.');
  return left.length === 0
    ? t('What you ticked is in your account now. The rest stays in this browser.')
    : t('What you ticked is in your account now, except these.');
}

function Outcome({ outcome }: { readonly outcome: Moved | 'declined' }): VNode {
  return (
    <div class="notice" role="status" tabIndex={-1} ref={takeLostFocus}>
      {outcome === 'declined' ? (
        <p>
          {rich('They stay in this browser. You can move them later, from <a>the account screen</a>.', {
            a: (words) => <a href={href('account')}>{words}</a>,
          })}
        </p>
      ) : (
        <div>
          <p>{headline(outcome)}</p>
          {outcome.left.map(({ name, why }, at) => (
            <p key={at} class="doubt">
              {rich('{name} stays in this browser.', { name: <bdi>{name}</bdi> })} {why}
            </p>
          ))}
        </div>
      )}
    </div>
  );
}
