// What signing out would lose, said before it does.

import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { allOf } from '../../../languages/formats.ts';
import { rich, t } from '../../../languages/t.ts';
import { href } from '../address.ts';
import { hostedOnlyHere } from '../kept/challenges.ts';
import { browserLabels, onListsChange } from '../kept/lists.ts';
import { hasDrafts, hasDraftsElsewhere } from '../kept/store.ts';
import { syncLists, unsentLists } from '../lists/sync.ts';
import { Settling } from '../parts/settling.tsx';
import { useHeard } from '../parts/use-heard.ts';
import { countThings, nameThings } from './move-offer.tsx';
import { noteRefusal, type Session } from './session.ts';
import { signOut } from './sign-out.ts';

interface Props {
  readonly session: Session;
  readonly onDone: () => void;
}

export function SignOutQuestion({ session, onDone }: Props): VNode {
  useHeard(onListsChange);
  useHeard(onOtherTabsChange);
  useEffect(() => void syncLists().catch(noteRefusal), []);
  const unsent = unsentLists();
  const isKeyAtRisk = !session.isSaved && !session.stopped;
  const lists = browserLabels();
  const challenges = hostedOnlyHere();
  const hasOnlyHere = lists.length + challenges.length > 0;
  const isLossy = isKeyAtRisk || unsent.length > 0 || hasDrafts() || hasDraftsElsewhere();
  const way = (label: string, onlyHere: 'leave' | 'remove', loses: boolean): VNode => (
    <Settling on={label} staleKeys={/^$/}>
      <button
        type="button"
        class={loses ? 'danger' : 'primary'}
        onClick={() => {
          signOut(onlyHere);
          onDone();
        }}
      >
        {label}
      </button>
    </Settling>
  );
  return (
    <>
      <p>
        {rich(
          'Signing out takes the key, lists, challenges, series and games of {name} out of this browser, in every tab. The account keeps its lists, challenges and series. Pupils who played here keep their entries.',
          { name: <bdi>{session.name}</bdi> },
        )}
      </p>
      <div class="stack losses" role="alert">
        {isKeyAtRisk && (
          <p class="failure">
            {t('You have not saved your key, and cannot sign in again without it.')}{' '}
            <a href={href('account')}>{t('Save it first')}</a>
          </p>
        )}
        {unsent.length > 0 && (
          <p class="failure">
            {t('The server does not have your changes to {names}, and they would be lost. [[the names of lists]]', {
              names: allOf(unsent),
            })}{' '}
            <a href={href('home')}>{t('See your lists')}</a>
          </p>
        )}
        {hasDrafts() && (
          <p class="failure">{t('You have edited a list and not kept it. Those edits would be lost.')}</p>
        )}
        {hasDraftsElsewhere() && (
          <p class="failure">
            {t('You have edited a list in another tab and not kept it. Those edits would be lost.')}
          </p>
        )}
      </div>
      {hasOnlyHere ? (
        <>
          <p>
            <b>
              {t('Only this browser has {things} ({names}).', {
                things: countThings(lists.length, challenges),
                names: nameThings(
                  lists.map(({ name }) => name),
                  challenges,
                ),
              })}
            </b>{' '}
            {t('If you leave them, whoever uses it next can open them. If you remove them, they are gone for good.')}
          </p>
          {way(t('Sign out and leave them'), 'leave', isLossy)}
          {way(t('Sign out and remove them'), 'remove', true)}
        </>
      ) : (
        way(isLossy ? t('Sign out anyway') : t('Sign out [[button]]'), 'leave', isLossy)
      )}
    </>
  );
}

function onOtherTabsChange(listener: () => void): () => void {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}
