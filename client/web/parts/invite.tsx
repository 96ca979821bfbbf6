import type { VNode } from 'preact';
import { ownUrl, publicUrl } from '../browser.ts';

interface InviteProps {
  readonly verb: string;
  readonly code: string;
  readonly address: string;
  /** What draws the QR code: `QrLater` on a screen of the first load, and otherwise `Qr`. */
  readonly qr: (props: { readonly text: string }) => VNode;
  /** Leaves out the advice for a server that phones cannot reach. */
  readonly isQuiet?: boolean;
}

export function Invite({ verb, code, address, qr: Qr, isQuiet = false }: InviteProps): VNode {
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
