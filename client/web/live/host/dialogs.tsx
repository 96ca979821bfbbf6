// The host's rulings. They open in front of the room, so they show no answer and no token.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EntrantReport } from '../../../../domain/challenge/schema.ts';
import { CHALLENGE_LIMITS } from '../../../../domain/limits.ts';
import { t } from '../../../../languages/t.ts';
import type { ChallengeHandle } from '../../../sdk/challenge.ts';
import { byName } from '../../../words/challenges.ts';
import { unlessRemoved } from '../../challenge/entrant-dialogs.tsx';
import { RenameForm } from '../../challenge/rename-form.tsx';
import { CopyHostKey } from '../../host/host-key.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { Check, Confirm, Failure } from '../../parts/forms.tsx';
import { useTask } from '../../parts/use-task.ts';
import { useNames } from './use-names.ts';

interface Props {
  readonly host: ChallengeHandle;
  readonly onClose: () => void;
}

export function HostDialog({
  host,
  onChoose,
  onClose,
}: Props & { readonly onChoose: (entrant: EntrantReport) => void }): VNode {
  const task = useTask();
  const { value, failure } = useNames(host);
  const [search, setSearch] = useState('');
  const { seriesId, maxEntrants } = host.challenge;
  const sought = search.trim().toLocaleLowerCase();
  const found = byName(value ?? []).filter(({ name }) => name.toLocaleLowerCase().includes(sought));
  return (
    <Dialog title={t("The host's rulings")} onClose={onClose}>
      <label class="field">
        <span>{t('Find a player')}</span>
        <input type="search" value={search} onInput={({ currentTarget }) => setSearch(currentTarget.value)} />
      </label>
      <ul class="roll">
        {found.map((entrant) => (
          <li key={entrant.entrantId}>
            <button type="button" class="quiet" onClick={() => onChoose(entrant)}>
              <bdi>{entrant.name}</bdi>
            </button>
          </li>
        ))}
      </ul>
      {!seriesId && (
        <Check
          label={t('Let nobody else in')}
          checked={maxEntrants === 0}
          onChange={(isShut) => task.run(() => host.limit(isShut ? 0 : CHALLENGE_LIMITS.liveEntrants))}
        />
      )}
      <Failure text={task.failure ?? failure} />
      <div class="row">
        {host.token && <CopyHostKey token={host.token} />}
        <Confirm
          label={t('Finish now [[button: end the live game]]')}
          onConfirm={() => task.run(() => host.close(), onClose)}
        />
      </div>
    </Dialog>
  );
}

/** A host in front of a room has no time to type a reason. */
const REASON = t('Removed by the host during the game');

export function PlayerDialog({ host, entrant, onClose }: Props & { readonly entrant: EntrantReport }): VNode {
  const { entrantId, name } = entrant;
  const task = useTask();
  return (
    <Dialog title={name} onClose={onClose}>
      {host.challenge.seriesId ? (
        <p>{t('Removing them takes them out of this game only. To rename them, go to the class.')}</p>
      ) : (
        <RenameForm isBusy={task.busy} onRename={(next) => task.run(() => host.rename(entrantId, next), onClose)} />
      )}
      <Failure text={task.failure} />
      <Confirm
        label={t('Remove for good [[button: remove a person]]')}
        onConfirm={() => task.run(() => host.remove(entrantId, REASON).catch(unlessRemoved), onClose)}
      />
    </Dialog>
  );
}
