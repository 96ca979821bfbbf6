import type { VNode } from 'preact';
import type { Session } from '../account/session.ts';
import { href } from '../address.ts';
import { keep } from '../kept/store.ts';

/** The ways to host that have a screen of their own, and who is signed in. */
export function Doors({ session }: { readonly session: Session | null }): VNode {
  return (
    <nav class="doors" aria-label="Hosting">
      <a class="button door seat-2" href={href('live')}>
        Play live <small>A whole room at once, on phones</small>
      </a>
      <a class="button door seat-1" href={href('challenge')}>
        Set a challenge <small>Homework or a contest, from one link</small>
      </a>
      <a class="button door seat-3" href={href('series')} onClick={() => keep('series-kind', 'class')}>
        Make a class <small>One slip each, for a whole term</small>
      </a>
      <a class="button door seat-4" href={href('series')} onClick={() => keep('series-kind', 'daily')}>
        Run a daily puzzle <small>A new one each day, at one link</small>
      </a>
      {session ? (
        <a class="button quiet who" href={href('account')} aria-label={`Account: ${session.name}`}>
          <bdi>{session.name}</bdi>
        </a>
      ) : (
        <a class="button quiet who" href={href('sign-in')}>
          Sign in
        </a>
      )}
    </nav>
  );
}
