// What a host does to one member.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Member } from '../../../../functions/api/series-replies.ts';
import { t } from '../../../../languages/t.ts';
import { hasCode } from '../../../sdk/errors.ts';
import type { SeriesHandle } from '../../../sdk/series.ts';
import { RenameForm } from '../../challenge/rename-form.tsx';
import { Confirm, Failure } from '../../parts/forms.tsx';
import { useTask } from '../../parts/use-task.ts';
import { Slips } from './slips.tsx';

interface Props {
  readonly host: SeriesHandle;
  readonly member: Member;
  /** Everybody in the series. */
  readonly members: readonly Member[];
  /** Also after a failure, since a ruling whose reply was lost may have been made. */
  readonly onChanged: () => void;
  readonly onDone: () => void;
}

/** An earlier press whose reply was lost, or a colleague, may have done it already. */
function unlessRemoved(error: unknown): void {
  if (!(hasCode(error, 'not-allowed-now') && error.reason === 'member-removed')) throw error;
}

export function MemberRulings({ host, member, members, onChanged, onDone }: Props): VNode {
  const task = useTask();
  const [showsSlip, setShowsSlip] = useState(false);
  const [fresh, setFresh] = useState<Pick<Member, 'token' | 'code'> | null>(null);
  const { memberId } = member;
  const rule = <Value,>(work: () => Promise<Value>, then: (value: Value) => void): void =>
    task.run(() => work().finally(onChanged), then);
  const giveSlip = (): void => {
    setFresh(null);
    rule(() => host.linkFor(memberId), setFresh);
  };
  return (
    <>
      <RenameForm isBusy={task.busy} onRename={(name) => rule(() => host.rename(memberId, name), onDone)} />
      <div class="row" aria-busy={task.busy}>
        {member.code && (
          <button type="button" onClick={() => setShowsSlip(true)}>
            {t('Show their slip [[one pupil]]')}
          </button>
        )}
        <Confirm label={t('Give a new slip')} onConfirm={giveSlip} />
        <Confirm
          label={t('Remove for good [[button: remove a person]]')}
          onConfirm={() => rule(() => host.remove(memberId).catch(unlessRemoved), onDone)}
        />
      </div>
      <p class="aside">
        {t('A new slip stops the old one, and signs them out everywhere. Removing them takes their marks too.')}
      </p>
      <Failure text={task.failure} />
      {(fresh || showsSlip) && !task.busy && (
        <div class="stack" ref={bringIntoView}>
          <Slips
            host={host}
            members={members.map((each) => (each.memberId === memberId ? { ...each, ...fresh } : each))}
            only={memberId}
          />
        </div>
      )}
    </>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
