import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CHALLENGE_DEFAULTS, CHALLENGE_MODES, type ChallengeMode } from '../../../domain/challenge/modes.ts';
import type { Challenge } from '../../../domain/challenge/schema.ts';
import { CHALLENGE_LIMITS, LIMITS } from '../../../domain/limits.ts';
import { modes } from '../../../domain/modes/modes.ts';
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
      <summary>More options</summary>
      <div class="rule-grid">
        <Select<ChallengeMode>
          label="Game"
          value={mode}
          options={CHALLENGE_MODES.map((each) => [each, modes[each].title])}
          onChange={(next) => onChange({ mode: next })}
        />
        <Select<Challenge['rankBy']>
          label="After puzzles solved, rank by"
          value={rankBy}
          options={[
            ['misses', 'Fewest misses'],
            ['winnings', modes[mode].forMoney ? 'Winnings' : 'Least time'],
          ]}
          onChange={(next) => onChange({ rankBy: next })}
        />
        {count('rounds', 'Puzzles for each entrant', LIMITS.rounds, isOwnList ? 'All' : CHALLENGE_DEFAULTS.packRounds)}
        {mode === 'classic' && count('misses', 'Misses a puzzle', LIMITS.guesses, CHALLENGE_DEFAULTS.maxMisses)}
        {!invited && count('most', 'Most entrants', CHALLENGE_LIMITS.entrants, CHALLENGE_DEFAULTS.maxEntrants)}
      </div>
      <div class="stack">
        <TimeField label="Opens, if not now" value={opens} onChange={(next) => onChange({ opens: next })} />
        <Check
          label="Shuffle the puzzles for each entrant"
          checked={isShuffled}
          onChange={(on) => onChange({ isShuffled: on })}
        />
        <Check
          label="Entrants see the standings"
          checked={leaderboard}
          onChange={(on) => onChange({ leaderboard: on })}
        />
      </div>
    </details>
  );
}
