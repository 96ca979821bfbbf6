import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { inviteOnce } from '../../sdk/invite-once.ts';
import { invitationsCsv, namesInList } from '../../words/challenges.ts';
import { workingKey } from '../account/session.ts';
import { codeOf } from '../backend.ts';
import { download, ownUrl, publicUrl } from '../browser.ts';
import { explain } from '../explain.ts';
import { Copy, Failure, Form } from '../parts/forms.tsx';
import { Qr } from '../parts/qr.tsx';
import { useTask } from '../parts/use-task.ts';

export interface Invited {
  readonly name: string;
  readonly entrantId: string;
  readonly link: string;
}

/** A link of this page's, at the address that other devices can reach. */
export function forOthers(link: string): string {
  return (publicUrl() ?? ownUrl()) + link.slice(link.indexOf('#'));
}

export function Slip({ title, invited: { name, link } }: { readonly title: string; readonly invited: Invited }): VNode {
  return (
    <li class="slip">
      <Qr text={link} label={`QR code for ${name}`} />
      <div class="stack">
        <b>
          <bdi>{name}</bdi>
        </b>
        <small>
          <bdi>{title}</bdi>
        </small>
        <small class="address">{link}</small>
        <Copy label="Copy the link" done="Link copied" text={link} />
      </div>
    </li>
  );
}

function whyNotInvited(error: unknown): string {
  const advice =
    codeOf(error) === 'name-taken' ? ' If that is them, press their name among the entrants for their link.' : '';
  return explain(error).replace('Your name', 'A name') + advice;
}

export function Invitations({
  host,
  onInvited,
}: {
  readonly host: ChallengeHandle;
  readonly onInvited: () => void;
}): VNode {
  const task = useTask();
  const [invited, setInvited] = useState<readonly Invited[]>([]);
  const [refused, setRefused] = useState<readonly string[]>([]);
  const invite = (names: readonly string[]): void =>
    task.run(async () => {
      setRefused([]);
      for (const [at, name] of names.entries()) {
        try {
          if (names.indexOf(name) < at) throw new RangeError('It is in the list twice. Add an initial to one.');
          const { entrantId, link } = await inviteOnce(host, name, workingKey());
          setInvited((all) => [
            ...all.filter((each) => each.entrantId !== entrantId),
            { name, entrantId, link: forOthers(link) },
          ]);
        } catch (error) {
          if (!(error instanceof RangeError) && codeOf(error) !== 'name-taken' && codeOf(error) !== 'invalid-request')
            throw error;
          setRefused((all) => [...all, `${name} was not invited. ${whyNotInvited(error)}`]);
        }
      }
      onInvited();
    });
  return (
    <details class="more" open={host.challenge.invited}>
      <summary>Invite a class: a link for each person</summary>
      <Form class="stack" onSubmit={(field) => invite(namesInList(field('names')))}>
        <textarea name="names" aria-label="Names, one a line" placeholder="Paste names, one a line" rows={5} required />
        <button type="submit" aria-busy={task.busy}>
          Make their links
        </button>
        <Failure text={task.failure} />
        {refused.map((text) => (
          <p key={text} class="doubt">
            {text}
          </p>
        ))}
      </Form>
      {invited.length > 0 && (
        <div class="row">
          <Copy
            label="Copy all the links"
            done="All links copied"
            text={invited.map(({ name, link }) => `${name}\t${link}`).join('\n')}
          />
          <button type="button" onClick={() => print()}>
            Print them
          </button>
          <button type="button" onClick={() => download('invitations.csv', 'text/csv', invitationsCsv(invited))}>
            Download them
          </button>
        </div>
      )}
      <ul class="slips">
        {invited.map((each) => (
          <Slip key={each.entrantId} title={host.challenge.title} invited={each} />
        ))}
      </ul>
    </details>
  );
}
