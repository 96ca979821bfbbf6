import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { MODES } from '../../../domain/model/names.ts';
import { OUTLINES } from '../../../domain/modes/outlines.ts';
import { t } from '../../../languages/t.ts';
import type { ModeName, Rules } from '../../sdk/index.ts';
import { MODE_TITLES } from '../../words/modes.ts';
import { useSession } from '../account/use-session.ts';
import { href } from '../address.ts';
import { BRAND_LOGO, BRAND_NAME } from '../brand.ts';
import { CodeForm } from '../game/code-form.tsx';
import { keptChallenges } from '../kept/challenges.ts';
import { listLabels } from '../kept/lists.ts';
import { keptMemberships } from '../kept/memberships.ts';
import { useKept } from '../kept/use-kept.ts';
import { Check, Failure } from '../parts/forms.tsx';
import { LanguagePicker } from '../parts/language-picker.tsx';
import { Later } from '../parts/later.tsx';
import { useCreating } from '../parts/use-creating.tsx';
import { Emblem } from '../parts/wheel.tsx';
import { EnglishForBots, NoBots } from './bots-note.tsx';
import { Doors } from './doors.tsx';
import { HowToPlayPicked } from './how-to-play.tsx';
import { changesIn, MoreOptions } from './more-options.tsx';
import { type Players, startGame } from './new-game.ts';
import { usePuzzleChoice } from './puzzle-choice.tsx';
import { RecentGames } from './recent-games.tsx';
import { heldRoom, releaseRoom } from './room.ts';
import type { RuleFault } from './rule-faults.ts';
import type { TypedRules } from './rule-fields.ts';
import { Ways } from './ways.tsx';

/** Games for a room come first. */
const GAMES = MODES.toSorted((one, other) => OUTLINES[other].seats.max - OUTLINES[one].seats.max);

const SUMMARIES: Readonly<Record<ModeName, string>> = {
  classic: t('Take turns at the wheel: spin, buy a vowel or solve.'),
  show: t('The television game: toss-ups, Bankrupt and a bonus round.'),
  solo: t(
    'One player: spin for a jackpot, and name the song in six letters. [[outside English it deals phrases, so say "solve the puzzle" for "name the song"]]',
  ),
  count: t('One word, ten guesses.'),
  time: t('One word, ten seconds.'),
};

export function HomeScreen(): VNode {
  const [mode, setMode] = useKept<ModeName>('mode', 'classic');
  const [typedRules, setTypedRules] = useKept<Partial<Record<ModeName, TypedRules>>>('rules', {});
  const [chosen, setChosen] = useKept('puzzles', '');
  const [inOrder, setInOrder] = useKept('in-order', false);
  const [stoppedBy, setStoppedBy] = useState<readonly RuleFault[] | null>(null);
  const [room, setRoom] = useState(heldRoom);
  const { listId, pack, language, isUsual, select } = usePuzzleChoice(mode, chosen, (next) => {
    setStoppedBy(null);
    setChosen(next);
  });
  const creating = useCreating();
  const session = useSession();
  const hasShelves = session !== null || listLabels().length + keptChallenges().length > 0;
  const puzzles = useRef<HTMLDivElement>(null);
  useEffect(() => {
    document.title = BRAND_NAME;
  }, []);

  const typed = typedRules[mode] ?? {};
  const play = (players: Players): void =>
    creating.run(async () => {
      const dealing = listId === undefined ? undefined : { listId, inOrder };
      const hasBots =
        'seats' in players && players.seats.players?.some((each) => typeof each === 'object' && 'bot' in each);
      const from = { pack: hasBots && isUsual ? undefined : pack, dealing };
      const start = (rules: Partial<Rules>): Promise<void> => startGame(players, { mode, ...from, rules });
      if (changesIn(typed) === 0) return start({});
      const { startByRules } = await import('../later.ts');
      return startByRules({ mode, typed, start, onFaults: setStoppedBy });
    });
  const release = (): void => {
    releaseRoom();
    setRoom(null);
  };
  // A pack that suits one game seldom suits another. A host's own list stays chosen.
  const pick = (next: ModeName): void => {
    setMode(next);
    setStoppedBy(null);
    if (chosen.startsWith('pack:')) setChosen('');
  };
  const choose = (id: string): void => {
    setStoppedBy(null);
    setChosen(id);
    puzzles.current?.querySelector('select')?.focus({ preventScroll: true });
    puzzles.current?.scrollIntoView({ block: 'center' });
  };
  const retype = (next: TypedRules): void => {
    setStoppedBy(null);
    setTypedRules({ ...typedRules, [mode]: next });
  };
  const botsNote = listId ? (
    <Later isPart>{({ BotsAndList }) => <BotsAndList listId={listId} />}</Later>
  ) : (
    language !== 'en' && (isUsual ? <EnglishForBots /> : <NoBots />)
  );
  const ways = <Ways mode={mode} botsNote={botsNote} onPlay={(seats) => play({ seats })} />;

  return (
    <main class="home" aria-busy={creating.busy} onChange={creating.dismiss}>
      <Hero />
      {keptMemberships().length > 0 && <Later isPart>{({ OwnSeries }) => <OwnSeries />}</Later>}
      <Doors session={session} />
      {hasShelves && <Later isPart>{({ Shelves }) => <Shelves chosen={listId} onChoose={choose} />}</Later>}
      <div class="picking">
        <fieldset class="games">
          <legend>
            <h2>{t('Pick a game')}</h2>
          </legend>
          {GAMES.map((name, at) => (
            <label key={name} class={`game seat-${at}`}>
              <input type="radio" name="mode" checked={mode === name} onChange={() => pick(name)} />
              <b>{MODE_TITLES[name]}</b> <span>{SUMMARIES[name]}</span>
            </label>
          ))}
        </fieldset>
        <HowToPlayPicked mode={mode} typed={typed} />
      </div>
      <div class="row puzzles" ref={puzzles}>
        {select}
        {listId && (
          <Check
            label={t('In order [[deal a list from its top, not at random]]')}
            checked={inOrder}
            onChange={setInOrder}
          />
        )}
        {listId && (
          <a class="button" href={href('list', listId)}>
            {t('Edit this list')}
          </a>
        )}
        <a class="button" href={href('list')}>
          {t('Add your own puzzles')}
        </a>
      </div>
      {listId && (
        <Later isPart>
          {({ ListStanding }) => <ListStanding key={listId} listId={listId} mode={mode} typed={typed} />}
        </Later>
      )}
      <section class="stack">
        <h2>{t('Who is playing?')}</h2>
        {room ? (
          <Later isPart>
            {({ SamePlayers }) => (
              <SamePlayers gameId={room.gameId} mode={mode} onPlay={() => play({ room })} onRelease={release}>
                {ways}
              </SamePlayers>
            )}
          </Later>
        ) : (
          ways
        )}
        <div class="warnings">
          <Failure text={creating.failure} />
        </div>
        <MoreOptions mode={mode} typed={typed} stoppedBy={stoppedBy} onChange={retype} />
      </section>
      <RecentGames />
      {creating.dialog}
    </main>
  );
}

function Hero(): VNode {
  return (
    <header class="hero">
      {BRAND_LOGO ? <img src={BRAND_LOGO} alt="" /> : <Emblem />}
      <div>
        <h1 translate={false}>{BRAND_NAME}</h1>
        <p>{t('Spin, call a letter, solve. Then check every spin for yourself.')}</p>
      </div>
      <LanguagePicker />
      <CodeForm label={t('Got a code?')} />
    </header>
  );
}
