// Who may enter a challenge without an invitation.
import type { VNode } from 'preact';
import { challengeEditionOf } from '../../../domain/challenge/editions.ts';
import { CHALLENGE_LIMITS } from '../../../domain/limits.ts';
import { t } from '../../../languages/t.ts';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { STRANGERS_CAN_ENTER, takesStrangers } from '../../words/hosting.ts';
import { Failure, Form } from '../parts/forms.tsx';
import { useTask } from '../parts/use-task.ts';

interface Props {
  readonly host: ChallengeHandle;
  readonly onChanged: () => void;
}

export function StrangersNotice({ host, onChanged }: Props): VNode | null {
  const task = useTask();
  const { challenge } = host;
  if (challenge.invited) return null;
  if (!takesStrangers(challenge)) return <p role="status">{t('From now on, only those whom you invite can enter.')}</p>;
  return (
    <div class="stack">
      <p class="doubt">{STRANGERS_CAN_ENTER}</p>
      {challengeEditionOf(challenge).capsOnlyStrangers && (
        <button type="button" aria-busy={task.busy} onClick={() => task.run(() => host.limit(0).then(onChanged))}>
          {t('Let in only those I invite')}
        </button>
      )}
      <Failure text={task.failure} />
    </div>
  );
}

export function StrangersLimit({ host, onChanged }: Props): VNode | null {
  const task = useTask();
  const { challenge } = host;
  if (challenge.invited || !challengeEditionOf(challenge).capsOnlyStrangers) return null;
  return (
    <>
      <Form
        key={challenge.maxEntrants}
        class="row"
        onSubmit={(field) => task.run(() => host.limit(Number(field('most'))).then(onChanged))}
      >
        <label class="field">
          <span>
            {t('Most uninvited (now {count}) [[label: the limit on entrants who have no invitation]]', {
              count: challenge.maxEntrants,
            })}
          </span>
          <input
            name="most"
            type="number"
            required
            min={0}
            max={CHALLENGE_LIMITS.entrants}
            defaultValue={challenge.maxEntrants}
          />
        </label>
        <button type="submit" aria-busy={task.busy}>
          {t('Change the limit')}
        </button>
      </Form>
      <Failure text={task.failure} />
    </>
  );
}
