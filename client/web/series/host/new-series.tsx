import type { VNode } from 'preact';
import { CHALLENGE_LIMITS } from '../../../../domain/limits.ts';
import { t } from '../../../../languages/t.ts';
import { useAccountFirst } from '../../account/use-account-first.tsx';
import { href, redirect } from '../../address.ts';
import { forget } from '../../kept/store.ts';
import { useKept } from '../../kept/use-kept.ts';
import { Failure } from '../../parts/forms.tsx';
import { Page } from '../../parts/page.tsx';
import { useCreating } from '../../parts/use-creating.tsx';
import type { Making } from './making.ts';
import { NewClass } from './new-class.tsx';
import { NewDaily } from './new-daily.tsx';

export function NewSeries(): VNode {
  const creating = useCreating();
  const account = useAccountFirst();
  const [kind, setKind] = useKept<'class' | 'daily'>('series-kind', 'class');
  const [title, setTitle] = useKept('series-title', '');
  const isClass = kind === 'class';
  const making: Making = {
    titleField: (
      <label class="field">
        <span>{isClass ? t('Name of the class') : t('Title [[label of a field]]')}</span>
        <input
          required
          maxLength={CHALLENGE_LIMITS.title}
          placeholder={
            isClass
              ? t('5 Blue [[an example of what a school calls a class, such as 5b]]')
              : t('The Gazette’s word of the day')
          }
          value={title}
          onInput={({ currentTarget }) => setTitle(currentTarget.value)}
        />
      </label>
    ),
    failure: <Failure text={creating.failure} />,
    busy: creating.busy,
    make: (work) => {
      let isWithoutAccount = false;
      creating.run(async () => {
        // The work is done again if the account's key turns out to have stopped, and then this asks for the new one.
        const answer = isWithoutAccount ? 'without' : await account.ask();
        if (answer === 'closed') return;
        isWithoutAccount = answer === 'without';
        const { id } = await work(title.trim());
        forget('series-title');
        if (location.hash === href('series')) redirect(href('series', id, 'host'));
      });
    },
  };
  return (
    <Page title={isClass ? t('Make a class') : t('Run a daily puzzle')} layout="challenge narrow">
      {isClass ? <NewClass {...making} /> : <NewDaily {...making} />}
      <button type="button" class="quiet" onClick={() => setKind(isClass ? 'daily' : 'class')}>
        {isClass ? t('Run a daily puzzle instead') : t('Make a class instead')}
      </button>
      {account.dialog}
      {creating.dialog}
    </Page>
  );
}
