import type { VNode } from 'preact';
import { CHALLENGE_DEFAULTS, CHALLENGE_MODES, type ChallengeMode } from '../../../domain/challenge/modes.ts';
import { CHALLENGE_LIMITS, LIMITS } from '../../../domain/limits.ts';
import { modes } from '../../../domain/modes/modes.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { WHAT_FAIR_MEANS } from '../../words/challenges.ts';
import { challengePuzzles } from '../../words/pick-puzzles.ts';
import { counted } from '../../words/wording.ts';
import { useAccountFirst } from '../account/use-account-first.tsx';
import { useFetched } from '../account/use-fetched.ts';
import { href, redirect } from '../address.ts';
import { pacing } from '../home/pacing.ts';
import { usePuzzleChoice } from '../home/puzzle-choice.tsx';
import { keep } from '../kept/store.ts';
import { useKept } from '../kept/use-kept.ts';
import { type OpenedList, openList, usePreview } from '../lists/dealing.tsx';
import { syncLists } from '../lists/sync.ts';
import { WhereKept } from '../lists/where-kept.tsx';
import { Check, Failure, Form, Select } from '../parts/forms.tsx';
import { Page } from '../parts/page.tsx';
import { useCreating } from '../parts/use-creating.tsx';
import { setChallenge } from './hosting.ts';
import { TimeField, timeIn } from './times.tsx';

interface Choices {
  readonly title: string;
  readonly mode: ChallengeMode;
  readonly rounds: string;
  readonly isShuffled: boolean;
  readonly invited: boolean;
  readonly leaderboard: boolean;
}

const USUAL: Choices = { title: '', mode: 'classic', rounds: '', isShuffled: false, invited: false, leaderboard: true };

function inAWeek(): Date {
  const time = new Date();
  time.setDate(time.getDate() + CHALLENGE_DEFAULTS.days);
  time.setHours(18, 0, 0, 0);
  return time;
}

export function NewChallenge(): VNode {
  const creating = useCreating();
  const account = useAccountFirst();
  useFetched(syncLists);
  // Kept, so that they outlast a visit to the list's editor.
  const [choices, setChoices] = useKept('new-challenge', USUAL);
  const [chosen, setChosen] = useKept('puzzles', '');
  const { title, mode, rounds, isShuffled, invited, leaderboard } = choices;
  const set = (changes: Partial<Choices>): void => setChoices({ ...choices, ...changes });
  const { listId, pack, select } = usePuzzleChoice(mode, chosen, setChosen);
  const order = isShuffled ? 'shuffled' : 'same';
  const own = rounds === '' ? {} : { rounds: Number(rounds) };
  const pickFrom = (list: OpenedList | null): ReturnType<typeof challengePuzzles> | null =>
    list && challengePuzzles(list.puzzles, { mode, rules: own, order, writing: list.writing });
  const preview = pickFrom(usePreview(listId));
  const leftOut = preview === null || preview instanceof Refusal ? [] : preview.leftOut;

  const create = (field: (name: string) => string): void => {
    let isWithoutAccount = false;
    creating.run(async () => {
      const list = listId === undefined ? null : await openList(listId);
      const picked = pickFrom(list);
      if (picked instanceof Refusal) throw picked;
      // The work is done again if the account's key turns out to have stopped, and then this asks for the new one.
      const answer = isWithoutAccount ? 'without' : await account.ask();
      if (answer === 'closed') return;
      isWithoutAccount = answer === 'without';
      const [opens, misses] = [field('opens'), field('misses')];
      const { leadSeconds } = pacing(mode, {
        rounds: own.rounds ?? picked?.puzzles.length ?? CHALLENGE_DEFAULTS.packRounds,
      });
      const host = await setChallenge({
        title: title.trim(),
        mode,
        order,
        invited,
        leaderboard,
        maxEntrants: Number(field('most')),
        ...(picked ? { puzzles: picked.puzzles, ...list?.writtenIn } : { pack }),
        rules: { ...own, leadSeconds, ...(misses !== '' && { maxMisses: Number(misses) }) },
        opensAt: opens === '' ? undefined : timeIn(opens),
        closesAt: timeIn(field('closes')),
      });
      set({ title: '' });
      redirect(href('challenge', host.id, 'host'));
    });
  };

  return (
    <Page title="Set a challenge" layout="challenge narrow">
      <Form class="card" onSubmit={create}>
        <p>Everybody plays the same puzzles, alone and when they like. You see who knew what.</p>
        <label class="field">
          <span>Title</span>
          <input
            required
            maxLength={CHALLENGE_LIMITS.title}
            placeholder="Week 3 spelling"
            value={title}
            onInput={({ currentTarget }) => set({ title: currentTarget.value })}
          />
        </label>
        <div class="row">
          {select}
          <a class="button" href={href('list')} onClick={() => keep('after-list', href('challenge'))}>
            Add your own puzzles
          </a>
        </div>
        {listId && <WhereKept id={listId} />}
        {leftOut[0] && (
          <p class="doubt">
            {counted(leftOut.length, 'puzzle')} of the list will be left out, such as "{leftOut[0].puzzle.answer}".{' '}
            {leftOut[0].reason}
          </p>
        )}
        <TimeField name="closes" label="Closes" initial={inAWeek()} />
        <details class="more">
          <summary>More options</summary>
          <div class="rule-grid">
            <Select<ChallengeMode>
              label="Game"
              value={mode}
              options={CHALLENGE_MODES.map((each) => [each, modes[each].title])}
              onChange={(next) => set({ mode: next })}
            />
            <label class="field">
              <span>Puzzles for each entrant</span>
              <input
                type="number"
                min={1}
                max={LIMITS.rounds}
                placeholder={listId ? 'All' : String(CHALLENGE_DEFAULTS.packRounds)}
                value={rounds}
                onInput={({ currentTarget }) => set({ rounds: currentTarget.value })}
              />
            </label>
            {mode === 'classic' && (
              <label class="field">
                <span>Misses a puzzle</span>
                <input
                  name="misses"
                  type="number"
                  min={1}
                  max={LIMITS.guesses}
                  placeholder={String(CHALLENGE_DEFAULTS.maxMisses)}
                />
              </label>
            )}
            <label class="field">
              <span>Most entrants</span>
              <input
                name="most"
                type="number"
                required
                min={1}
                max={CHALLENGE_LIMITS.entrants}
                defaultValue={CHALLENGE_DEFAULTS.maxEntrants}
              />
            </label>
          </div>
          <div class="stack">
            <TimeField name="opens" label="Opens, if not now" />
            <Check
              label="Shuffle the puzzles for each entrant"
              checked={isShuffled}
              onChange={(on) => set({ isShuffled: on })}
            />
            <Check label="Only those whom I invite" checked={invited} onChange={(on) => set({ invited: on })} />
            <Check
              label="Entrants see the standings"
              checked={leaderboard}
              onChange={(on) => set({ leaderboard: on })}
            />
          </div>
        </details>
        <Failure text={creating.failure} />
        <button type="submit" class="primary huge" aria-busy={creating.busy}>
          Set the challenge
        </button>
        <p class="aside">{WHAT_FAIR_MEANS}</p>
      </Form>
      {account.dialog}
      {creating.dialog}
    </Page>
  );
}
