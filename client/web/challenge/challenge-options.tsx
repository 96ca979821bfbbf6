import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CHALLENGE_DEFAULTS, CHALLENGE_MODES, type ChallengeMode } from '../../../domain/challenge/modes.ts';
import type { Challenge } from '../../../domain/challenge/schema.ts';
import { CHALLENGE_LIMITS, LIMITS } from '../../../domain/limits.ts';
import { modes } from '../../../domain/modes/modes.ts';
import { t } from '../../../languages/t.ts';
import { MODE_TITLES } from '../../words/modes.ts';
import { CurrencyField } from '../home/currency-field.tsx';
import { Check, Select } from '../parts/forms.tsx';
import { type Choices, hasOptions } from './choices.ts';
import { TimeField } from './times.tsx';

interface Props {
  readonly choices: Choices;
  readonly rankBy: Challenge['rankBy'];
  readonly isOwnList: boolean;
  readonly onChange: (changes: Partial<Choices>) => void;
}

/** It starts open if anything in it was chosen earlier, so that no choice is in force unseen. */
export function ChallengeOptions({ choices, rankBy, isOwnList, onChange }: Props): VNode {
  const [startsOpen] = useState(() => hasOptions(choices));
  const { invited, mode, opens, isShuffled, leaderboard } = choices;
  const count = (choice: 'rounds' | 'misses' | 'most', label: string, max: number, usual: string | number): VNode => (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        min={1}
        max={max}
        placeholder={String(usual)}
        value={choices[choice]}
        onInput={({ currentTarget }) => onChange({ [choice]: currentTarget.value })}
      />
    </label>
  );
  return (
    <details class="more" open={startsOpen}>
      <summary>{t('More options')}</summary>
      <div class="rule-grid">
        <Select<ChallengeMode>
          label={t('Game [[label: which kind of game]]')}
          value={mode}
          options={CHALLENGE_MODES.map((each) => [each, MODE_TITLES[each]])}
          onChange={(next) => onChange({ mode: next })}
        />
        <Select<Challenge['rankBy']>
          label={t('After puzzles solved, rank by')}
          value={rankBy}
          options={[
            ['misses', t('Fewest misses')],
            ['winnings', modes[mode].forMoney ? t('Winnings [[what to rank by]]') : t('Least time')],
          ]}
          onChange={(next) => onChange({ rankBy: next })}
        />
        {modes[mode].forMoney && <CurrencyField />}
        {count(
          'rounds',
          t('Puzzles for each entrant'),
          LIMITS.rounds,
          isOwnList ? t('All [[placeholder: all the puzzles of the list]]') : CHALLENGE_DEFAULTS.packRounds,
        )}
        {mode === 'classic' &&
          count(
            'misses',
            t('Misses a puzzle [[label: how many misses are allowed in each puzzle]]'),
            LIMITS.guesses,
            CHALLENGE_DEFAULTS.maxMisses,
          )}
        {!invited &&
          count(
            'most',
            t('Most entrants [[label: the limit]]'),
            CHALLENGE_LIMITS.entrants,
            CHALLENGE_DEFAULTS.maxEntrants,
          )}
      </div>
      <div class="stack">
        <TimeField
          label={t('Opens, if not now [[label of a date and time field]]')}
          value={opens}
          onChange={(next) => onChange({ opens: next })}
        />
        <Check
          label={t('Shuffle the puzzles for each entrant')}
          checked={isShuffled}
          onChange={(on) => onChange({ isShuffled: on })}
        />
        <Check
          label={t('Entrants see the standings')}
          checked={leaderboard}
          onChange={(on) => onChange({ leaderboard: on })}
        />
      </div>
    </details>
  );
}
