import type { VNode } from 'preact';
import { rich } from '../../../languages/t.ts';
import { ownUrl, publicUrl } from '../browser.ts';

const CALLS = {
  Join: (address: VNode) => rich('Join at {address} with the code [[the code follows, in large letters]]', { address }),
  Watch: (address: VNode) =>
    rich('Watch at {address} with the code [[the code follows, in large letters]]', { address }),
  Enter: (address: VNode) =>
    rich('Enter at {address} with the code [[the code follows, in large letters]]', { address }),
  Play: (address: VNode) => rich('Play at {address} with the code [[the code follows, in large letters]]', { address }),
};

interface InviteProps {
  readonly verb: keyof typeof CALLS;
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
        <p>{CALLS[verb](<b class="address">{url.replace(/^https:\/\/|\/$/g, '')}</b>)}</p>
        <p class="code" translate={false}>
          {code}
        </p>
        {reachable === null && !isQuiet && (
          <p class="aside">
            {rich('Only this computer can reach that address. For phones, start the server with {command}', {
              command: <code translate={false}>npm start -- --host 0.0.0.0</code>,
            })}
          </p>
        )}
      </div>
    </div>
  );
}
