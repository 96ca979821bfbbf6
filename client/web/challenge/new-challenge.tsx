import type { VNode } from 'preact';
import { CHALLENGE_LIMITS } from '../../../domain/limits.ts';
import { RULES_VERSION } from '../../../domain/model/names.ts';
import { t } from '../../../languages/t.ts';
import { rankingWords } from '../../words/entries.ts';
import { whatFairMeans } from '../../words/hosting.ts';
import { useAccountFirst } from '../account/use-account-first.tsx';
import { href, redirect } from '../address.ts';
import { Failure, Form } from '../parts/forms.tsx';
import { Page } from '../parts/page.tsx';
import { useCreating } from '../parts/use-creating.tsx';
import { forgetChoices, useChoices } from './choices.ts';
import { setChallenge } from './hosting.ts';
import { Purpose } from './purpose.tsx';
import { useTerms } from './use-terms.tsx';

export function NewChallenge(): VNode {
  const creating = useCreating();
  const account = useAccountFirst();
  const [choices, set] = useChoices();
  const { title, mode, most, invited } = choices;
  const { fields, rankBy, read } = useTerms(choices, set);

  const create = (): void => {
    let isWithoutAccount = false;
    creating.run(async () => {
      const terms = await read();
      // The work is done again if the account's key turns out to have stopped, and then this asks for the new one.
      const answer = isWithoutAccount ? 'without' : await account.ask();
      if (answer === 'closed') return;
      isWithoutAccount = answer === 'without';
      const host = await setChallenge({
        ...terms,
        title: title.trim(),
        invited,
        maxEntrants: invited || most === '' ? undefined : Number(most),
      });
      forgetChoices();
      redirect(href('challenge', host.id, 'host'));
    });
  };

  return (
    <Page title={t('Set a challenge [[as a teacher sets homework]]')} layout="challenge narrow">
      <Form class="card" onSubmit={create}>
        <p>{t('Everybody plays the same puzzles, alone and when they like. You see who knew what.')}</p>
        <Purpose invited={invited} onChange={(next) => set({ invited: next })} />
        <label class="field">
          <span>{t('Title [[label of a field]]')}</span>
          <input
            required
            maxLength={CHALLENGE_LIMITS.title}
            placeholder={t('Week 3 spelling [[an example of a title]]')}
            value={title}
            onInput={({ currentTarget }) => set({ title: currentTarget.value })}
          />
        </label>
        {fields}
        <Failure text={creating.failure} />
        <button type="submit" class="primary huge" aria-busy={creating.busy}>
          {t('Set the challenge')}
        </button>
        <p class="aside">
          {rankingWords({ mode, rankBy, rulesVersion: RULES_VERSION })} {whatFairMeans(choices)}
        </p>
      </Form>
      {account.dialog}
      {creating.dialog}
    </Page>
  );
}
