import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { backend, codeOf } from '../backend.ts';
import { keepChallenge, keptChallenge } from '../kept/challenges.ts';
import { Failure, Form } from '../parts/forms.tsx';
import { CardPage, Waiting } from '../parts/page.tsx';
import { useLoad } from '../parts/use-load.ts';
import { useTask } from '../parts/use-task.ts';
import { Door } from './door.tsx';
import { HostScreen } from './host-screen.tsx';
import { NewChallenge } from './new-challenge.tsx';
import { ProjectorScreen } from './standings.tsx';

export function ChallengeScreen({
  id,
  view,
}: {
  readonly id: string | undefined;
  readonly view: string | undefined;
}): VNode {
  return id ? <Opening id={id} view={view} /> : <NewChallenge />;
}

function Opening({ id, view }: { readonly id: string; readonly view: string | undefined }): VNode {
  const loaded = useLoad(async () => {
    const open = await backend().challenge(id);
    const { hostToken, entries } = keptChallenge(open.id);
    const token = view === undefined ? entries.at(-1)?.token : hostToken;
    // A kept token may be dead, if the challenge was restored from a backup.
    return token
      ? backend()
          .challenge(open.id, { token })
          .catch((error) => (codeOf(error) === 'unauthorized' ? open : Promise.reject(error)))
      : open;
  });
  const [host, setHost] = useState<ChallengeHandle | null>(null);
  if (loaded.status !== 'ready') return <Waiting loaded={loaded} />;
  const handle = host ?? loaded.value;
  if (view === 'board') return <ProjectorScreen handle={handle} />;
  if (view !== 'host') return <Door handle={handle} />;
  return handle.token ? <HostScreen host={handle} /> : <AskHostKey open={handle} onKey={setHost} />;
}

function AskHostKey({
  open,
  onKey,
}: {
  readonly open: ChallengeHandle;
  readonly onKey: (host: ChallengeHandle) => void;
}): VNode {
  const task = useTask();
  const accept = (token: string): void =>
    task.run(async () => {
      const wrong = new Error("That is not this challenge's host key.");
      if (!token.startsWith('challenge.')) throw wrong;
      const host = await backend()
        .challenge(open.id, { token })
        .catch((error) => Promise.reject(codeOf(error) === 'unauthorized' ? wrong : error));
      keepChallenge(host.id, { title: host.challenge.title, hostToken: token });
      onKey(host);
    });
  return (
    <CardPage title="Host this challenge">
      <Form class="stack" onSubmit={(field) => accept(field('key'))}>
        <p>On the screen that set the challenge, choose Copy the host key. Send it to yourself, and paste it here.</p>
        <label class="field">
          <span>Host key</span>
          <input name="key" type="password" required autocomplete="off" />
        </label>
        <Failure text={task.failure} />
        <button type="submit" class="primary">
          Take the controls
        </button>
      </Form>
    </CardPage>
  );
}
