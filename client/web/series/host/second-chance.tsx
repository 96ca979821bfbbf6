import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Challenge } from '../../../../domain/challenge/schema.ts';
import { sha256Hex } from '../../../../domain/model/hash.ts';
import type { Column } from '../../../../domain/series/schema.ts';
import type { Member } from '../../../../functions/api/series-replies.ts';
import { t } from '../../../../languages/t.ts';
import type { SeriesHandle } from '../../../sdk/series.ts';
import { statusWords } from '../../../words/challenges.ts';
import { isOn } from '../../challenge/entrant-dialogs.tsx';
import { inAWeek, TimeField, timeIn } from '../../challenge/times.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { Failure, Form } from '../../parts/forms.tsx';
import { Settling } from '../../parts/settling.tsx';
import { useTask } from '../../parts/use-task.ts';
import { headingOf, labelOf } from './marks.ts';

interface Props {
  readonly host: SeriesHandle;
  readonly member: Member;
  readonly column: Column;
  readonly challenges: readonly Challenge[];
  readonly onChanged: () => void;
  readonly onClose: () => void;
}

export function SecondChance({ host, member, column, challenges, onChanged, onClose }: Props): VNode {
  const task = useTask();
  const [closes, setCloses] = useState(inAWeek);
  const [justGiven, setGiven] = useState<Challenge | null>(null);
  const theirs = challenges.filter(
    ({ replaces, members }) => replaces === column.id && members?.includes(member.memberId),
  );
  const given = theirs.find(isOn) ?? justGiven;
  const give = async (): Promise<Challenge> => {
    const request = { replaces: column.id, members: [member.memberId], closesAt: timeIn(closes) };
    const spent = theirs.filter((each) => !isOn(each)).length;
    // The same chance, given again from a screen that has not heard of it yet, is the one that they have.
    const idempotencyKey = sha256Hex(JSON.stringify([request, spent]));
    return (await host.setChallenge({ ...request, idempotencyKey })).challenge;
  };
  return (
    <Dialog title={t('A second chance for {name}', { name: labelOf(member) })} onClose={onClose}>
      <p>
        <bdi>{headingOf(column)}</bdi>
      </p>
      <p role="status">
        {given && `${t('They have a second chance, and find it with their slip. [[one pupil]]')} ${statusWords(given)}`}
      </p>
      {host.series.status === 'ended' ? (
        <p>{t('The series has ended, so it gives no more chances.')}</p>
      ) : given ? null : (
        <Form class="stack" onSubmit={() => task.run(() => give().finally(onChanged), setGiven)}>
          <p class="doubt">
            {t(
              'It has the same puzzles, and their answers are out: this pupil may have seen them. If they play it, the new mark takes the place of the old one, even if it is lower.',
            )}
          </p>
          <TimeField
            label={t('Closes [[label of a date and time field]]')}
            isRequired
            value={closes}
            onChange={setCloses}
          />
          <Failure text={task.failure} />
          <Settling on="second-chance" staleKeys={/^$/}>
            <button type="submit" class="primary" aria-busy={task.busy}>
              {t('Give a second chance')}
            </button>
          </Settling>
        </Form>
      )}
    </Dialog>
  );
}
