/** The `code` of a system error, or of the error that caused it. */
export function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return codeOf(error.cause) ?? ('code' in error && typeof error.code === 'string' ? error.code : undefined);
}

/** What to tell the user if the disk is the cause of this error, and otherwise null. LevelDB gives only the system's words. */
export function diskFull(error: unknown, folder: string): string | null {
  if (!(error instanceof Error)) return null;
  if (!/ENOSPC|EDQUOT|EFBIG|no space left|not enough space|quota exceeded|file too large/i.test(error.message))
    return diskFull(error.cause, folder);
  return `The disk that holds ${folder} is full. No stored game is harmed: make room, and start again.`;
}
