import type { VNode } from 'preact';
import { isShut } from '../../../domain/model/state.ts';
import type { Game } from '../../sdk/index.ts';
import { href } from '../address.ts';
import { Invite } from '../parts/invite.tsx';
import { QrLater } from '../parts/qr-later.tsx';

/** The code, and a QR code with the game's id, which works even where a network's codes must wait. */
export function Invitation({ game }: { readonly game: Game }): VNode | null {
  const { code, status } = game;
  return code === null ? null : (
    <Invite
      verb={isShut(game) ? 'Watch' : 'Join'}
      code={code}
      address={href('join', game.id)}
      qr={QrLater}
      isQuiet={status !== 'lobby'}
    />
  );
}
