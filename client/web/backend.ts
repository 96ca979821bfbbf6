import { Fairwheel, FairwheelError } from '../sdk/index.ts';
import { ownUrl } from './browser.ts';
import { keep, recall } from './kept/store.ts';

/** The backend that served this page. */
export function backend(): Fairwheel {
  return new Fairwheel({ url: ownUrl(), createKey: recall<string>('create-key') ?? undefined });
}

export function keepCreateKey(key: string): void {
  keep('create-key', key);
}

export function codeOf(error: unknown): string | null {
  return error instanceof FairwheelError ? error.code : null;
}
