import type { VNode } from 'preact';
import { t } from '../../../languages/t.ts';
import { whyStopped } from '../account/let-in.tsx';
import { SignInButton } from '../account/sign-in-button.tsx';
import { useSession } from '../account/use-session.ts';
import { HostKeyForm } from '../parts/host-key-form.tsx';

interface Props<Host> {
  readonly of: 'challenge' | 'series';
  /** Resolves to null if the key does not fit. */
  readonly take: (key: string) => Promise<Host | null>;
  readonly onHost: (host: Host) => void;
}

/** For a host's address in a browser that is not the host's: sign in, or give the host key. */
export function AskHostKey<Host>({ of, take, onHost }: Props<Host>): VNode {
  const session = useSession();
  const tryKey = async (key: string): Promise<boolean> => {
    const host = await take(key);
    if (host) onHost(host);
    return host !== null;
  };
  return (
    <HostKeyForm
      of={of}
      where={
        of === 'series'
          ? t('A host key opens it too. On the screen that set the series, choose Copy the host key.')
          : t('A host key opens it too. On the screen that set the challenge, choose Copy the host key.')
      }
      tryKey={tryKey}
    >
      {session && !session.stopped ? (
        <p>
          {of === 'series'
            ? t('The account of {name} does not host this series.', { name: session.name })
            : t('The account of {name} does not host this challenge.', { name: session.name })}
        </p>
      ) : (
        <>
          <p>
            {session
              ? whyStopped(session)
              : of === 'series'
                ? t('If you set this series, sign in to your account.')
                : t('If you set this challenge, sign in to your account.')}
          </p>
          <SignInButton />
        </>
      )}
    </HostKeyForm>
  );
}
