import type { VNode } from 'preact';
import { LIMITS } from '../../../domain/limits.ts';
import { modes } from '../../../domain/modes/modes.ts';
import type { Game } from '../../sdk/index.ts';
import { nameAt } from '../../words/wording.ts';
import { go, href } from '../address.ts';
import { backend, codeOf } from '../backend.ts';
import { explain } from '../explain.ts';
import { carryOver, keepProgress, keepSeat, keptGame } from '../kept/games.ts';
import { keep, recall } from '../kept/store.ts';
import { Failure, Form } from '../parts/forms.tsx';
import { CardPage, Waiting } from '../parts/page.tsx';
import { useLoad } from '../parts/use-load.ts';
import { useTask } from '../parts/use-task.ts';
import { CodeForm } from './code-form.tsx';

export function JoinScreen({ code }: { readonly code: string }): VNode {
  const loaded = useLoad(() => newestGame(code));
  if (loaded.status === 'failed' && codeOf(loaded.error) === 'not-found') {
    return (
      <CardPage title="Join a game">
        <p role="alert">{explain(loaded.error)}</p>
        <CodeForm label="Type the code again" />
      </CardPage>
    );
  }
  return loaded.status === 'ready' ? <Join game={loaded.value} /> : <Waiting loaded={loaded} />;
}

/** A code that was read out an hour ago still leads to the game that the room is playing now. */
async function newestGame(code: string): Promise<Game> {
  let handle = await backend().open(code);
  while (handle.game.rematch !== null) {
    carryOver(handle.id, handle.game.rematch);
    handle = await handle.followRematch();
  }
  return handle.game;
}

function Join({ game }: { readonly game: Game }): VNode {
  const task = useTask();
  const { seats } = keptGame(game.id);
  const join = (who: { readonly name: string } | { readonly seat: number }): void =>
    task.run(async () => {
      const handle = await backend().join(game.id, who);
      const { seat, token } = handle;
      if (seat === null || token === undefined) throw new Error('The server gave no seat.');
      if ('name' in who) keep('name', who.name);
      keepSeat(game.id, { seat, token, name: nameAt(handle.game, seat) });
      keepProgress(handle);
      go(href('play', game.id, seat));
    });

  const teams = (
    <div class="stack teams">
      <h2>Choose your team</h2>
      {game.players
        .filter(({ bot }) => !bot)
        .map(({ seat, name }) => (
          <button key={seat} type="button" class={`seat-${seat}`} onClick={() => join({ seat })}>
            <bdi>{name}</bdi>
          </button>
        ))}
    </div>
  );
  const byName = (
    <Form class="stack" onSubmit={(field) => join({ name: field('name') })}>
      <label class="field">
        <span>{seats.length > 0 ? 'Or join as somebody else' : 'Your name'}</span>
        <input
          name="name"
          class="large"
          required
          maxLength={LIMITS.name}
          autocomplete="nickname"
          defaultValue={seats.length > 0 ? '' : (recall<string>('name') ?? '')}
        />
      </label>
      <button type="submit" class={seats.length > 0 ? '' : 'primary huge'} aria-busy={task.busy}>
        Join
      </button>
    </Form>
  );

  const isOver = game.status === 'ended';
  return (
    <CardPage title={`Join ${modes[game.mode].title}`}>
      {seats.map(({ seat, name }) => (
        <a key={seat} class="button primary" href={href('play', game.id, seat)}>
          Go on as {name}
        </a>
      ))}
      {isOver && <p>This game is over.</p>}
      {!isOver && game.locked && seats.length === 0 && (
        <p>
          {game.unlockedSeat === null
            ? 'This game is locked. Ask the host to unlock it. To get your seat back, join with the name that you had.'
            : `The host has unlocked this game for ${nameAt(game, game.unlockedSeat)} alone.`}
        </p>
      )}
      {!isOver && (game.seating === 'teams' ? teams : byName)}
      <Failure text={task.failure} />
      <p class="links">
        <a href={href('board', game.id)}>Show the board here</a>
        <a href={href('host', game.id)}>I am the host</a>
      </p>
    </CardPage>
  );
}
