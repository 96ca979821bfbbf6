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
import { useWarning, type Warning } from '../../parts/use-warning.tsx';
import { isRunningOut, leftWords } from './days-left.ts';
import { useBankSource } from './use-bank-source.ts';

/** A pack is what the form starts with, and one hurried press would put hundreds of days ahead of the host's next list. */
function packWarning(pack: string): Warning {
  return {
    title: `Add the pack "${pack}"?`,
    text: 'Its puzzles cannot be taken out again, and any that you add later will wait until all of them have been played.',
    anyway: 'Add the whole pack',
  };
}

export function Bank({ host, onChanged }: { readonly host: SeriesHandle; readonly onChanged: () => void }): VNode {
  const { series } = host;
  const task = useTask();
  const warner = useWarning();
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
  const submit = (): void =>
    warner.before(source.listId === undefined ? packWarning(source.name ?? usualPack) : null, () =>
      task.run(() => add().finally(onChanged), setSaid),
    );
  return (
    <Form class="stack panel" onSubmit={submit}>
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
      {warner.dialog}
    </Form>
  );
}
