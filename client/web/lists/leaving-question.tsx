// Asks before a list with changes is left: by a link, by Back, or by closing the tab.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import { Dialog } from '../parts/dialog.tsx';
import { gateLeaving } from '../use-address.ts';
import type { Editing } from './use-draft.ts';

export function LeavingQuestion({ editing }: { readonly editing: Editing }): VNode | null {
  const { address, isChanged, isSaved, discard } = editing;
  const [isAsking, setAsking] = useState(false);
  /** Goes on to the address that was asked for. A dialog also closes as it is removed, which is then no answer. */
  const onward = useRef<(() => void) | null>(null);
  const hold = (leave: (() => void) | null): void => {
    onward.current = leave;
    setAsking(leave !== null);
  };
  useLayoutEffect(() => {
    if (!isChanged) return undefined;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    const ungate = gateLeaving((leave) => hold(location.hash === address ? null : leave));
    return () => {
      removeEventListener('beforeunload', warn);
      ungate();
    };
  }, [isChanged, address]);

  const stay = (): void => {
    if (onward.current) history.pushState(history.state, '', address);
    hold(null);
  };
  const leave = (): void => {
    onward.current?.();
    hold(null);
  };
  if (!isAsking) return null;
  return (
    <Dialog title={t('Your changes are not kept yet')} onClose={stay}>
      <button type="button" class="primary" onClick={stay}>
        {t('Go on editing')}
      </button>
      {isSaved && (
        <button type="button" onClick={leave}>
          {t('Leave, and finish later in this tab')}
        </button>
      )}
      <button
        type="button"
        class="danger"
        onClick={() => {
          discard();
          leave();
        }}
      >
        {t('Discard them and leave')}
      </button>
    </Dialog>
  );
}
