import type { VNode } from 'preact';
import { GameScreen } from './game/game-screen.tsx';
import { JoinScreen } from './game/join-screen.tsx';
import { HomeScreen } from './home/home-screen.tsx';
import { Later } from './parts/later.tsx';
import { useAddress } from './use-address.ts';

export function App(): VNode {
  const [screen, id, part] = useAddress();
  const key = [screen, id, part].join();
  if (screen === 'list') return <Later key={key}>{({ ListScreen }) => <ListScreen id={id} />}</Later>;
  if (screen === 'replay') return <Later key={key}>{({ ReplayScreen }) => <ReplayScreen id={id} />}</Later>;
  if (screen === 'challenge')
    return <Later key={key}>{({ ChallengeScreen }) => <ChallengeScreen id={id} view={part} />}</Later>;
  if (screen === 'join' && id) return <JoinScreen key={key} code={id} />;
  if (screen === 'play' && id) return <GameScreen key={key} view="play" id={id} seat={Number(part)} />;
  if ((screen === 'board' || screen === 'host') && id) return <GameScreen key={key} view={screen} id={id} />;
  return <HomeScreen />;
}
