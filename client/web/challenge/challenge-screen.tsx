import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { workingKey } from '../account/session.ts';
import { useSession } from '../account/use-session.ts';
import { LiveProjector, ToProjector } from '../live/host/projector.tsx';
import { Waiting } from '../parts/page.tsx';
import { useLoad } from '../parts/use-load.ts';
import { WayToEntry } from '../series/member/way-to-entry.tsx';
import { AskHostKey } from './ask-host-key.tsx';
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
  const { live, status } = handle.challenge;
  if (live && handle.role === 'host') {
    if (view === 'board') return <LiveProjector host={handle} />;
    if (status !== 'closed') return <ToProjector id={handle.id} />;
  }
  if (view === 'board' && (!live || status === 'closed')) return <ProjectorScreen handle={handle} />;
  return handle.role === 'host' ? (
    <HostScreen host={handle} />
  ) : (
    <AskHostKey of="challenge" take={(key) => takeHostKey(handle.id, key)} onHost={setHost} />
  );
}
