import { useLayoutEffect, useState } from 'preact/hooks';

/** Draws the component again whenever `listen` tells of a change, and counts the changes. */
export function useHeard(listen: (listener: () => void) => () => void): number {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => listen(() => setChanges((count) => count + 1)), [listen]);
  return changes;
}
