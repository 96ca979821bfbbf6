import type { VNode } from 'preact';
import { t } from '../../../languages/t.ts';
import type { Session } from '../account/session.ts';
import { href } from '../address.ts';
import { keep } from '../kept/store.ts';

/** The ways to host that have a screen of their own, and who is signed in. */
export function Doors({ session }: { readonly session: Session | null }): VNode {
  return (
    <nav class="doors" aria-label={t('Hosting')}>
      <a class="button door seat-2" href={href('live')}>
        {t('Play live')} <small>{t('A whole room at once, on phones')}</small>
      </a>
      <a class="button door seat-1" href={href('challenge')}>
        {t('Set a challenge')} <small>{t('Homework or a contest, from one link')}</small>
      </a>
      <a class="button door seat-3" href={href('series')} onClick={() => keep('series-kind', 'class')}>
        {t('Make a class')} <small>{t('One slip each, for a whole term')}</small>
      </a>
      <a class="button door seat-4" href={href('series')} onClick={() => keep('series-kind', 'daily')}>
        {t('Run a daily puzzle')} <small>{t('A new one each day, at one link')}</small>
      </a>
      {session ? (
        <a class="button quiet who" href={href('account')} aria-label={t('Account: {name}', { name: session.name })}>
          <bdi>{session.name}</bdi>
        </a>
      ) : (
        <a class="button quiet who" href={href('sign-in')}>
          {t('Sign in')}
        </a>
      )}
    </nav>
  );
}
