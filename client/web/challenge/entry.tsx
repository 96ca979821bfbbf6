// An entry's game, before it starts and after it ends.
import type { VNode } from 'preact';
import type { Game } from '../../../domain/model/view.ts';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import type { GameHandle } from '../../sdk/handle.ts';
import { duration, statusWords } from '../../words/challenges.ts';
import { money } from '../../words/money.ts';
import { counted } from '../../words/wording.ts';
import { href } from '../address.ts';
import { withoutAccount } from '../backend.ts';
import { HowToPlay } from '../game/menus.tsx';
import { Receipt } from '../game/receipt.tsx';
import { keepEntry } from '../kept/challenges.ts';
import { Failure } from '../parts/forms.tsx';
import { useTask } from '../parts/use-task.ts';
import { usePolled } from './use-polled.ts';

interface Props {
  readonly handle: GameHandle;
  readonly game: Game;
}

/** An invitation's link is the first that this browser hears of its challenge. */
async function challengeOf({ handle: { token }, game }: Props): Promise<ChallengeHandle> {
  const challenge = await withoutAccount().challenge(game.challengeId ?? '', { token });
  if (token) keepEntry(challenge.challenge, token);
  return challenge;
}

export function EntryLobby(props: Props): VNode {
  const { handle, game } = props;
  const task = useTask();
  const { value, failure } = usePolled(
    () => challengeOf(props),
    ({ challenge }) => (challenge.status === 'upcoming' ? 5_000 : null),
  );
  const challenge = value?.challenge;
  return (
    <section class="card">
      {challenge && (
        <>
          <h2 class="title">
            <bdi>{challenge.title}</bdi>
          </h2>
          <p role="status">{statusWords(challenge)}</p>
        </>
      )}
      <h2>How to play</h2>
      <HowToPlay game={game} />
      <p class="aside">You can close this tab, and come back to your entry on this device until it closes.</p>
      <Failure text={task.failure ?? failure} />
      {handle.seat !== null && (
        <button
          type="button"
          class="primary huge"
          disabled={challenge?.status !== 'open'}
          aria-busy={task.busy}
          onClick={() => task.run(() => handle.start())}
        >
          Start
        </button>
      )}
    </section>
  );
}

export function EntryEnding(props: Props): VNode {
  const { handle, game } = props;
  const { value, failure } = usePolled(
    async () => {
      const [challenge, result] = await Promise.all([challengeOf(props), handle.result()]);
      return { challenge: challenge.challenge, result, you: (await challenge.standings({ limit: 1 })).you };
    },
    ({ challenge }) => (challenge.status === 'closed' ? null : challenge.status === 'open' ? 30_000 : 3_000),
  );
  const { you, challenge, result } = value ?? {};
  return (
    <section class="side ending" aria-label="The end">
      <h2>
        {you?.solved ?? game.players[0]?.solved} of {game.rules.rounds} solved
      </h2>
      {you && challenge && (
        <p class="rank">
          You are number <b>{you.rank}</b>
          {challenge.status === 'closed' ? ` of ${challenge.entrants}` : ' so far'}, in {duration(you.seconds)}
          {you.winnings > 0 && ` with ${money(you.winnings)}`}.
        </p>
      )}
      {challenge && <p class="aside">{statusWords(challenge)}</p>}
      <Failure text={failure} />
      <ol class="standings played" aria-label="Your puzzles">
        {result?.rounds.map(({ number, answer, winner, misses }) => (
          <li key={number} class={winner === null ? 'seat-2' : 'seat-1'}>
            <bdi>{answer}</bdi>{' '}
            <small>
              {winner === null ? 'not solved' : 'solved'}, {counted(misses, 'miss', 'misses')}
            </small>
          </li>
        ))}
      </ol>
      <div class="row">
        <a class="button primary" href={href('challenge', game.challengeId ?? '')}>
          The challenge
        </a>
        <a class="button" href={href('replay', game.id)}>
          Replay and check
        </a>
      </div>
      <Receipt handle={handle} />
    </section>
  );
}
