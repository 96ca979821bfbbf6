import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../languages/t.ts';
import { Failure, Form } from './forms.tsx';
import { CardPage } from './page.tsx';
import { useTask } from './use-task.ts';

interface Props {
  readonly of: 'game' | 'challenge' | 'series';
  /** Where the key is found. */
  readonly where: string;
  /** Takes the controls, or resolves to false if the key does not fit. */
  readonly tryKey: (key: string) => Promise<boolean>;
  /** Another way in, offered first. */
  readonly children?: ComponentChildren;
}

const WORDS = {
  game: { title: t('Host this game'), wrong: t("That is not this game's host key.") },
  challenge: { title: t('Host this challenge'), wrong: t("That is not this challenge's host key.") },
  series: { title: t('Host this series'), wrong: t("That is not this series' host key.") },
};

export function HostKeyForm({ of, where, tryKey, children }: Props): VNode {
  const task = useTask();
  const accept = (key: string): void =>
    task.run(async () => {
      if (!(await tryKey(key))) throw new Error(WORDS[of].wrong);
    });
  return (
    <CardPage title={WORDS[of].title}>
      {children}
      <Form class="stack" onSubmit={(field) => accept(field('key'))}>
        <p>
          {where} {t('Send it to yourself, and paste it here.')}
        </p>
        <label class="field">
          <span>{t('Host key')}</span>
          <input name="key" type="password" required autocomplete="off" />
        </label>
        <Failure text={task.failure} />
        <button type="submit" class="primary">
          {t('Take the controls')}
        </button>
      </Form>
    </CardPage>
  );
}
