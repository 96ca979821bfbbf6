// How long a daily puzzle will last, and making it last longer.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CHALLENGE_DEFAULTS } from '../../../../domain/challenge/modes.ts';
import { modes } from '../../../../domain/modes/modes.ts';
import { hasCode } from '../../../sdk/errors.ts';
import type { SeriesHandle } from '../../../sdk/series.ts';
import { counted } from '../../../words/wording.ts';
import { Failure, Form } from '../../parts/forms.tsx';
import { useTask } from '../../parts/use-task.ts';
import { isRunningOut, leftWords } from './days-left.ts';
import { useBankSource } from './use-bank-source.ts';

export function Bank({ host, onChanged }: { readonly host: SeriesHandle; readonly onChanged: () => void }): VNode {
  const { series } = host;
  const task = useTask();
  const source = useBankSource(series.defaults);
  const usualPack = modes[series.defaults.mode ?? CHALLENGE_DEFAULTS.mode].pack;
  const [said, setSaid] = useState('');
  const add = async (): Promise<string> => {
    setSaid('');
    const { puzzles, pack } = await source.read();
    try {
      const { skipped } = await host.addPuzzles(puzzles ? { puzzles } : { pack: pack ?? usualPack });
      const passedOver = skipped.length > 0 ? ` It had ${skipped.length} already.` : '';
      return puzzles ? `Added ${counted(puzzles.length - skipped.length, 'puzzle')}.${passedOver}` : 'Added the pack.';
    } catch (error) {
      // Also the answer to a press that is repeated because its reply was lost.
      if (hasCode(error, 'invalid-request') && error.reason === 'nothing-new')
        return 'It has all of these already, and none comes twice.';
      throw error;
    }
  };
  return (
    <Form class="stack panel" onSubmit={() => task.run(() => add().finally(onChanged), setSaid)}>
      <h2>{leftWords(series)}</h2>
      {isRunningOut(series) && (
        <p class="doubt">
          {series.status === 'waiting'
            ? 'No new puzzle will open until you add more. The link stays the same.'
            : 'It will soon run out. Add more puzzles, so that nobody finds a day without one.'}
        </p>
      )}
      {source.fields}
      <Failure text={task.failure} />
      <button type="submit" class={isRunningOut(series) ? 'primary' : ''} aria-busy={task.busy}>
        Add these puzzles
      </button>
      <p role="status">{said}</p>
    </Form>
  );
}
