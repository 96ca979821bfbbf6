import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { whyStopped } from '../account/let-in.tsx';
import { workingKey } from '../account/session.ts';
import { SignInButton } from '../account/sign-in-button.tsx';
import { useSession } from '../account/use-session.ts';
import { HostKeyForm } from '../parts/host-key-form.tsx';
import { Waiting } from '../parts/page.tsx';
import { useLoad } from '../parts/use-load.ts';
import { WayToEntry } from '../series/member/way-to-entry.tsx';
import { CheckScreen } from './check.tsx';
import { Door } from './door.tsx';
import { HostScreen } from './host-screen.tsx';
import { openAsEntrant, openAsHost, takeHostKey } from './hosting.ts';
import { NewChallenge } from './new-challenge.tsx';
import { ProjectorScreen } from './standings.tsx';

export function ChallengeScreen({
  id,
  view,
}: {
  readonly id: string | undefined;
  readonly view: string | undefined;
}): VNode {
  useSession();
  if (!id) return <NewChallenge />;
  if (view === 'check') return <CheckScreen id={id} />;
  // A handle holds the key that it was opened with, so another key opens it afresh.
  return view === 'host' || view === 'board' ? (
    <Hosting key={workingKey()} id={id} view={view} />
  ) : (
    <Entering id={id} />
  );
}

function Entering({ id }: { readonly id: string }): VNode {
  const loaded = useLoad(() => openAsEntrant(id));
  if (loaded.status !== 'ready') return <Waiting loaded={loaded} />;
  const { challenge } = loaded.value;
  return challenge.seriesId ? (
    <WayToEntry challenge={challenge} seriesId={challenge.seriesId} />
  ) : (
    <Door handle={loaded.value} />
  );
}

function Hosting({ id, view }: { readonly id: string; readonly view: 'host' | 'board' }): VNode {
  const loaded = useLoad(() => openAsHost(id));
  const [host, setHost] = useState<ChallengeHandle | null>(null);
  if (loaded.status !== 'ready') return <Waiting loaded={loaded} />;
  const handle = host ?? loaded.value;
  if (view === 'board') return <ProjectorScreen handle={handle} />;
  return handle.role === 'host' ? <HostScreen host={handle} /> : <AskHostKey id={handle.id} onKey={setHost} />;
}

function AskHostKey({ id, onKey }: { readonly id: string; readonly onKey: (host: ChallengeHandle) => void }): VNode {
  const session = useSession();
  const tryKey = async (token: string): Promise<boolean> => {
    const host = await takeHostKey(id, token);
    if (host) onKey(host);
    return host !== null;
  };
  return (
    <HostKeyForm
      of="challenge"
      where="A host key opens it too. On the screen that set the challenge, choose Copy the host key."
      tryKey={tryKey}
    >
      {session && !session.stopped ? (
        <p>The account of {session.name} does not host this challenge.</p>
      ) : (
        <>
          <p>{session ? whyStopped(session) : 'If you set it, sign in to your account.'}</p>
          <SignInButton />
        </>
      )}
    </HostKeyForm>
  );
}
