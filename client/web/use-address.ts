import { useLayoutEffect, useState } from 'preact/hooks';
import { claimOf } from '../../domain/model/claims.ts';
import { href, isFromParent } from './address.ts';
import { keepSeat } from './kept/games.ts';
import { offerMemberSecret } from './kept/memberships.ts';
import { lend, pinToHistory } from './kept/store.ts';

/** Takes a token or an account's key out of the address bar and the history. A token is kept, and the key is returned in its address. */
function withoutSecret(): string {
  const [given = '', query] = location.hash.split('?');
  const token = new URLSearchParams(query).get('token');
  if (isFromParent() && token) lend();
  const address = token && /^#\/series\/\w+$/.test(given) ? offerMemberSecret(token) : given;
  const [, id, seat] = /^#\/play\/([\da-f]{32})\/(\d)$/.exec(address) ?? [];
  const claim = claimOf(token);
  if (id && token && claim?.role === 'player' && claim.seat === Number(seat))
    keepSeat(id, { seat: claim.seat, token, name: '' });
  const shown = address.startsWith(href('sign-in', '')) ? href('sign-in') : address;
  if (shown !== location.hash) history.replaceState(history.state, '', shown);
  return address;
}

/** Is told that the address has changed. The screen changes only when it calls `leave`. */
type Gate = (leave: () => void) => void;

let gate: Gate | null = null;

/** Lets the screen that is shown ask before it is left, by a link or by Back. Returns what stops it. */
export function gateLeaving(given: Gate): () => void {
  gate = given;
  return () => {
    if (gate === given) gate = null;
  };
}

export function useAddress(): string {
  const [hash, setHash] = useState(withoutSecret);
  useLayoutEffect(() => {
    const follow = (): void => {
      pinToHistory();
      const next = withoutSecret();
      if (gate) gate(() => setHash(next));
      else setHash(next);
    };
    pinToHistory();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return hash;
}
