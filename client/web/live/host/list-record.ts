// A live game adds each answer that the room has seen to the record of the list that it was drawn from.
import { useEffect } from 'preact/hooks';
import type { Challenge } from '../../../../domain/challenge/schema.ts';
import { keepPlays, playsOf } from '../../kept/lists.ts';
import { forget, keep, recall } from '../../kept/store.ts';
import { trySending } from '../../lists/own-lists.ts';
import { MOST_PLAYS } from '../../lists/played.ts';

interface Drawn {
  readonly listId: string;
  /** The number of the last puzzle that was added, so that a reload or a second window does not add it again. */
  readonly counted: number;
}

const keyOf = (challengeId: string): string => `live-list.${challengeId}`;

export function noteDrawnFrom(challengeId: string, listId: string, counted = 0): void {
  keep(keyOf(challengeId), { listId, counted } satisfies Drawn);
}

export function useListRecord({ id, live, status }: Challenge): void {
  useEffect(() => {
    const drawn = recall<Drawn>(keyOf(id));
    if (drawn && live?.answer && live.number > drawn.counted) {
      const plays = playsOf(drawn.listId);
      keepPlays(drawn.listId, { ...plays, answers: [...plays.answers, live.answer].slice(-MOST_PLAYS) });
      noteDrawnFrom(id, drawn.listId, live.number);
      void trySending(drawn.listId);
    }
    if (status === 'closed') forget(keyOf(id));
  }, [live?.answer, status]);
}
