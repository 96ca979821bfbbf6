import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { MODES } from '../../../domain/model/names.ts';
import { modes } from '../../../domain/modes/modes.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { FairwheelError } from '../../sdk/errors.ts';
import type { ModeName } from '../../sdk/index.ts';
import { useSession } from '../account/use-session.ts';
import { href } from '../address.ts';
import { explain } from '../explain.ts';
import { CodeForm } from '../game/code-form.tsx';
import { keptChallenges } from '../kept/challenges.ts';
import { listLabels } from '../kept/lists.ts';
import { useKept } from '../kept/use-kept.ts';
import { Check, Failure } from '../parts/forms.tsx';
import { Later } from '../parts/later.tsx';
import { useCreating } from '../parts/use-creating.tsx';
import { Emblem } from '../parts/wheel.tsx';
import { Doors } from './doors.tsx';
import type { RuleFailure } from './more-options.tsx';
import { MoreOptions } from './more-options.tsx';
import { type Seats, startGame } from './new-game.ts';
import { pacing } from './pacing.ts';
import { usePuzzleChoice } from './puzzle-choice.tsx';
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
  const [ruleFailure, setRuleFailure] = useState<RuleFailure | null>(null);
  const { listId, pack, select } = usePuzzleChoice(mode, chosen, setChosen);
  const creating = useCreating();
  const session = useSession();
  const hasShelves = session !== null || listLabels().length + keptChallenges().length > 0;
  const puzzles = useRef<HTMLDivElement>(null);
  useEffect(() => {
    document.title = 'Fairwheel';
  }, []);

  const typed = typedRules[mode] ?? {};
  const play = (seats: Seats): void =>
    creating.run(async () => {
      const dealing = listId === undefined ? undefined : { listId, inOrder };
      try {
        await startGame({ mode, seats, pack, dealing, rules: readRules(typed, modes[mode].defaults) });
      } catch (error) {
        const field = error instanceof Refusal || error instanceof FairwheelError ? error.field : undefined;
        const [, rule] = /^rules\.(\w+)/.exec(field ?? '') ?? [];
        setRuleFailure(rule ? { rule, text: explain(error) } : null);
        throw error;
      }
    });
  // A pack that suits one game seldom suits another. A host's own list stays chosen.
  const pick = (next: ModeName): void => {
    setMode(next);
    setRuleFailure(null);
    if (chosen.startsWith('pack:')) setChosen('');
  };
  const choose = (id: string): void => {
    setChosen(id);
    puzzles.current?.querySelector('select')?.focus({ preventScroll: true });
    puzzles.current?.scrollIntoView({ block: 'center' });
  };
  const retype = (next: TypedRules): void => {
    setRuleFailure(null);
    setTypedRules({ ...typedRules, [mode]: next });
  };

  return (
    <main class="home" aria-busy={creating.busy} onChange={creating.dismiss}>
      <Hero />
      <Doors session={session} />
      {hasShelves && <Later isPart>{({ Shelves }) => <Shelves chosen={listId} onChoose={choose} />}</Later>}
      <fieldset class="games">
        <legend>
          <h2>Pick a game</h2>
        </legend>
        {GAMES.map((name, at) => (
          <label key={name} class={`game seat-${at}`}>
            <input type="radio" name="mode" checked={mode === name} onChange={() => pick(name)} />
            <b>{modes[name].title}</b> <span>{modes[name].summary}.</span>
          </label>
        ))}
      </fieldset>
      <div class="row puzzles" ref={puzzles}>
        {select}
        {listId && <Check label="In order" checked={inOrder} onChange={setInOrder} />}
        {listId && (
          <a class="button" href={href('list', listId)}>
            Edit this list
          </a>
        )}
        <a class="button" href={href('list')}>
          Add your own puzzles
        </a>
      </div>
      {listId && (
        <Later isPart>
          {({ ListStanding }) => <ListStanding key={listId} listId={listId} mode={mode} typed={typed} />}
        </Later>
      )}
      <section class="stack">
        <h2>Who is playing?</h2>
        <Ways mode={mode} onPlay={play} />
        <div class="warnings">
          <Failure text={creating.failure} />
        </div>
        <MoreOptions
          defaults={{ ...modes[mode].defaults, ...pacing(mode, { rounds: Number(typed.rounds) }) }}
          typed={typed}
          failure={ruleFailure}
          onChange={retype}
        />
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
