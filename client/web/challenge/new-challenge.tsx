import type { VNode } from 'preact';
import { CHALLENGE_DEFAULTS } from '../../../domain/challenge/modes.ts';
import { CHALLENGE_LIMITS, LIMITS } from '../../../domain/limits.ts';
import { RULES_VERSION } from '../../../domain/model/names.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { rankingWords } from '../../words/entries.ts';
import { whatFairMeans } from '../../words/hosting.ts';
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
import { Check, Failure, Form } from '../parts/forms.tsx';
import { Page } from '../parts/page.tsx';
import { useCreating } from '../parts/use-creating.tsx';
import { ChallengeOptions } from './challenge-options.tsx';
import { forgetChoices, useChoices } from './choices.ts';
import { setChallenge } from './hosting.ts';
import { Purpose } from './purpose.tsx';
import { onOwnClock, TimeField, timeIn } from './times.tsx';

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
  const [choices, set] = useChoices();
  const [chosen, setChosen] = useKept('puzzles', '');
  const { title, mode, rounds, misses, most, opens, isShuffled, invited, leaderboard, reveal } = choices;
  const closes = choices.closes ?? onOwnClock(inAWeek());
  const { listId, pack, select } = usePuzzleChoice(mode, chosen, setChosen);
  const order = isShuffled ? 'shuffled' : 'same';
  const own = rounds === '' ? {} : { rounds: Number(rounds) };
  const pickFrom = (list: OpenedList | null): ReturnType<typeof challengePuzzles> | null =>
    list && challengePuzzles(list.puzzles, { mode, rules: own, order, writing: list.writing });
  const preview = pickFrom(usePreview(listId));
  const leftOut = preview === null || preview instanceof Refusal ? [] : preview.leftOut;
  const inPlay = preview === null || preview instanceof Refusal ? null : preview.puzzles.length;
  // Winnings depend on the puzzle, so they do not rank entrants who meet different ones.
  const isSampled = isShuffled && inPlay !== null && inPlay > (own.rounds ?? LIMITS.rounds);
  const askedRanking = choices.rankBy ?? (invited ? 'misses' : undefined);
  const rankBy = askedRanking ?? (isSampled ? 'misses' : 'winnings');

  const create = (): void => {
    let isWithoutAccount = false;
    creating.run(async () => {
      const list = listId === undefined ? null : await openList(listId);
      const picked = pickFrom(list);
      if (picked instanceof Refusal) throw picked;
      // The work is done again if the account's key turns out to have stopped, and then this asks for the new one.
      const answer = isWithoutAccount ? 'without' : await account.ask();
      if (answer === 'closed') return;
      isWithoutAccount = answer === 'without';
      const { leadSeconds } = pacing(mode, {
        rounds: own.rounds ?? picked?.puzzles.length ?? CHALLENGE_DEFAULTS.packRounds,
      });
      const host = await setChallenge({
        title: title.trim(),
        mode,
        order,
        invited,
        leaderboard,
        reveal,
        rankBy: askedRanking,
        maxEntrants: invited || most === '' ? undefined : Number(most),
        ...(picked ? { puzzles: picked.puzzles, ...list?.writtenIn } : { pack }),
        rules: { ...own, leadSeconds, ...(mode === 'classic' && misses !== '' && { maxMisses: Number(misses) }) },
        opensAt: opens === '' ? undefined : timeIn(opens),
        closesAt: timeIn(closes),
      });
      forgetChoices();
      redirect(href('challenge', host.id, 'host'));
    });
  };

  return (
    <Page title="Set a challenge" layout="challenge narrow">
      <Form class="card" onSubmit={create}>
        <p>Everybody plays the same puzzles, alone and when they like. You see who knew what.</p>
        <Purpose invited={invited} onChange={(next) => set({ invited: next })} />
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
        <TimeField label="Closes" isRequired value={closes} onChange={(next) => set({ closes: next })} />
        <div class="stack">
          <Check
            label="Show a missed answer at once, not when it closes"
            checked={reveal === 'at-once'}
            onChange={(on) => set({ reveal: on ? 'at-once' : 'at-close' })}
          />
        </div>
        <ChallengeOptions choices={choices} rankBy={rankBy} isOwnList={listId !== undefined} onChange={set} />
        <Failure text={creating.failure} />
        <button type="submit" class="primary huge" aria-busy={creating.busy}>
          Set the challenge
        </button>
        <p class="aside">
          {rankingWords({ mode, rankBy, rulesVersion: RULES_VERSION })} {whatFairMeans(choices)}
        </p>
      </Form>
      {account.dialog}
      {creating.dialog}
    </Page>
  );
}
