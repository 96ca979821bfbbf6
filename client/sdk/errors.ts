import type { RefusalCode } from '../../domain/refusal.ts';

/** The server's codes, and the SDK's own. A newer server may send others. */
export type ErrorCode =
  | RefusalCode
  /** No reply came, however often the request was sent. A command may still have taken effect. */
  | 'unreachable'
  /** The gateway kept answering 429. */
  | 'throttled'
  /** What answered is not a Fairwheel backend. */
  | 'bad-reply'
  /** A commit is not what was sent, does not have its hash, or is at odds with a receipt. */
  | 'bad-commit'
  | (string & {});

/** Every failure of the SDK. `message` is one line that a player can read. */
export class FairwheelError extends Error {
  override readonly name = 'FairwheelError';
  readonly code: ErrorCode;
  /** The HTTP status, if an error reply is the cause. */
  readonly status: number | undefined;
  /** The field of the request that is at fault, such as `rules.wheel[2]`, if the server named one. */
  readonly field: string | undefined;
  /** Which of the server's refusals this is, for a screen that words it itself. It may change: go by `code`. */
  readonly reason: string | undefined;
  /** The numbers, names, times and ids that go with `reason`. */
  readonly values: Readonly<Record<string, unknown>>;
  /** With `rate-limited`, the seconds until the caller may go on. */
  readonly retryAfter: number | undefined;

  constructor(
    code: ErrorCode,
    message: string,
    details: Partial<Pick<FairwheelError, 'status' | 'field' | 'reason' | 'values' | 'retryAfter' | 'cause'>> = {},
  ) {
    super(message.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' '), details);
    this.code = code;
    this.status = details.status;
    this.field = details.field;
    this.reason = details.reason;
    this.retryAfter = details.retryAfter;
    this.values = details.values ?? {};
  }
}

export function hasCode(error: unknown, ...codes: readonly ErrorCode[]): error is FairwheelError {
  return error instanceof FairwheelError && codes.includes(error.code);
}
