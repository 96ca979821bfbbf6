// How long a daily puzzle will last, and making it last longer.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CHALLENGE_DEFAULTS } from '../../../../domain/challenge/modes.ts';
import { usualPack } from '../../../../domain/modes/usual-pack.ts';
import { t } from '../../../../languages/t.ts';
import { hasCode } from '../../../sdk/errors.ts';
import type { SeriesHandle } from '../../../sdk/series.ts';
import { Failure, Form } from '../../parts/forms.tsx';
import { useTask } from '../../parts/use-task.ts';
import { useWarning, type Warning } from '../../parts/use-warning.tsx';
import { isRunningOut, leftWords } from './days-left.ts';
import { useBankSource } from './use-bank-source.ts';

/** A pack is what the form starts with, and one hurried press would put hundreds of days ahead of the host's next list. */
function packWarning(pack: string): Warning {
  return {
    title: t('Add the pack "{pack}"?', { pack }),
    text: t(
      'Its puzzles cannot be taken out again, and any that you add later will wait until all of them have been played.',
    ),
    anyway: t('Add the whole pack'),
  };
}

export function Bank({ host, onChanged }: { readonly host: SeriesHandle; readonly onChanged: () => void }): VNode {
  const { series } = host;
  const task = useTask();
  const warner = useWarning();
  const source = useBankSource(series.defaults);
  // A bank keeps its series' language, whatever this page speaks.
  const pack = source.name ?? usualPack(series.defaults.mode ?? CHALLENGE_DEFAULTS.mode, series.defaults.language);
  const [said, setSaid] = useState('');
  const add = async (): Promise<string> => {
    setSaid('');
    const { puzzles } = await source.read();
    try {
      const { skipped } = await host.addPuzzles(puzzles ? { puzzles } : { pack });
      if (!puzzles) return t('Added the pack.');
      const added = t('Added {count, plural, one {# puzzle} other {# puzzles}}.', {
        count: puzzles.length - skipped.length,
      });
      return skipped.length > 0
        ? `${added} ${t('It had {count, number} already. [[the series had so many of these puzzles]]', { count: skipped.length })}`
        : added;
    } catch (error) {
      // Also the answer to a press that is repeated because its reply was lost.
      if (hasCode(error, 'invalid-request') && error.reason === 'nothing-new')
        return t('It has all of these already, and none comes twice. [[the series, and puzzles]]');
      throw error;
    }
  };
  const submit = (): void =>
    warner.before(source.listId === undefined ? packWarning(pack) : null, () =>
      task.run(() => add().finally(onChanged), setSaid),
    );
  return (
    <Form class="stack panel" onSubmit={submit}>
      <h2>{leftWords(series)}</h2>
      {isRunningOut(series) && (
        <p class="doubt">
          {series.status === 'waiting'
            ? t('No new puzzle will open until you add more. The link stays the same.')
            : t('It will soon run out. Add more puzzles, so that nobody finds a day without one.')}
        </p>
      )}
      {source.fields}
      <Failure text={task.failure} />
      <button type="submit" class={isRunningOut(series) ? 'primary' : ''} aria-busy={task.busy}>
        {t('Add these puzzles')}
      </button>
      <p role="status">{said}</p>
      {warner.dialog}
    </Form>
  );
}
