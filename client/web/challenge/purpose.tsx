import type { VNode } from 'preact';
import { t } from '../../../languages/t.ts';
import { ENTERING_TWICE } from '../../words/hosting.ts';

const PURPOSES = [
  {
    invited: true,
    title: t('Homework [[a kind of challenge, and its usual title]]'),
    means: t('You paste a class list, and each pupil gets a link of their own. Nobody else can enter.'),
  },
  { invited: false, title: t('An open contest'), means: `${t('Anybody with the code can enter.')} ${ENTERING_TWICE}` },
] as const;

interface Props {
  readonly invited: boolean;
  readonly onChange: (invited: boolean) => void;
}

export function Purpose({ invited, onChange }: Props): VNode {
  return (
    <fieldset class="stack purposes">
      <legend>{t('What is it for?')}</legend>
      {PURPOSES.map((purpose) => (
        <label key={purpose.title} class="check">
          <input
            type="radio"
            name="purpose"
            checked={purpose.invited === invited}
            onChange={() => onChange(purpose.invited)}
          />
          <span>
            <b>{purpose.title}</b> <small>{purpose.means}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
