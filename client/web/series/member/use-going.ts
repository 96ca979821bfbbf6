import { useEffect, useRef } from 'preact/hooks';
import { go } from '../../address.ts';
import { type Task, useTask } from '../../parts/use-task.ts';

export interface Going extends Pick<Task, 'busy' | 'failure'> {
  to(findAddress: () => Promise<string>): void;
}

/** Goes to an address that takes a request to find, unless the screen has been left by then. */
export function useGoing(leave = go): Going {
  const { run, busy, failure } = useTask();
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  return { busy, failure, to: (findAddress) => run(findAddress, (address) => isShown.current && leave(address)) };
}
