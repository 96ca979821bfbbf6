import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Person } from '../../../../domain/challenge/person.ts';
import { t } from '../../../../languages/t.ts';
import { addList } from '../../../sdk/add-list.ts';
import type { SeriesHandle } from '../../../sdk/series.ts';
import { listedWords } from '../../../words/hosting.ts';
import { workingKey } from '../../account/session.ts';
import { explain } from '../../explain.ts';

interface Enrolling {
  /** Resolves to what the host should know of single names. */
  enrol(host: SeriesHandle, people: readonly Person[]): Promise<string[]>;
  readonly progress: VNode | null;
}

/** Where the notes on a new class's roster wait for its screen. */
export function notesKey(seriesId: string): string {
  return `roster-notes.${seriesId}`;
}

export function useEnrolling(): Enrolling {
  const [state, setState] = useState<{ value: number; max: number; hasStopped?: true } | null>(null);
  const enrol: Enrolling['enrol'] = async (host, people) => {
    const accountKey = workingKey();
    const notes = new Set<string>();
    const done = { value: 0, max: people.length };
    setState({ ...done });
    try {
      for await (const line of addList(host, people, await host.members())) {
        // After a sign-out, no pupil's name may be left behind.
        if (workingKey() !== accountKey) return [];
        const note = listedWords(line, explain);
        if (note !== null) notes.add(note);
        done.value += 1;
        setState({ ...done });
      }
    } catch (error) {
      setState({ ...done, hasStopped: true });
      throw error;
    }
    setState(null);
    return [...notes];
  };
  const progress =
    state &&
    (state.hasStopped ? (
      <p class="doubt">
        {t(
          'It stopped after {done, number} of {count, plural, one {# name} other {# names}}. Press again to finish: nobody is added twice.',
          { done: state.value, count: state.max },
        )}
      </p>
    ) : (
      <progress aria-label={t('Names added [[a progress bar]]')} value={state.value} max={state.max} />
    ));
  return { enrol, progress };
}
