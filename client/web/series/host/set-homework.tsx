import type { VNode } from 'preact';
import { CHALLENGE_LIMITS } from '../../../../domain/limits.ts';
import { t } from '../../../../languages/t.ts';
import type { SeriesHandle } from '../../../sdk/series.ts';
import { go, href } from '../../address.ts';
import { keepOnlyOptions, useChoices } from '../../challenge/choices.ts';
import { createOnce } from '../../challenge/hosting.ts';
import { useTerms } from '../../challenge/use-terms.tsx';
import { Failure, Form } from '../../parts/forms.tsx';
import { useTask } from '../../parts/use-task.ts';

export function SetHomework({ host }: { readonly host: SeriesHandle }): VNode {
  const task = useTask();
  const key = `homework.${host.id}`;
  const [choices, set] = useChoices(key, { leaderboard: host.series.leaderboard });
  const {
    fields,
    sourceName = t('Homework [[a kind of challenge, and its usual title]]'),
    read,
  } = useTerms(choices, set);
  const usualTitle = Array.from(sourceName).slice(0, CHALLENGE_LIMITS.title).join('');
  const setIt = async (): Promise<void> => {
    const request = { ...(await read()), title: choices.title.trim() || usualTitle };
    const { id } = await createOnce([host.id, request], (idempotencyKey) =>
      host.setChallenge({ ...request, idempotencyKey }),
    );
    keepOnlyOptions(key, choices);
    go(href('challenge', id, 'host'));
  };
  return (
    <Form class="stack panel" onSubmit={() => task.run(setIt)}>
      <h2>{t('The next homework')}</h2>
      <label class="field">
        <span>{t("Title, if not the list's")}</span>
        <input
          maxLength={CHALLENGE_LIMITS.title}
          placeholder={usualTitle}
          value={choices.title}
          onInput={({ currentTarget }) => set({ title: currentTarget.value })}
        />
      </label>
      {fields}
      <Failure text={task.failure} />
      <button type="submit" class="primary" aria-busy={task.busy}>
        {t('Set the homework')}
      </button>
    </Form>
  );
}
