import { useLayoutEffect } from 'preact/hooks';

/** Hears keys that are not meant for a field, a dialog or the browser. A field has no use for Escape. */
export function useKeys(onKey: (key: string) => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const takers = event.key === 'Escape' ? 'dialog, .desk' : 'input, select, textarea, dialog';
      const isElsewhere = event.target instanceof Element && event.target.closest(takers);
      // AltGr, which types Polish letters, is Ctrl and Alt together on Windows.
      const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
      if (!isElsewhere && !isShortcut && !event.repeat) onKey(event.key);
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [onKey]);
}
