import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import { Failure } from '../parts/forms.tsx';
import { useTask } from '../parts/use-task.ts';
import type { RulingProps } from './use-rulings.tsx';

/** Only the host's own window has this. The answer is held in memory, and goes with its puzzle. */
export function Peek({ handle, game }: Omit<RulingProps, 'ruler'>): VNode {
  const task = useTask();
  const [seen, setSeen] = useState<{ readonly puzzle: number | undefined; readonly answer: string } | null>(null);
  const answer = seen !== null && seen.puzzle === game.round?.puzzle ? seen.answer : null;
  const look = async (): Promise<void> => {
    const reply = await handle.peek({ seen: game });
    setSeen({ puzzle: reply.game.round?.puzzle, answer: reply.answer });
  };
  return (
    <div class="stack panel">
      <button type="button" onClick={() => (answer === null ? task.run(look) : setSeen(null))}>
        {answer === null ? t('Look at the answer') : t('Hide the answer')}
      </button>
      <p
        class={answer === null ? 'aside' : 'answer'}
        lang={answer === null ? undefined : game.language}
        aria-live="polite"
      >
        {answer ?? t('Keep this window off the projector. Everyone is told that you looked.')}
      </p>
      <Failure text={task.failure} />
    </div>
  );
}
