// How the host's screens send a ruling: one at a time, after its warning, and never twice for want of a reply.

import type { VNode } from 'preact';
import { t } from '../../../languages/t.ts';
import { FairwheelError, type Game, type GameHandle } from '../../sdk/index.ts';
import { randomHex } from '../../sdk/random.ts';
import { Failure } from '../parts/forms.tsx';
import { useTask } from '../parts/use-task.ts';
import { useWarning, type Warner } from '../parts/use-warning.tsx';

/** The rulings that have had no reply, by their words. Each sends its own request again. */
export type Unanswered = Map<string, () => Promise<unknown>>;

export interface Ruler {
  /** For a ruling that does no harm if it is made twice. */
  run(ruling: () => Promise<unknown>): void;
  /** For any other. Until it has had a reply, a ruling in the same words is the same request. */
  once(words: string, ruling: (idempotencyKey: string) => Promise<unknown>): void;
  /** Holds other rulings back while it finds something out. */
  prepare<Found>(find: () => Promise<Found>, goOn: (found: Found) => void): void;
  readonly warn: Warner['before'];
  readonly busy: boolean;
  /** The last failure, the rulings that have had no reply, and the open warning. */
  readonly notices: VNode;
}

export interface RulingProps {
  readonly handle: GameHandle;
  readonly game: Game;
  readonly ruler: Ruler;
}

const NO_REPLY: readonly string[] = ['unreachable', 'bad-reply', 'throttled'];

function isRefusal(error: unknown): boolean {
  return error instanceof FairwheelError && !NO_REPLY.includes(error.code) && (error.status ?? 0) < 500;
}

export function useRulings(game: Game, unanswered: Unanswered, onRuled?: () => void): Ruler {
  const task = useTask();
  const warner = useWarning([game.round?.puzzle, game.unlockedSeat].join());
  const run: Ruler['run'] = (ruling) => task.run(() => ruling().then(onRuled));
  const send = (words: string, request: () => Promise<unknown>): void =>
    run(async () => {
      unanswered.set(words, request);
      try {
        await request();
        unanswered.delete(words);
      } catch (error) {
        if (isRefusal(error)) unanswered.delete(words);
        throw error;
      }
    });
  const once: Ruler['once'] = (words, ruling) => {
    const key = randomHex();
    send(words, unanswered.get(words) ?? (() => ruling(key)));
  };
  const forget = (words: string): void => {
    unanswered.delete(words);
    task.dismiss();
  };
  const notices = (
    <>
      <Failure text={task.failure} />
      {(task.busy ? [] : [...unanswered]).map(([words, request]) => (
        <div key={words} class="stack">
          <p>
            {t('"{ruling}" had no reply, and may have been done. Trying again cannot do it twice.', { ruling: words })}
          </p>
          <div class="pairs">
            <button type="button" onClick={() => send(words, request)}>
              {t('Try again')}
            </button>
            <button type="button" onClick={() => forget(words)}>
              {t('Leave it [[button: do not try again]]')}
            </button>
          </div>
        </div>
      ))}
      {warner.dialog}
    </>
  );
  return { run, once, prepare: task.run, warn: warner.before, busy: task.busy, notices };
}
