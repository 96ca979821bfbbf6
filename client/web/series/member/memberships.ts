// Signs members in to this browser and out of it, and tells the screens of every tab.
import { sameName } from '../../../../domain/text/plain.ts';
import { href, redirect } from '../../address.ts';
import { forgetGamesOf, keptGame } from '../../kept/games.ts';
import { type KeptMembership, keptMemberships } from '../../kept/memberships.ts';
import { forget, keep, onKeptElsewhere, recall } from '../../kept/store.ts';
import { useHeard } from '../../parts/use-heard.ts';

const listeners = new Set<() => void>();
onKeptElsewhere('memberships', () => {
  leaveForgottenGame();
  tell();
});

/** A game that is open holds its token, though another tab has signed its member out. */
function leaveForgottenGame(): void {
  const [, screen, id = ''] = location.hash.split('/');
  if (screen === 'play' && keptGame(id).seats.length === 0) redirect(href('home'));
}

function tell(): void {
  for (const listener of listeners) listener();
}

function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function keepAll(memberships: readonly KeptMembership[]): void {
  keep('memberships', memberships);
  tell();
}

function othersThan({ seriesId, memberId }: KeptMembership): KeptMembership[] {
  return keptMemberships().filter((each) => each.seriesId !== seriesId || each.memberId !== memberId);
}

export function membersOf(seriesId: string): KeptMembership[] {
  return keptMemberships().filter((each) => each.seriesId === seriesId);
}

export function useMemberships(): KeptMembership[] {
  useHeard(onChange);
  return keptMemberships();
}

export function addressOf({ seriesId, memberId }: KeptMembership): string {
  return href('series', seriesId, memberId);
}

/** Takes the place of any older token of the same member. */
export function keepMembership(member: KeptMembership): void {
  keepAll([member, ...othersThan(member)]);
}

/** A reply may come after its member has signed out, so this adds nobody. */
export function noteMember(token: string, { name, code }: { readonly name: string; readonly code: string }): void {
  const codeStart = code.slice(0, 4);
  const all = keptMemberships();
  if (all.some((each) => each.token === token && (each.name !== name || each.codeStart !== codeStart)))
    keepAll(all.map((each) => (each.token === token ? { ...each, name, codeStart } : each)));
}

export function signOut(member: KeptMembership): void {
  forgetGamesOf(member);
  if (sameName(recall<string>('name') ?? '', member.name)) forget('name');
  keepAll(othersThan(member));
}
