// The API refuses in English, and in a programmer's terms: fields, tokens, seat numbers. The page says the same to a
// player. It goes by a refusal's code, reason, values and field, never by its wording.

import type { Refusal } from '../../domain/refusal.ts';
import { t } from '../../languages/t.ts';
import { said, type Told, type Wording, type Wordings } from '../../languages/wording.ts';
import { FairwheelError } from '../sdk/index.ts';
import { messageOf } from '../words/message-of.ts';
import { PLAYING, SEAT_GONE } from '../words/refusals/playing.ts';
import { wait } from '../words/refusals/wait.ts';

export const UNREACHABLE: string = t('The server cannot be reached. Check your connection and try again.');
const NOT_ANSWERING = t('The server is not answering just now. Try again in a moment.');

const BY_CODE: Readonly<Record<string, string>> = {
  unreachable: UNREACHABLE,
  'bad-reply': t("Something other than the game's server answered. Check your connection, or sign in to the Wi-Fi."),
  'bad-commit': t("Do not trust this game: the server's record of it does not add up."),
  unavailable: NOT_ANSWERING,
  throttled: NOT_ANSWERING,
  busy: t('The server is busy just now. Try again in a moment.'),
  'stale-version': t('The game had moved on, so that did not count.'),
  unauthorized: t('This browser no longer has a place in this game.'),
  forbidden: t('You are not allowed to do that.'),
  'not-found': t('That is not on this server. The link may be mistyped, or have expired.'),
  'not-your-turn': t('It is not your turn.'),
  'not-allowed-now': t('That cannot be done just now.'),
};

const byReason: Record<string, Wording> = { ...PLAYING };

/** For the code that comes on demand, which brings the words for the refusals that only it can meet. */
export function learnRefusals(wordings: Wordings): void {
  Object.assign(byReason, wordings);
}

/** By its shape, since the class `Refusal` would bring every reason's English into the first load. */
function isRefused(error: unknown): error is FairwheelError | Refusal {
  return error instanceof Object && 'code' in error && 'values' in error;
}

/** A failure in words for a player. */
export function explain(error: unknown): string {
  if (!isRefused(error)) return messageOf(error);
  const { code, reason = '', values, field = '' } = error;
  const plain = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'number' ? value : String(value),
  ]);
  const told: Told = { ...Object.fromEntries(plain), field: field.replace(/\[\d+\]/, '[]') };
  return (
    said(byReason[reason], told) ??
    (error instanceof FairwheelError && error.retryAfter
      ? `${t('Too many requests have come from your network.')} ${wait(error.retryAfter)}`
      : undefined) ??
    (field === 'seat' ? SEAT_GONE : BY_CODE[code]) ??
    t('The server would not take that ({code}).', { code: [reason || code, field].filter(Boolean).join(', ') })
  );
}
