import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Person, wordsOfName } from '../../../domain/challenge/person.ts';
import type { EntrantReport } from '../../../domain/challenge/schema.ts';
import { t } from '../../../languages/t.ts';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { type Invited, inviteList } from '../../sdk/invite-list.ts';
import { invitationsCsv } from '../../words/challenges.ts';
import { listedWords, warningsBeforeInviting } from '../../words/hosting.ts';
import { workingKey } from '../account/session.ts';
import { codeOf } from '../backend.ts';
import { download, ownUrl, publicUrl } from '../browser.ts';
import { explain } from '../explain.ts';
import { Copy, Failure } from '../parts/forms.tsx';
import { Qr } from '../parts/qr.tsx';
import { useTask } from '../parts/use-task.ts';
import { ClassListField } from './class-list.tsx';
import { keepLink, keptLinks } from './kept-slips.ts';
import { StrangersNotice } from './strangers.tsx';

/** A link of this page's, at the address that other devices can reach. */
export function forOthers(link: string): string {
  return (publicUrl() ?? ownUrl()) + link.slice(link.indexOf('#'));
}

interface SlipProps {
  readonly title: string;
  /** Their `ref` is printed, so give it only where the name does not say whose slip it is. */
  readonly invited: Person & { readonly link: string; readonly code?: string };
}

export function Slip({ title, invited: { name, ref, link, code } }: SlipProps): VNode {
  return (
    <li class="slip">
      <Qr text={link} label={t('QR code for {name}', { name })} />
      <div class="stack">
        <b>
          <bdi>{name}</bdi>
        </b>
        {ref && (
          <small class="ref">
            <bdi>{ref}</bdi>
          </small>
        )}
        <small>
          <bdi>{title}</bdi>
        </small>
        {code && (
          <b class="short-code" translate={false}>
            {code}
          </b>
        )}
        <small class="address">
          {code ? t('Scan it, or type the code at {address}', { address: link.slice(0, link.indexOf('#')) }) : link}
        </small>
        <Copy label={t('Copy the link')} done={t('Link copied')} text={link} />
      </div>
    </li>
  );
}

function whyNotInvited(error: unknown): string {
  const why = explain(error);
  return codeOf(error) === 'name-taken'
    ? `${why} ${t('If that is them, press their name among the entrants for their link.')}`
    : why;
}

/** A slip leaves the host's hands, so it has a ref only where another has the same name. */
export function withRefsOfNamesakes<Each extends Person>(invited: readonly Each[]): Each[] {
  const counts = new Map<string, number>();
  for (const name of invited.map(({ name }) => wordsOfName(name))) counts.set(name, (counts.get(name) ?? 0) + 1);
  return invited.map((each) => (counts.get(wordsOfName(each.name)) === 1 ? { ...each, ref: undefined } : each));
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
  const invite = async (people: readonly Person[]): Promise<void> => {
    const accountKey = workingKey();
    const knownLink = (entrantId: string): string | undefined => keptLinks(host.id).get(entrantId);
    setNotes([]);
    setProgress({ value: 0, max: people.length });
    const report = await host.report();
    for await (const line of inviteList(host, people, { entrants: report.entrants, accountKey, knownLink })) {
      // A reply that comes after a sign-out must leave no link behind.
      if (workingKey() !== accountKey) return;
      if (line.outcome === 'invited') keepLink(host.id, line.invited.entrantId, line.invited.link);
      const note = listedWords(line, whyNotInvited);
      if (note !== null) setNotes((all) => [...new Set([...all, note])]);
      setProgress(({ value, max }) => ({ value: value + 1, max }));
    }
  };
  const byId = new Map(entrants.map((entrant) => [entrant.entrantId, entrant]));
  const invited = [...keptLinks(host.id)].flatMap(([entrantId, link]): Invited[] => {
    const { name, ref } = byId.get(entrantId) ?? {};
    return name === undefined ? [] : [{ name, ref, entrantId, link: forOthers(link) }];
  });
  const slips = withRefsOfNamesakes(invited);
  const { language } = host.challenge;
  return (
    <details class="more" open={startsOpen}>
      <summary>{t('Invite a class: a link for each person')}</summary>
      <div class="stack">
        <ClassListField language={language === 'und' ? 'en' : language}>
          {(people) => (
            <>
              {warningsBeforeInviting(host.challenge, people, entrants).map((text) => (
                <p key={text} class="doubt">
                  {text}
                </p>
              ))}
              <button
                type="button"
                disabled={people.length === 0}
                aria-busy={task.busy}
                onClick={() => task.run(() => invite(people).finally(onChanged))}
              >
                {t('Make their links [[button: for the people in the list]]')}
              </button>
            </>
          )}
        </ClassListField>
        {task.busy && <progress aria-label={t('Names invited [[a progress bar]]')} {...progress} />}
        <Failure text={task.failure} />
        {task.failure && progress.value > 0 && (
          <p class="doubt">
            {t(
              'It stopped after {done, number} of {count, plural, one {# name} other {# names}}. Make their links again to finish: nobody gets two.',
              { done: progress.value, count: progress.max },
            )}
          </p>
        )}
        {notes.map((text) => (
          <p key={text} class="doubt">
            {text}
          </p>
        ))}
      </div>
      <StrangersNotice host={host} onChanged={onChanged} />
      {invited.length > 0 && (
        <div class="row">
          <Copy
            label={t('Copy all the links')}
            done={t('All links copied')}
            text={slips.map(({ name, link, ref }) => [name, link, ...(ref ? [ref] : [])].join('\t')).join('\n')}
          />
          <button type="button" onClick={() => print()}>
            {t('Print them [[the slips]]')}
          </button>
          <button
            type="button"
            onClick={() =>
              download(`${t('invitations [[the name of a file]]')}.csv`, 'text/csv', invitationsCsv(invited))
            }
          >
            {t('Download them [[the links]]')}
          </button>
        </div>
      )}
      <ul class="slips">
        {slips.map((each) => (
          <Slip key={each.entrantId} title={host.challenge.title} invited={each} />
        ))}
      </ul>
    </details>
  );
}
