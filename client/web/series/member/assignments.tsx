// A member's challenges, by what they can do with each.
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../../languages/t.ts';
import { LIVE, statusWords } from '../../../words/challenges.ts';
import { href } from '../../address.ts';
import { ownUrl, publicUrl } from '../../browser.ts';
import type { KeptMembership } from '../../kept/memberships.ts';
import { Copy, Failure } from '../../parts/forms.tsx';
import { entryOf, practiceOf } from './games.ts';
import type { Assignment, Overview } from './overview.ts';
import { useGoing } from './use-going.ts';
import { nameOf, outcomeWords, shareLine } from './words.ts';

interface Props {
  readonly member: KeptMembership;
  readonly overview: Overview;
}

function stageOf({ challenge: { status, pace }, entry }: Assignment): 'coming' | 'live' | 'due' | 'done' | 'over' {
  if (status === 'upcoming') return 'coming';
  if (status !== 'open') return 'over';
  if (pace === 'host') return 'live';
  return entry?.status === 'finished' ? 'done' : 'due';
}

function at({ assignments }: Overview, ...stages: readonly ReturnType<typeof stageOf>[]): Assignment[] {
  return assignments.filter((each) => stages.includes(stageOf(each)));
}

export function Current(props: Props): VNode {
  const { overview } = props;
  const { schedule, status } = overview.series;
  if (schedule) {
    const title = schedule.every === 'day' ? t('Today [[heading]]') : t('This week');
    return (
      <Group
        {...props}
        title={title}
        assignments={at(overview, 'live', 'due', 'done')}
        ifNone={t('No puzzle is open.')}
      />
    );
  }
  const due = at(overview, 'due').sort((one, other) => one.challenge.closesAt.localeCompare(other.challenge.closesAt));
  return (
    <>
      <Group {...props} title={t('Live now')} assignments={at(overview, 'live')} />
      <Group
        {...props}
        title={t('Due [[heading: homework that is still to do]]')}
        assignments={due}
        ifNone={status === 'ended' ? t('This class has ended.') : t('Nothing is due.')}
      />
      <Group {...props} title={t('Done [[heading: homework that is done]]')} assignments={at(overview, 'done')} />
      <Group
        {...props}
        title={t('Coming [[heading: homework that has not opened]]')}
        assignments={at(overview, 'coming')}
      />
    </>
  );
}

export function Earlier(props: Props & { readonly children: ComponentChildren }): VNode {
  return (
    <>
      <Group {...props} title={t('Earlier [[heading: past challenges]]')} assignments={at(props.overview, 'over')} />
      {props.children}
    </>
  );
}

function Group({
  title,
  assignments,
  ifNone,
  member,
  overview,
}: Props & {
  readonly title: string;
  readonly assignments: readonly Assignment[];
  readonly ifNone?: string;
}): VNode | null {
  if (assignments.length === 0 && !ifNone) return null;
  return (
    <section class="stack" aria-label={title}>
      <h2>{title}</h2>
      {assignments.length === 0 ? (
        <p class="aside">{ifNone}</p>
      ) : (
        <ul class="stack">
          {assignments.map((each) => (
            <Row key={each.challenge.id} member={member} overview={overview} assignment={each} />
          ))}
        </ul>
      )}
    </section>
  );
}

function Row({ member, overview: { series, streak }, assignment }: Props & { readonly assignment: Assignment }): VNode {
  const going = useGoing();
  const { challenge, entry, result } = assignment;
  const stage = stageOf(assignment);
  const name = nameOf(challenge, series);
  const isBegun = entry !== undefined && entry.status !== 'waiting';
  const action = (label: string, look: string, addressOf: () => Promise<string>): VNode => (
    <button
      type="button"
      class={look}
      aria-label={t('{action}: {title} [[what a screen reader calls a button: its words, and its challenge]]', {
        action: label,
        title: name,
      })}
      aria-busy={going.busy}
      onClick={() => going.to(addressOf)}
    >
      {label}
    </button>
  );
  // A friend who followed the link to an invited series could not join it.
  const link = series.invited ? '' : (publicUrl() ?? ownUrl()) + href('series', series.id);
  return (
    <li class="card assignment">
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <p>{outcomeWords(assignment)}</p>
      {stage !== 'over' && <p class="aside">{stage === 'live' ? LIVE : statusWords(challenge)}</p>}
      <Failure text={going.failure} />
      <div class="row">
        {stage === 'live' && action(t('Join [[button]]'), 'primary huge', () => entryOf(member, challenge.id))}
        {stage === 'due' &&
          action(isBegun ? t('Go on [[button: continue playing]]') : t('Play [[button]]'), 'primary huge', () =>
            entryOf(member, challenge.id),
          )}
        {stage === 'done' && series.schedule && (
          <Copy
            label={t('Copy a line to share')}
            done={t('Copied [[said by a button once it has copied]]')}
            text={shareLine(series, assignment, streak, link).trimEnd()}
          />
        )}
        {stage !== 'due' &&
          stage !== 'live' &&
          (isBegun || result) &&
          action(t('My result'), 'quiet', () => entryOf(member, result?.secondChance ?? challenge.id))}
        {challenge.status === 'closed' &&
          action(t('Practise [[button]]'), 'quiet', () => practiceOf(member, challenge.id))}
      </div>
    </li>
  );
}
