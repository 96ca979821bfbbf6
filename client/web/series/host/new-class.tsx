import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Person } from '../../../../domain/challenge/person.ts';
import { t } from '../../../../languages/t.ts';
import { ClassListField } from '../../challenge/class-list.tsx';
import { ownZone } from '../../challenge/times.tsx';
import { chosenCurrency } from '../../home/currency.ts';
import { keep } from '../../kept/store.ts';
import { USUAL_LANGUAGE } from '../../lists/usual-language.ts';
import { Check, Form } from '../../parts/forms.tsx';
import { makeSeries } from './hosting.ts';
import type { Making } from './making.ts';
import { notesKey, useEnrolling } from './use-enrolling.tsx';

export function NewClass({ titleField, failure, busy, make }: Making): VNode {
  const [leaderboard, setLeaderboard] = useState(true);
  const { enrol, progress } = useEnrolling();
  const create = (people: readonly Person[]): void =>
    make((title) =>
      makeSeries(
        { title, timeZone: ownZone(), rankBy: 'misses', leaderboard, rules: { currency: chosenCurrency() } },
        async (host) => {
          const notes = await enrol(host, people);
          if (notes.length > 0) keep(notesKey(host.id), notes);
        },
      ),
    );
  return (
    <div class="card">
      <p>
        {t(
          'Each pupil gets one slip for the whole term. Each week you choose a list and a date, and the marks add up.',
        )}
      </p>
      <ClassListField language={USUAL_LANGUAGE}>
        {(people) => (
          <Form class="stack" onSubmit={() => create(people)}>
            {titleField}
            <Check label={t('Pupils see the standings')} checked={leaderboard} onChange={setLeaderboard} />
            {progress}
            {failure}
            <button type="submit" class="primary huge" disabled={people.length === 0} aria-busy={busy}>
              {t('Make the class')}
            </button>
          </Form>
        )}
      </ClassListField>
    </div>
  );
}
