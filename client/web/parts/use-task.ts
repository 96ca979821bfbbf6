import { useRef, useState } from 'preact/hooks';
import { explain } from '../explain.ts';

export interface Task {
  /** Does nothing while an earlier run is under way. `onDone` may start the next. */
  run<Value>(work: () => Promise<Value>, onDone?: (value: Value) => void): void;
  /** Forgets the last failure. */
  dismiss(): void;
  readonly busy: boolean;
  /** Why the last run failed. */
  readonly failure: string | null;
}

export function useTask(): Task {
  const running = useRef(false);
  const [state, setState] = useState<Pick<Task, 'busy' | 'failure'>>({ busy: false, failure: null });
  const finish = (failure: string | null): void => {
    running.current = false;
    setState({ busy: false, failure });
  };
  const run: Task['run'] = (work, onDone) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, failure: null });
    work().then(
      (value) => {
        finish(null);
        onDone?.(value);
      },
      (error) => finish(explain(error)),
    );
  };
  return { ...state, run, dismiss: () => setState((now) => ({ ...now, failure: null })) };
}
