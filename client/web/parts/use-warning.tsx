import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Dialog } from './dialog.tsx';
import { Settling } from './settling.tsx';

export interface Warning {
  readonly title: string;
  readonly text: string;
  /** The button that goes on. */
  readonly anyway: string;
}

export interface Warner {
  /** Goes on at once if there is no warning, and otherwise only if the person says so. */
  before(warning: Warning | null, goOn: () => void): void;
  readonly dialog: VNode | null;
}

/** An open warning is withdrawn when `about` changes, since it may no longer be true. */
export function useWarning(about?: string): Warner {
  const [open, setOpen] = useState<(Warning & { readonly goOn: () => void }) | null>(null);
  const close = (): void => setOpen(null);
  useLayoutEffect(close, [about]);
  const goOn = (): void => {
    close();
    open?.goOn();
  };
  return {
    before: (warning, goOn) => (warning ? setOpen({ ...warning, goOn }) : goOn()),
    dialog: open && (
      <Dialog title={open.title} onClose={close}>
        <p>{open.text}</p>
        <Settling on={open.title} staleKeys={/^$/}>
          <button type="button" class="danger" onClick={goOn}>
            {open.anyway}
          </button>
        </Settling>
      </Dialog>
    ),
  };
}
