import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EntrantReport } from '../../../domain/challenge/schema.ts';
import { LIMITS } from '../../../domain/limits.ts';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { statusWords, WHAT_FAIR_MEANS } from '../../words/challenges.ts';
import { counted } from '../../words/wording.ts';
import { KeyNotice } from '../account/notices.tsx';
import { href } from '../address.ts';
import { Invite } from '../game/invitation.tsx';
import { CopyHostKey } from '../host/host-key.tsx';
import { isUnsaved } from '../kept/store.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Confirm, Copy, Failure, Form } from '../parts/forms.tsx';
import { Page } from '../parts/page.tsx';
import { useTask } from '../parts/use-task.ts';
import { forOthers, Invitations, type Invited, Slip } from './invitations.tsx';
import { Progress } from './progress.tsx';
import { Standings } from './standings.tsx';
import { TimeField, timeIn } from './times.tsx';
import { usePolled } from './use-polled.ts';

/** The report reads every entry's log, so a larger challenge is asked less often. */
const REPORT_MS = { least: 4_000, anEntrant: 100 } as const;

export function HostScreen({ host }: { readonly host: ChallengeHandle }): VNode {
  const task = useTask();
  const [chosen, setChosen] = useState<EntrantReport | null>(null);
  const { value, failure, again } = usePolled(
    async () => ({ challenge: await host.refresh(), report: await host.report() }),
    ({ challenge: { status, entrants } }) =>
      status === 'closed'
        ? null
        : status === 'closing'
          ? 1_000 + entrants * 10
          : Math.max(REPORT_MS.least, entrants * REPORT_MS.anEntrant),
  );
  const { challenge } = host;
  const { id, title, code, status, invited, rules, closesAt } = challenge;
  const isOn = status === 'open' || status === 'upcoming';
  const rule = (work: () => Promise<unknown>): void => task.run(() => work().then(again));
  return (
    <Page
      title={title}
      layout="challenge hosting"
      tools={
        <a class="button quiet" href={href('challenge', id, 'board')} target="_blank" rel="noopener">
          Projector
        </a>
      }
    >
      <KeyNotice />
      <section class="stack" aria-label="The challenge">
        {isOn && !invited && <Invite verb="Enter" code={code} address={href('challenge', id)} />}
        <p role="status">
          {counted(rules.rounds ?? 1, 'puzzle')}. {statusWords(challenge)}
        </p>
        {isUnsaved('challenges') && host.token && (
          <p class="doubt">This browser cannot save. Copy the host key, and keep it.</p>
        )}
        <div class="row">
          <Copy label="Copy the link" done="Link copied" text={forOthers(host.link)} />
          {host.token && <CopyHostKey token={host.token} />}
          {isOn && <Confirm label="Close now" onConfirm={() => rule(() => host.close())} />}
        </div>
        {isOn && (
          <Form key={closesAt} class="row" onSubmit={(field) => rule(() => host.move(timeIn(field('closes'))))}>
            <TimeField name="closes" label="Closes" initial={new Date(closesAt)} />
            <button type="submit">Move the closing time</button>
          </Form>
        )}
        <Failure text={task.failure ?? failure} />
        {isOn && <Invitations host={host} onInvited={again} />}
        <p class="aside">This screen shows the answers, so use Projector in front of a class. {WHAT_FAIR_MEANS}</p>
      </section>
      <Standings key={status} handle={host} />
      {value && <Progress challenge={challenge} report={value.report} onChoose={setChosen} />}
      {chosen && (
        <EntrantDialog
          host={host}
          entrant={chosen}
          isOn={isOn}
          onClose={() => {
            setChosen(null);
            again();
          }}
        />
      )}
    </Page>
  );
}

interface EntrantProps {
  readonly host: ChallengeHandle;
  readonly entrant: EntrantReport;
  readonly isOn: boolean;
  readonly onClose: () => void;
}

function EntrantDialog({ host, entrant: { entrantId, name, gameId, status }, isOn, onClose }: EntrantProps): VNode {
  const task = useTask();
  const [invited, setInvited] = useState<Invited | null>(null);
  const giveLink = async (): Promise<void> =>
    setInvited({ name, entrantId, link: forOthers((await host.linkFor(entrantId)).link) });
  return (
    <Dialog title={name} onClose={onClose}>
      <Form class="row" onSubmit={(field) => task.run(() => host.rename(entrantId, field('name')).then(onClose))}>
        <label class="field">
          <span>New name</span>
          <input name="name" required maxLength={LIMITS.name} autocomplete="off" />
        </label>
        <button type="submit">Rename</button>
      </Form>
      {isOn && (
        <Form class="row" onSubmit={(field) => task.run(() => host.remove(entrantId, field('reason')).then(onClose))}>
          <label class="field">
            <span>Reason, which anybody may read, so name nobody</span>
            <input name="reason" required maxLength={LIMITS.reason} autocomplete="off" />
          </label>
          <button type="submit" class="danger">
            Remove for good
          </button>
        </Form>
      )}
      <Failure text={task.failure} />
      {invited ? (
        <ul>
          <Slip title={host.challenge.title} invited={invited} />
        </ul>
      ) : (
        <button type="button" onClick={() => task.run(giveLink)}>
          Give a lost device its link
        </button>
      )}
      {status !== 'waiting' && (
        <a class="button" href={href('replay', gameId)}>
          Replay their entry
        </a>
      )}
    </Dialog>
  );
}
