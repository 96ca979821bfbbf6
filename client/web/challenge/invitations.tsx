import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EntrantReport } from '../../../domain/challenge/schema.ts';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { type Invited, inviteList } from '../../sdk/invite-list.ts';
import { invitationsCsv, namesInList } from '../../words/challenges.ts';
import { listedWords } from '../../words/hosting.ts';
import { workingKey } from '../account/session.ts';
import { codeOf } from '../backend.ts';
import { download, ownUrl, publicUrl } from '../browser.ts';
import { explain } from '../explain.ts';
import { Copy, Failure, Form } from '../parts/forms.tsx';
import { Qr } from '../parts/qr.tsx';
import { useTask } from '../parts/use-task.ts';
import { keepLink, keptLinks } from './kept-slips.ts';
import { StrangersNotice } from './strangers.tsx';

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

interface Props {
  readonly host: ChallengeHandle;
  /** From the newest report, so that a slip has its entrant's present name, and nobody who was removed has one. */
  readonly entrants: readonly EntrantReport[];
  readonly onChanged: () => void;
}

export function Invitations({ host, entrants, onChanged }: Props): VNode {
  const task = useTask();
  const [startsOpen] = useState(() => host.challenge.invited || keptLinks(host.id).size > 0);
  const [notes, setNotes] = useState<readonly string[]>([]);
  const [progress, setProgress] = useState({ value: 0, max: 0 });
  const invite = async (names: readonly string[]): Promise<void> => {
    if (names.length === 0) throw new RangeError('There are no names in that. Paste one name a line.');
    const accountKey = workingKey();
    const knownLink = (entrantId: string): string | undefined => keptLinks(host.id).get(entrantId);
    setNotes([]);
    setProgress({ value: 0, max: names.length });
    for await (const line of inviteList(host, names, { accountKey, knownLink })) {
      // A reply that comes after a sign-out must leave no link behind.
      if (workingKey() !== accountKey) return;
      if (line.outcome === 'invited') keepLink(host.id, line.invited.entrantId, line.invited.link);
      const note = listedWords(line, whyNotInvited);
      if (note !== null) setNotes((all) => [...new Set([...all, note])]);
      setProgress(({ value, max }) => ({ value: value + 1, max }));
    }
  };
  const names = new Map(entrants.map(({ entrantId, name }) => [entrantId, name]));
  const invited = [...keptLinks(host.id)].flatMap(([entrantId, link]): Invited[] => {
    const name = names.get(entrantId);
    return name === undefined ? [] : [{ name, entrantId, link: forOthers(link) }];
  });
  return (
    <details class="more" open={startsOpen}>
      <summary>Invite a class: a link for each person</summary>
      <Form class="stack" onSubmit={(field) => task.run(() => invite(namesInList(field('names'))).finally(onChanged))}>
        <textarea name="names" aria-label="Names, one a line" placeholder="Paste names, one a line" rows={5} required />
        <button type="submit" aria-busy={task.busy}>
          Make their links
        </button>
        {task.busy && <progress aria-label="Names invited" {...progress} />}
        <Failure text={task.failure} />
        {task.failure && progress.value > 0 && (
          <p class="doubt">
            It stopped after {progress.value} of {progress.max} names. Make their links again to finish: nobody gets
            two.
          </p>
        )}
        {notes.map((text) => (
          <p key={text} class="doubt">
            {text}
          </p>
        ))}
      </Form>
      <StrangersNotice host={host} onChanged={onChanged} />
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
