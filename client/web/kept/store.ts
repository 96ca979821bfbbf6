// What this browser remembers. Where storage is blocked or full, a value rides on the tab's history entry instead,
// which outlives a refresh though not the tab.

const PREFIX = 'fairwheel.1.';

const unsaved = new Map<string, string>(history.state instanceof Map ? history.state : []);

/** Only this page writes under its prefix, so a value is trusted to have the shape that it was given. */
export function recall<Value>(key: string): Value | null {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/** Whether the value will outlive this tab. */
export function keep(key: string, value: unknown): boolean {
  const json = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, json);
    if (unsaved.delete(key)) pinToHistory();
    return true;
  } catch {
    unsaved.set(key, json);
    pinToHistory();
    return false;
  }
}

export function forget(key: string): void {
  if (unsaved.delete(key)) pinToHistory();
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage that cannot be reached holds nothing.
  }
}

export function isKept(key: string): boolean {
  try {
    return unsaved.has(key) || PREFIX + key in localStorage;
  } catch {
    return false;
  }
}

export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}

/** Tells of a change that another tab makes to one value. */
export function onKeptElsewhere(key: string, listener: () => void): void {
  // The key is null when the browser clears everything.
  addEventListener('storage', (event) => (event.key === null || event.key === PREFIX + key) && listener());
}

/** Each history entry needs its own copy, so this follows every change of address too. */
export function pinToHistory(): void {
  try {
    if (unsaved.size > 0 || history.state !== null) history.replaceState(unsaved, '');
  } catch {
    // Browsers limit the size and the rate of these. The values are still in memory.
  }
}
