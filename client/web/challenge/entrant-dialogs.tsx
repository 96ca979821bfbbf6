// What a host does to one entrant, or to several.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { challengeEditionOf } from '../../../domain/challenge/editions.ts';
import type { Challenge, EntrantReport } from '../../../domain/challenge/schema.ts';
import { CHALLENGE_LIMITS, LIMITS } from '../../../domain/limits.ts';
import { rich, t } from '../../../languages/t.ts';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { hasCode } from '../../sdk/errors.ts';
import type { Invited } from '../../sdk/invite-list.ts';
import { href } from '../address.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Failure, Form } from '../parts/forms.tsx';
import { type Task, useTask } from '../parts/use-task.ts';
import { forOthers, Slip } from './invitations.tsx';
import { RenameForm } from './rename-form.tsx';

export function isOn({ status }: Challenge): boolean {
  return status === 'open' || status === 'upcoming';
}

interface Props {
  readonly host: ChallengeHandle;
  readonly onClose: () => void;
}

export function EntrantDialog({ host, entrant, onClose }: Props & { readonly entrant: EntrantReport }): VNode {
  const { entrantId, name, ref, gameId, status } = entrant;
  const { challenge } = host;
  const { seriesId } = challenge;
  const task = useTask();
  const [invited, setInvited] = useState<Invited | null>(null);
  const giveLink = async (): Promise<void> =>
    setInvited({ name, entrantId, link: forOthers((await host.linkFor(entrantId)).link) });
  return (
    <Dialog title={ref ? `${name} (${ref})` : name} onClose={onClose}>
      <NewSeal challenge={challenge} />
      {seriesId ? (
        <p>
          {rich(
            'Removing them here takes out only this entry. To rename them or give them a new code, <a>go to the series</a>.',
            { a: (words) => <a href={href('series', seriesId, 'host')}>{words}</a> },
          )}
        </p>
      ) : (
        <RenameForm
          isBusy={task.busy}
          onRename={(newName) => task.run(() => host.rename(entrantId, newName).then(onClose))}
        />
      )}
      {(isOn(challenge) || challengeEditionOf(challenge).takesAmendments) && (
        <Removal task={task} remove={(reason) => host.remove(entrantId, reason).catch(unlessRemoved).then(onClose)} />
      )}
      <Failure text={task.failure} />
      {invited ? (
        <ul>
          <Slip title={challenge.title} invited={invited} />
        </ul>
      ) : seriesId ? null : (
        <button type="button" onClick={() => task.run(giveLink)}>
          {t("Give a lost device its link [[button: show an entrant's link again, for one who has lost it]]")}
        </button>
      )}
      {status !== 'waiting' && (
        <a class="button" href={href('replay', gameId)}>
          {t('Replay their entry [[one entrant]]')}
        </a>
      )}
    </Dialog>
  );
}

export function RemoveDialog({
  host,
  entrants,
  onClose,
}: Props & { readonly entrants: readonly EntrantReport[] }): VNode {
  const task = useTask();
  const remove = async (reason: string): Promise<void> => {
    const ids = entrants.map(({ entrantId }) => entrantId);
    while (ids.length > 0)
      await host.remove(ids.splice(0, CHALLENGE_LIMITS.removedAtOnce), reason).catch(unlessRemoved);
    onClose();
  };
  return (
    <Dialog
      title={t('Remove {count, plural, one {# entrant} other {# entrants}}', { count: entrants.length })}
      onClose={onClose}
    >
      <ul class="removing">
        {entrants.map(({ entrantId, name, ref }) => (
          <li key={entrantId}>
            <bdi>{name}</bdi> {ref && <bdi>({ref})</bdi>}
          </li>
        ))}
      </ul>
      <NewSeal challenge={host.challenge} />
      <Removal task={task} remove={remove} />
      <Failure text={task.failure} />
    </Dialog>
  );
}

/** An earlier press whose reply was lost, or a colleague, may have done it already. */
export function unlessRemoved(error: unknown): void {
  if (!(hasCode(error, 'not-allowed-now') && error.reason === 'entrant-removed')) throw error;
}

function Removal({ task, remove }: { readonly task: Task; readonly remove: (reason: string) => Promise<void> }): VNode {
  return (
    <Form class="row" onSubmit={(field) => task.run(() => remove(field('reason')))}>
      <label class="field">
        <span>{t('Reason, which anybody may read, so name nobody')}</span>
        <input name="reason" required maxLength={LIMITS.reason} autocomplete="off" />
      </label>
      <button type="submit" class="danger" aria-busy={task.busy}>
        {t('Remove for good [[button: remove a person]]')}
      </button>
    </Form>
  );
}

function NewSeal({ challenge }: { readonly challenge: Challenge }): VNode | null {
  if (isOn(challenge) || !challengeEditionOf(challenge).takesAmendments) return null;
  return (
    <p class="doubt">
      {t(
        'The challenge has closed, so removing or renaming somebody makes a new seal. Anybody who checks the standings will see that you did, and an earlier export will be out of date.',
      )}
    </p>
  );
}
