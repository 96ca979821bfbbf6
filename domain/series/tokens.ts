// What a member's token and code look like. Only a server can tell whether one is true.

export const MEMBER_CODE_LENGTH = 12;

export interface Membership {
  readonly seriesId: string;
  readonly memberId: string;
}

/** A token is this, a dot, and a signature. Stored members' tokens must keep working, so it never changes. */
export function memberClaim({ seriesId, memberId }: Membership): string {
  return `member${seriesId}${memberId}`;
}

export function memberOfToken(token: string | null | undefined): Membership | null {
  const [, seriesId, memberId] = /^member([\da-f]{32})([\da-f]{16})\./.exec(token ?? '') ?? [];
  return seriesId && memberId ? { seriesId, memberId } : null;
}
