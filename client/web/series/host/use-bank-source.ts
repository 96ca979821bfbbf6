import { CHALLENGE_DEFAULTS } from '../../../../domain/challenge/modes.ts';
import { SERIES_LIMITS } from '../../../../domain/limits.ts';
import { Refusal } from '../../../../domain/refusal.ts';
import type { Series } from '../../../../domain/series/schema.ts';
import { writingOf } from '../../../../domain/text/own-alphabet.ts';
import { challengePuzzles } from '../../../words/pick-puzzles.ts';
import { useSource } from '../../challenge/use-source.tsx';

/** A list or a pack for a bank. A series that exists keeps its own game and letters, whatever the list's are. */
export function useBankSource(defaults?: Series['defaults']): ReturnType<typeof useSource> {
  const mode = defaults?.mode ?? CHALLENGE_DEFAULTS.mode;
  return useSource(mode, (list) => {
    const writing = defaults ? writingOf(defaults.alphabet ?? defaults.language ?? 'en') : list.writing;
    if (writing instanceof Refusal) return writing;
    return challengePuzzles(list.puzzles, { mode, rules: defaults?.rules, writing, most: SERIES_LIMITS.puzzles });
  });
}
