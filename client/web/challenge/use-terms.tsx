// A challenge's puzzles, times and options, which are the same for one that stands alone and for a class's homework.

import type { VNode } from 'preact';
import { CHALLENGE_DEFAULTS } from '../../../domain/challenge/modes.ts';
import type { Challenge } from '../../../domain/challenge/schema.ts';
import { LIMITS } from '../../../domain/limits.ts';
import { t } from '../../../languages/t.ts';
import type { NewChallenge } from '../../sdk/challenge.ts';
import { challengePuzzles } from '../../words/pick-puzzles.ts';
import { chosenCurrency } from '../home/currency.ts';
import { pacing } from '../home/pacing.ts';
import { Check } from '../parts/forms.tsx';
import { ChallengeOptions } from './challenge-options.tsx';
import type { Choices } from './choices.ts';
import { inAWeek, TimeField, timeIn } from './times.tsx';
import { useSource } from './use-source.tsx';

interface Terms {
  readonly fields: VNode;
  readonly rankBy: Challenge['rankBy'];
  readonly sourceName: string | undefined;
  /** All of a request but its title and who may enter. */
  read(): Promise<NewChallenge>;
}

export function useTerms(choices: Choices, set: (changes: Partial<Choices>) => void): Terms {
  const { mode, rounds, misses, opens, isShuffled, invited, leaderboard, reveal } = choices;
  const closes = choices.closes ?? inAWeek();
  const order = isShuffled ? 'shuffled' : 'same';
  const own = rounds === '' ? {} : { rounds: Number(rounds) };
  const source = useSource(mode, ({ puzzles, writing }) =>
    challengePuzzles(puzzles, { mode, rules: own, order, writing }),
  );
  // Winnings depend on the puzzle, so they do not rank entrants who meet different ones.
  const isSampled = isShuffled && source.inPlay !== null && source.inPlay > (own.rounds ?? LIMITS.rounds);
  const askedRanking = choices.rankBy ?? (invited ? 'misses' : undefined);
  const rankBy = askedRanking ?? (isSampled ? 'misses' : 'winnings');

  const read = async (): Promise<NewChallenge> => {
    const from = await source.read();
    const { leadSeconds } = pacing(mode, {
      rounds: own.rounds ?? from.puzzles?.length ?? CHALLENGE_DEFAULTS.packRounds,
    });
    return {
      mode,
      order,
      leaderboard,
      reveal,
      rankBy: askedRanking,
      ...from,
      rules: {
        ...own,
        leadSeconds,
        currency: chosenCurrency(),
        ...(mode === 'classic' && misses !== '' && { maxMisses: Number(misses) }),
      },
      opensAt: opens === '' ? undefined : timeIn(opens),
      closesAt: timeIn(closes),
    };
  };
  const fields = (
    <>
      {source.fields}
      <TimeField
        label={t('Closes [[label of a date and time field]]')}
        isRequired
        value={closes}
        onChange={(next) => set({ closes: next })}
      />
      <div class="stack">
        <Check
          label={t('Show a missed answer at once, not when it closes')}
          checked={reveal === 'at-once'}
          onChange={(on) => set({ reveal: on ? 'at-once' : 'at-close' })}
        />
      </div>
      <ChallengeOptions choices={choices} rankBy={rankBy} isOwnList={source.listId !== undefined} onChange={set} />
    </>
  );
  return { fields, rankBy, sourceName: source.name, read };
}
