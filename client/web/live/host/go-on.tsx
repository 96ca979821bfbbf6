import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useKeys } from '../../game/use-keys.ts';
import { focusClaimant } from '../../parts/focus.ts';
import { Failure } from '../../parts/forms.tsx';
import { useTask } from '../../parts/use-task.ts';

export interface Onward {
  readonly label: string;
  /** How long after it appears a press is taken to have been meant for the step before. */
  readonly holdMs: number;
  /** Null while there is nothing to go on to. */
  readonly act: (() => Promise<unknown>) | null;
}

/** The host's one button. Give it the step as its key, so that a slow reply or a failure stays with its own step. */
export function GoOn({ label, holdMs, act }: Onward): VNode {
  const task = useTask();
  const [isHeld, setHeld] = useState(holdMs > 0);
  useEffect(() => {
    const timer = setTimeout(setHeld, holdMs, false);
    return () => clearTimeout(timer);
  }, []);
  useLayoutEffect(focusClaimant, []);
  const press = (): void => {
    if (act && !isHeld) task.run(act);
  };
  useKeys((key) => {
    const isForControl = document.activeElement?.matches('button, a');
    if (key === 'ArrowRight' || key === 'PageDown' || ((key === ' ' || key === 'Enter') && !isForControl)) press();
  });
  return (
    <div class="go-on">
      <Failure text={task.failure} />
      <button
        type="button"
        class="primary"
        data-claims-focus
        aria-disabled={isHeld || !act}
        aria-busy={task.busy}
        aria-keyshortcuts="ArrowRight PageDown"
        onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
        onClick={press}
      >
        {label}
      </button>
    </div>
  );
}
