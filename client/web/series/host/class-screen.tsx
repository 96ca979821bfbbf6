import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Column } from '../../../../domain/series/schema.ts';
import type { SeriesHandle } from '../../../sdk/series.ts';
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
      <section class="stack" aria-label="Homework">
        <Failure text={failure ?? reports.failure} />
        <ChallengeList
          heading="Set now"
          challenges={challenges.filter((each) => each.status !== 'closed')}
          members={members}
        />
        {!isEnded && (
          <a class="button" href={href('live', host.id)}>
            Play live with this class
          </a>
        )}
        {isEnded ? <p>This class has ended. Its marks stay here.</p> : <SetHomework host={host} />}
      </section>
      <section class="stack pupils" aria-label="Pupils">
        {!isEnded && <AddPupils host={host} onChanged={again} />}
        <details class="more" open={showsSlips} onToggle={({ currentTarget }) => setShowsSlips(currentTarget.open)}>
          <summary>Slips: one for each pupil, for the whole term</summary>
          {showsSlips && members.length > 0 && <Slips host={host} members={members} />}
        </details>
        <MissedWords
          heading="The class keeps missing"
          where={title}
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
            heading="Keeps missing"
            where={`${title} by ${member.name}`}
            memberIds={[member.memberId]}
            reports={reports.value ?? []}
          />
          <MemberRulings host={host} member={member} members={members} onChanged={again} onDone={close} />
        </Dialog>
      )}
    </Page>
  );
}
