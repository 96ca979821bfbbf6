import type { VNode } from 'preact';
import { isShut } from '../../../domain/model/state.ts';
import type { Game } from '../../sdk/index.ts';
import { href } from '../address.ts';
import { ownUrl, publicUrl } from '../browser.ts';
import { Qr } from '../parts/qr.tsx';

/** The code, and a QR code with the game's id, which works even where a network's codes must wait. */
export function Invitation({ game }: { readonly game: Game }): VNode | null {
  const { code, status } = game;
  return code === null ? null : (
    <Invite
      verb={isShut(game) ? 'Watch' : 'Join'}
      code={code}
      address={href('join', game.id)}
      isQuiet={status !== 'lobby'}
    />
  );
}

interface InviteProps {
  readonly verb: string;
  readonly code: string;
  readonly address: string;
  /** Leaves out the advice for a server that phones cannot reach. */
  readonly isQuiet?: boolean;
}

export function Invite({ verb, code, address, isQuiet = false }: InviteProps): VNode {
  const reachable = publicUrl();
  const url = reachable ?? ownUrl();
  return (
    <div class="invitation">
      <Qr text={url + address} />
      <div>
        <p>
          {verb} at <b class="address">{url.replace(/^https:\/\/|\/$/g, '')}</b> with the code
        </p>
        <p class="code" translate={false}>
          {code}
        </p>
        {reachable === null && !isQuiet && (
          <p class="aside">
            Only this computer can reach that address. For phones, start the server with{' '}
            <code>npm start -- --host 0.0.0.0</code>
          </p>
        )}
      </div>
    </div>
  );
}
