import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../languages/t.ts';
import { href, IS_EMBEDDED, isOffered, redirect } from './address.ts';
import { GameScreen } from './game/game-screen.tsx';
import { JoinScreen } from './game/join-screen.tsx';
import { HomeScreen } from './home/home-screen.tsx';
import { hasLapsed, onWipedElsewhere } from './kept/store.ts';
import { Later } from './parts/later.tsx';
import { useAddress } from './use-address.ts';

/** When another tab signs out, this one drops all that it shows and holds. Only a player stays where they were. */
export function App(): VNode {
  const [wipes, setWipes] = useState(0);
  useLayoutEffect(
    () =>
      onWipedElsewhere(() => {
        if (!IS_EMBEDDED && !location.hash.startsWith(href('play', ''))) redirect(href('home'));
        setWipes((count) => count + 1);
      }),
    [],
  );
  return <Screen key={wipes} />;
}

function Screen(): VNode {
  const address = useAddress();
  if (hasLapsed() || !isOffered(address))
    return (
      <main class="notice-page">
        <p role="alert">
          {hasLapsed() ? t('Reload the page to go on playing.') : t('There is nothing to play at this address.')}
        </p>
      </main>
    );
  const [, screen, id, part] = address.split('/');
  const key = [screen, id, part].join();
  if (screen === 'list') return <Later key={key}>{({ ListScreen }) => <ListScreen id={id} />}</Later>;
  if (screen === 'shared') return <Later key={key}>{({ SharedScreen }) => <SharedScreen shareId={id ?? ''} />}</Later>;
  if (screen === 'replay') return <Later key={key}>{({ ReplayScreen }) => <ReplayScreen id={id} />}</Later>;
  if (screen === 'series' && (!id || part === 'host'))
    return <Later key={key}>{({ SeriesHostScreen }) => <SeriesHostScreen id={id} />}</Later>;
  if (screen === 'challenge')
    return <Later key={key}>{({ ChallengeScreen }) => <ChallengeScreen id={id} view={part} />}</Later>;
  if (screen === 'series' && id && part !== 'host')
    return <Later key={key}>{({ SeriesScreen }) => <SeriesScreen id={id} view={part} />}</Later>;
  if (screen === 'live') return <Later key={key}>{({ NewLive }) => <NewLive classId={id} />}</Later>;
  if (screen === 'account') return <Later key={key}>{({ AccountScreen }) => <AccountScreen view={id} />}</Later>;
  if (screen === 'sign-in') return <Later key={key}>{({ SignInScreen }) => <SignInScreen linked={id} />}</Later>;
  if (screen === 'join' && id) return <JoinScreen key={key} code={id} />;
  if (screen === 'play' && id) return <GameScreen key={key} view="play" id={id} seat={Number(part)} />;
  if ((screen === 'board' || screen === 'host') && id) return <GameScreen key={key} view={screen} id={id} />;
  return <HomeScreen />;
}
