import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../languages/t.ts';
import { keptGame } from '../kept/games.ts';
import { Later } from '../parts/later.tsx';
import { Players } from '../parts/players.tsx';
import { Settling } from '../parts/settling.tsx';
import { Ending } from './ending.tsx';
import { ScenePuzzle } from './scene-puzzle.tsx';
import { useSecondsUntil } from './server-time.ts';
import { Side, type SideProps } from './side.tsx';
import type { Entry } from './use-entry.ts';

interface Props extends SideProps {
  readonly entry: Entry | null;
  /** Goes under the wheel while the game is on. */
  readonly children?: ComponentChildren;
}

/** A game that has begun: the board, the players, and beside them the wheel or the standings. */
export function PlayArea(props: Props): VNode {
  const { handle, scene, entry, children } = props;
  const { game, solved } = scene;
  const wait = useSecondsUntil(game.status === 'playing' && !solved ? (game.round?.startsAt ?? null) : null, handle);
  return (
    <>
      <ScenePuzzle scene={scene} wait={wait} />
      {game.status !== 'ended' && <Players game={game} own={handle.seat} solved={solved} />}
      {game.status === 'ended' ? (
        <Settling on="the end">
          {entry ? (
            <Later isPart>{({ EntryEnding }) => <EntryEnding handle={handle} game={game} entry={entry} />}</Later>
          ) : keptGame(game.id).member ? (
            <Later isPart>{({ PracticeEnding }) => <PracticeEnding game={game} />}</Later>
          ) : (
            <Ending handle={handle} game={game} />
          )}
        </Settling>
      ) : (
        <section class="side" aria-label={t('Play [[a noun: the part of the screen with the wheel and the moves]]')}>
          {entry && <Later isPart>{({ EntryNote }) => <EntryNote game={game} entry={entry} />}</Later>}
          <Side {...props} isOpen={wait === 0} />
          {children}
        </section>
      )}
    </>
  );
}
