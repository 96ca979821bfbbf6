import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { MODES } from '../../../domain/model/names.ts';
import { modes } from '../../../domain/modes/modes.ts';
import { LANGUAGE_NAMES } from '../../../domain/text/alphabets.ts';
import type { ModeName } from '../../sdk/index.ts';
import { href } from '../address.ts';
import { backend } from '../backend.ts';
import { CodeForm } from '../game/code-form.tsx';
import { listLabels } from '../kept/lists.ts';
import { useKept } from '../kept/use-kept.ts';
import { Check, Failure, Select } from '../parts/forms.tsx';
import { useCreating } from '../parts/use-creating.tsx';
import { useLoad } from '../parts/use-load.ts';
import { Emblem } from '../parts/wheel.tsx';
import { MoreOptions } from './more-options.tsx';
import { type Seats, startGame } from './new-game.ts';
import { RecentGames } from './recent-games.tsx';
import { readRules, type TypedRules } from './rule-fields.ts';
import { Ways } from './ways.tsx';

/** Games for a room come first. */
const GAMES = MODES.toSorted((one, other) => modes[other].seats.max - modes[one].seats.max);

export function HomeScreen(): VNode {
  const [mode, setMode] = useKept<ModeName>('mode', 'classic');
  const [typedRules, setTypedRules] = useKept<Partial<Record<ModeName, TypedRules>>>('rules', {});
  const [chosen, setChosen] = useKept('puzzles', '');
  const [inOrder, setInOrder] = useKept('in-order', false);
  const loaded = useLoad(() => backend().packs());
  const creating = useCreating();
  useEffect(() => {
    document.title = 'Fairwheel';
  }, []);

  const packs = loaded.status === 'ready' ? loaded.value : [];
  const lists = listLabels();
  const list = lists.find(({ id }) => chosen === id);
  const pack = packs.find(({ name }) => chosen === `pack:${name}`)?.name;
  const typed = typedRules[mode] ?? {};
  const play = (seats: Seats): void =>
    creating.run(async () => {
      const dealing = list && { listId: list.id, inOrder, played: [] };
      await startGame({ mode, seats, pack, dealing, rules: readRules(typed, modes[mode].defaults) });
    });

  return (
    <main class="home" aria-busy={creating.busy} onChange={creating.dismiss}>
      <Hero />
      <fieldset class="games">
        <legend>
          <h2>Pick a game</h2>
        </legend>
        {GAMES.map((name, at) => (
          <label key={name} class={`game seat-${at}`}>
            <input type="radio" name="mode" checked={mode === name} onChange={() => setMode(name)} />
            <b>{modes[name].title}</b> <span>{modes[name].summary}.</span>
          </label>
        ))}
      </fieldset>
      <div class="row puzzles">
        <Select
          label="Puzzles"
          value={list || pack ? chosen : ''}
          onChange={setChosen}
          options={[
            ['', `The usual ${modes[mode].pack}`],
            ...lists.map(({ id, name, size }) => [id, `Your list: ${name} (${size})`] as const),
            ...packs.map(
              ({ name, language, size }) => [`pack:${name}`, `${name} (${size}, ${LANGUAGE_NAMES[language]})`] as const,
            ),
          ]}
        />
        {list && <Check label="In order" checked={inOrder} onChange={setInOrder} />}
        {list && (
          <a class="button" href={href('list', list.id)}>
            Edit this list
          </a>
        )}
        <a class="button" href={href('list')}>
          Add your own puzzles
        </a>
      </div>
      <section class="stack">
        <h2>Who is playing?</h2>
        <Ways mode={mode} onPlay={play} />
        <div class="warnings">
          <Failure text={creating.failure} />
        </div>
        <MoreOptions mode={mode} typed={typed} onChange={(next) => setTypedRules({ ...typedRules, [mode]: next })} />
      </section>
      <RecentGames />
      {creating.dialog}
    </main>
  );
}

function Hero(): VNode {
  return (
    <header class="hero">
      <Emblem />
      <div>
        <h1>Fairwheel</h1>
        <p>Spin, call a letter, solve. Then check every spin for yourself.</p>
      </div>
      <CodeForm label="Got a code?" />
    </header>
  );
}
