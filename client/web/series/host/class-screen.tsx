import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Column } from '../../../../domain/series/schema.ts';
import { t } from '../../../../languages/t.ts';
import type { SeriesHandle } from '../../../sdk/series.ts';
import { shownName } from '../../../words/entries.ts';
import { KeyNotice } from '../../account/notices.tsx';
import { href } from '../../address.ts';
import { usePolled } from '../../challenge/use-polled.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { Failure } from '../../parts/forms.tsx';
import { Page } from '../../parts/page.tsx';
import { SeriesStandings } from '../member/standings.tsx';
import { AddPupils } from './add-pupils.tsx';
import { ChallengeList } from './challenge-list.tsx';
import { ProgressChart } from './chart.tsx';
import { GradebookTable } from './gradebook.tsx';
import { labelOf, marksOf } from './marks.ts';
import { MemberRulings } from './member-rulings.tsx';
import { MissedWords } from './missed-words.tsx';
import { SecondChance } from './second-chance.tsx';
import { SetHomework } from './set-homework.tsx';
import { Slips } from './slips.tsx';
import { fetchTerm, type Term } from './term.ts';
import { Upkeep } from './upkeep.tsx';
import { useReports } from './use-reports.ts';

const POLL_MS = { addingUp: 2_000, usual: 15_000 } as const;

export function ClassScreen({ host }: { readonly host: SeriesHandle }): VNode {
  const {
    value: term,
    failure,
    again,
  } = usePolled(
    (): Promise<Term> => fetchTerm(host, term),
    ({ isAddingUp }) => (isAddingUp ? POLL_MS.addingUp : POLL_MS.usual),
  );
  const { members = [], challenges = [] } = term ?? {};
  const reports = useReports(host, challenges);
  const { title, code, status } = host.series;
  // A slip signs its pupil in, so after the first day they are shown only when asked for.
  const [showsSlips, setShowsSlips] = useState(host.series.challenges === 0);
  const [chosen, setChosen] = useState<{ readonly memberId: string; readonly column: Column | undefined } | null>(null);
  const member = members.find(({ memberId }) => memberId === chosen?.memberId);
  const results = term?.gradebook.members.find(({ memberId }) => memberId === chosen?.memberId)?.results ?? [];
  const marks = marksOf(term?.gradebook.challenges ?? [], results);
  const isEnded = status === 'ended';
  const close = (): void => setChosen(null);
  return (
    <Page title={title} layout={`challenge hosting${member ? ' one-slip' : ''}`}>
      <KeyNotice />
      <section class="stack" aria-label={t('Homework [[a kind of challenge, and its usual title]]')}>
        <Failure text={failure ?? reports.failure} />
        <ChallengeList
          heading={t('Set now [[heading: the homework that is open or coming]]')}
          challenges={challenges.filter((each) => each.status !== 'closed')}
          members={members}
        />
        {!isEnded && (
          <a class="button" href={href('live', host.id)}>
            {t('Play live with this class')}
          </a>
        )}
        {isEnded ? <p>{t('This class has ended. Its marks stay here.')}</p> : <SetHomework host={host} />}
      </section>
      <section class="stack pupils" aria-label={t('Pupils')}>
        {!isEnded && <AddPupils host={host} onChanged={again} />}
        <details class="more" open={showsSlips} onToggle={({ currentTarget }) => setShowsSlips(currentTarget.open)}>
          <summary>{t('Slips: one for each pupil, for the whole term')}</summary>
          {showsSlips && members.length > 0 && <Slips host={host} members={members} />}
        </details>
        <MissedWords
          heading={t('The class keeps missing [[heading: the words that they often fail to solve]]')}
          listName={t('Missed in {title} [[the name of a list of the puzzles that were not solved]]', { title })}
          memberIds={members.map(({ memberId }) => memberId)}
          reports={reports.value ?? []}
        />
      </section>
      {term && (
        <GradebookTable code={code} term={term} onChoose={(memberId, column) => setChosen({ memberId, column })} />
      )}
      {marks.length > 0 && <SeriesStandings series={host} />}
      <Upkeep host={host} onChanged={again} />
      {member && chosen?.column && (
        <SecondChance
          host={host}
          member={member}
          column={chosen.column}
          challenges={challenges}
          onChanged={again}
          onClose={close}
        />
      )}
      {member && !chosen?.column && (
        <Dialog title={labelOf(member)} onClose={close}>
          {marks.length > 0 && <ProgressChart marks={marks} />}
          <MissedWords
            heading={t('Keeps missing [[heading: the words that one pupil often fails to solve]]')}
            listName={t(
              'Missed in {title} by {name} [[the name of a list of the puzzles that a pupil did not solve]]',
              { title, name: shownName(member.name) },
            )}
            memberIds={[member.memberId]}
            reports={reports.value ?? []}
          />
          <MemberRulings host={host} member={member} members={members} onChanged={again} onDone={close} />
        </Dialog>
      )}
    </Page>
  );
}
