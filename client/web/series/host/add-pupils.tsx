import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../../languages/t.ts';
import type { SeriesHandle } from '../../../sdk/series.ts';
import { ClassListField } from '../../challenge/class-list.tsx';
import { forget, recall } from '../../kept/store.ts';
import { USUAL_LANGUAGE } from '../../lists/usual-language.ts';
import { Failure } from '../../parts/forms.tsx';
import { useTask } from '../../parts/use-task.ts';
import { notesKey, useEnrolling } from './use-enrolling.tsx';

export function AddPupils({ host, onChanged }: { readonly host: SeriesHandle; readonly onChanged: () => void }): VNode {
  const task = useTask();
  const { enrol, progress } = useEnrolling();
  const [startsOpen] = useState(host.series.members === 0);
  const [notes, setNotes] = useState(() => recall<string[]>(notesKey(host.id)) ?? []);
  const [rosters, setRosters] = useState(0);
  useEffect(() => forget(notesKey(host.id)), []);
  const finish = (said: string[]): void => {
    setNotes(said);
    // A roster that needs mending stays in its box.
    if (said.length === 0) setRosters(rosters + 1);
  };
  return (
    <>
      <details class="more" open={startsOpen}>
        <summary>{t('Add pupils')}</summary>
        <ClassListField key={rosters} language={USUAL_LANGUAGE}>
          {(people) => (
            <button
              type="button"
              disabled={people.length === 0}
              aria-busy={task.busy}
              onClick={() => task.run(() => enrol(host, people).finally(onChanged), finish)}
            >
              {t('Add them [[the pupils]]')}
            </button>
          )}
        </ClassListField>
        {progress}
        <Failure text={task.failure} />
      </details>
      {notes.map((text) => (
        <p key={text} class="doubt" role="status">
          {text}
        </p>
      ))}
    </>
  );
}
