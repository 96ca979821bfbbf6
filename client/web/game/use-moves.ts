import { useRef, useState } from 'preact/hooks';
import type { Game, GameHandle } from '../../sdk/index.ts';
import { codeOf } from '../backend.ts';
import { explain } from '../explain.ts';

export interface Moves {
  /** Makes a move for the game on the screen, unless one is under way for it. */
  make(move: (options: { readonly seen: Game }) => Promise<unknown>): void;
  /** Calls a letter after those that are still on their way, so that fast typing loses none. */
  queue(letter: string): void;
  readonly busy: boolean;
  readonly failure: string | null;
}

/** Changes when there is something new to decide, and not when somebody joins or a toss-up's tile turns. */
export function momentOf({ round, turn, called, actions }: Game): string {
  return [round?.puzzle, turn, called.length, actions].join();
}

export function useMoves(handle: GameHandle, seen: Game, onUnseated?: () => void): Moves {
  const moment = momentOf(seen);
  const letters = useRef({ waiting: new Set<string>(), last: Promise.resolve() });
  // A push can show a move long before its reply comes, so a move holds up only the moment that it was made in.
  const underWay = useRef<{ readonly moment: string } | null>(null);
  if (underWay.current?.moment !== moment) underWay.current = null;
  const [, redraw] = useState({});
  const [failed, setFailed] = useState<{ readonly version: number; readonly text: string } | null>(null);

  const fail = (error: unknown): void => {
    if (codeOf(error) === 'unauthorized' && handle.role === 'player') onUnseated?.();
    setFailed({ version: handle.game.version, text: explain(error) });
  };

  const mark = (move: typeof underWay.current): void => {
    underWay.current = move;
    redraw({});
  };

  const make: Moves['make'] = (move) => {
    if (underWay.current !== null) return;
    const made = { moment };
    mark(made);
    setFailed(null);
    move({ seen })
      .catch(fail)
      .then(() => underWay.current === made && mark(null));
  };

  const isStillSeen = ({ round, turn, actions }: Game): boolean =>
    round?.puzzle === seen.round?.puzzle && turn === seen.turn && actions.includes('guess');
  const queue: Moves['queue'] = (letter) => {
    const { waiting, last } = letters.current;
    if (waiting.has(letter)) return;
    waiting.add(letter);
    setFailed(null);
    letters.current.last = last
      .then(async () => isStillSeen(handle.game) && handle.guess(letter))
      .catch(fail)
      .then(() => void waiting.delete(letter));
  };

  return {
    make,
    queue,
    busy: underWay.current !== null,
    failure: failed?.version === seen.version ? failed.text : null,
  };
}

/** What the controls, and each part of them, are given. */
export interface ControlProps {
  readonly game: Game;
  readonly handle: GameHandle;
  readonly moves: Moves;
  /** The seats that this screen moves for. */
  readonly seats: readonly number[];
}
