import { useState } from 'preact/hooks';
import type { Game } from '../../sdk/index.ts';

export type Chosen = 'vowel' | 'solve' | null;

/** The move that a player has begun and not yet made. */
export interface DraftMove {
  readonly chosen: Chosen;
  readonly answer: string;
  choose(chosen: Chosen): void;
  edit(change: (answer: string) => string): void;
  /** Puts away an answer that has been judged, unless the player has begun another since. */
  judged(answer: string): void;
}

export function turnOf({ id, round, turn }: Game): string {
  return `${id} ${round?.puzzle} ${turn}`;
}

/** An answer lasts for the turn, whatever else happens in it. The vowels are open until a letter is called. */
export function useDraftMove(game: Game): DraftMove {
  const blank = { turn: turnOf(game), called: game.called.length, answer: '' };
  const [kept, keep] = useState<(typeof blank & { readonly chosen: Chosen }) | null>(null);
  const isOver =
    kept !== null && (kept.turn !== blank.turn || (kept.chosen === 'vowel' && kept.called !== blank.called));
  if (isOver) keep(null);
  const draft = isOver ? null : kept;
  return {
    chosen: draft?.chosen ?? null,
    answer: draft?.answer ?? '',
    choose: (chosen) => keep({ ...blank, chosen }),
    edit: (change) => keep((open) => ({ ...blank, chosen: open?.chosen ?? null, answer: change(open?.answer ?? '') })),
    judged: (answer) => keep((open) => (open?.turn === blank.turn && open.answer.trim() === answer ? null : open)),
  };
}
