// What an operator may set, on AWS and locally alike, and the functions' settings that it becomes.
import { sha256Hex } from '../domain/model/hash.ts';
import type { OptionalSetting } from '../functions/settings.ts';

/** Too long to guess, and fit for a header. */
export const KEY = {
  pattern: /^[!-~]{16,256}$/,
  rule: 'must be 16 to 256 ASCII characters with no space. `openssl rand -hex 16` makes a good one',
} as const;

/** Nothing here can end the content policy's directive, or begin another. */
export const FRAME_ANCESTOR = {
  pattern: /^(?:\*|'self'|https?:\/\/(?:\*\.)?[a-z\d.-]+(?::(?:\d{1,5}|\*))?)$/i,
  rule: "must be an origin such as https://quiz.example.com or https://*.example.com, or 'self', or *",
} as const;

export const RETAIN_DAYS = { most: 36_500, rule: 'must be a number of days above 0, and at most 36500' } as const;

/**
 * Several keys in one text, with spaces or commas between them. One key may hold a comma, so a text is also a key as
 * it stands, and is parted at its commas only if every part is long enough to be one.
 */
export function keysIn(text: string): string[] {
  return text
    .trim()
    .split(/,?\s+/)
    .flatMap((key) => {
      const parts = key.split(',');
      return parts.length > 1 && parts.every((part) => KEY.pattern.test(part))
        ? [...parts, ...(KEY.pattern.test(key) ? [key] : [])]
        : [key];
    });
}

export interface Choices {
  readonly createKey?: string | readonly string[];
  readonly operatorKey?: string | readonly string[];
  readonly public?: boolean;
  readonly retainDays?: number;
  readonly frameAncestors?: readonly string[];
}

/** Only the keys' hashes reach a function. */
export function settingsOf(
  { createKey, operatorKey, public: isPublic, retainDays, frameAncestors }: Choices,
  { publicUrl, hasEventBus }: { readonly publicUrl: string | undefined; readonly hasEventBus: boolean },
): Readonly<Record<OptionalSetting, string | undefined>> {
  const hashes = (keys: Choices['createKey']): string | undefined =>
    [keys ?? []].flat().filter(Boolean).map(sha256Hex).join(' ') || undefined;
  return {
    CREATE_KEY_HASH: hashes(createKey),
    OPERATOR_KEY_HASH: hashes(operatorKey),
    IS_PUBLIC: isPublic ? 'true' : undefined,
    HAS_EVENT_BUS: hasEventBus ? 'true' : undefined,
    RETAIN_DAYS: retainDays?.toString(),
    FRAME_ANCESTORS: frameAncestors?.join(' ') || undefined,
    PUBLIC_URL: publicUrl,
  };
}
