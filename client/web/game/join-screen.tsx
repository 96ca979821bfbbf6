import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { seated } from '../../../domain/model/state.ts';
import { modes } from '../../../domain/modes/modes.ts';
import { sameName } from '../../../domain/text/plain.ts';
import type { Game } from '../../sdk/index.ts';
import { nameAt } from '../../words/wording.ts';
import { go, href, redirect } from '../address.ts';
import { codeOf, withoutAccount } from '../backend.ts';
import { explain } from '../explain.ts';
import { carryOver, keepProgress, keepSeat, keptGame, keptGames } from '../kept/games.ts';
import { keep } from '../kept/store.ts';
import { Failure, Form } from '../parts/forms.tsx';
import { NameField } from '../parts/name-field.tsx';
import { CardPage, Waiting } from '../parts/page.tsx';
import { useLoad } from '../parts/use-load.ts';
import { useTask } from '../parts/use-task.ts';
import { CodeForm } from './code-form.tsx';

const MOST_GAMES_BACK = 20;

export function JoinScreen({ code }: { readonly code: string }): VNode {
  const loaded = useLoad(() => gameFor(code));
  if (loaded.status === 'failed' && codeOf(loaded.error) === 'not-found') {
    return (
      <CardPage title="Join a game">
        <p role="alert">{explain(loaded.error)}</p>
        <CodeForm label="Type the code again" />
      </CardPage>
    );
  }
  if (loaded.status !== 'ready') return <Waiting loaded={loaded} />;
  return loaded.value ? <Join game={loaded.value} /> : <Waiting loaded={{ status: 'loading' }} />;
}

/** The one code box takes a challenge's code too. Null when it has led there. */
async function gameFor(code: string): Promise<Game | null> {
  try {
    return await newestGame(code);
  } catch (error) {
    if (codeOf(error) !== 'not-found') throw error;
    const { id } = await withoutAccount()
      .challenge(code)
      .catch((second) => Promise.reject(codeOf(second) === 'not-found' ? error : second));
    redirect(href('challenge', id));
    return null;
  }
}

/** A code that was read out an hour ago still leads to the game that the room is playing now. */
async function newestGame(code: string): Promise<Game> {
  let handle = await withoutAccount().open(code);
  if (keptGame(handle.id).seats.length === 0) await inheritSeats(handle.id);
  while (handle.game.rematch !== null) {
    carryOver(handle.id, handle.game.rematch);
    handle = await handle.followRematch();
  }
  return handle.game;
}

/** A rematch has a code of its own, and takes the tokens that this browser holds for the games before it. */
async function inheritSeats(id: string): Promise<void> {
  const seatedIn = new Set(keptGames().flatMap((game) => (game.seats.length > 0 ? game.id : [])));
  for (let [from, steps] = [id, 0]; seatedIn.size > 0 && steps < MOST_GAMES_BACK; steps++) {
    const [first] = await withoutAccount()
      .history(from)
      .catch(() => []);
    if (first?.command.type !== 'create' || first.command.previous === undefined) return;
    from = first.command.previous;
    if (seatedIn.has(from)) return carryOver(from, id);
  }
}

function Join({ game }: { readonly game: Game }): VNode {
  const task = useTask();
  const { seats } = keptGame(game.id);
  const [namesake, setNamesake] = useState<string | null>(null);
  const take = async (who: { readonly name: string } | { readonly seat: number }): Promise<void> => {
    const handle = await withoutAccount().join(game.id, who);
    const { seat, token } = handle;
    if (seat === null || token === undefined) throw new Error('The server gave no seat.');
    if ('name' in who) keep('name', who.name);
    keepSeat(game.id, { seat, token, name: nameAt(handle.game, seat) });
    keepProgress(handle);
    go(href('play', game.id, seat));
  };
  // In a game that is under way and unlocked, a player's name takes over their seat. That is asked first.
  const join = (who: { readonly name: string } | { readonly seat: number }): void =>
    task.run(async () => {
      const now = 'name' in who && game.status !== 'lobby' ? await withoutAccount().game(game.id) : null;
      const sitting =
        now && !now.locked && 'name' in who && seated(now).find(({ name, bot }) => !bot && sameName(name, who.name));
      if (sitting) setNamesake(sitting.name);
      else await take(who);
    });
  const takeOver = namesake !== null && (
    <div class="stack" role="alert">
      <p>
        <bdi>{namesake}</bdi> is already playing. Is that you, on a new device?
      </p>
      <button type="button" onClick={() => task.run(() => take({ name: namesake }))}>
        Yes, give me my seat back
      </button>
      <button type="button" class="primary" onClick={() => setNamesake(null)}>
        No, I will choose another name
      </button>
    </div>
  );
  const teams = (
    <div class="stack teams">
      <h2>Choose your team</h2>
      {game.players
        .filter(({ seat, bot, removed }) => !bot && (!removed || game.unlockedSeat === seat))
        .map(({ seat, name, removed }) => (
          <button key={seat} type="button" class={`seat-${seat}`} onClick={() => join({ seat })}>
            <bdi>{removed ? `Team ${seat + 1}` : name}</bdi>
          </button>
        ))}
    </div>
  );
  const byName = (
    <Form class="stack" onSubmit={(field) => join({ name: field('name') })}>
      <NameField another={seats.length > 0 && 'Or join as somebody else'} />
      <button type="submit" class={seats.length > 0 ? '' : 'primary huge'} aria-busy={task.busy}>
        Join
      </button>
    </Form>
  );

  const isOver = game.status === 'ended';
  return (
    <CardPage title={`Join ${modes[game.mode].title}`}>
      {seats.map(({ seat }) => (
        <a key={seat} class="button primary" href={href('play', game.id, seat)}>
          Go on as {nameAt(game, seat)}
        </a>
      ))}
      {isOver && <p>This game is over.</p>}
      {!isOver && game.locked && seats.length === 0 && (
        <p>
          {game.unlockedSeat === null
            ? `This game is locked. Ask the host to unlock it.${game.seating === 'teams' ? '' : ' To get your seat back, join with the name that you had.'}`
            : `The host has unlocked this game for ${nameAt(game, game.unlockedSeat)} alone.`}
        </p>
      )}
      {!isOver && (game.seating === 'teams' ? teams : takeOver || byName)}
      <Failure text={task.failure} />
      {game.status === 'lobby' && game.seating === 'open' && game.players.length > 0 && (
        <p class="aside">Joined already, on another phone? Ask the host to let you back in, then give the same name.</p>
      )}
      <p class="links">
        <a href={href('board', game.id)}>Show the board here</a>
        <a href={href('host', game.id)}>I am the host</a>
      </p>
    </CardPage>
  );
}
