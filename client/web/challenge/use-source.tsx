// The list or pack that a challenge, or a series' bank, takes its puzzles from.
import type { VNode } from 'preact';
import type { ModeName } from '../../../domain/model/names.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { rich, t } from '../../../languages/t.ts';
import type { NewChallenge } from '../../sdk/challenge.ts';
import type { challengePuzzles } from '../../words/pick-puzzles.ts';
import { useFetched } from '../account/use-fetched.ts';
import { href } from '../address.ts';
import { usePuzzleChoice } from '../home/puzzle-choice.tsx';
import { keep } from '../kept/store.ts';
import { useKept } from '../kept/use-kept.ts';
import { type OpenedList, openList, usePreview } from '../lists/dealing.tsx';
import { syncLists } from '../lists/sync.ts';
import { WhereKept } from '../lists/where-kept.tsx';

interface Source {
  readonly fields: VNode;
  /** Undefined for a pack. */
  readonly listId: string | undefined;
  /** The list's, or that of a pack that was chosen by name. */
  readonly name: string | undefined;
  /** How many of a list's puzzles would be sent. Null for a pack, and until the list is here. */
  readonly inPlay: number | null;
  /** What a request says of its puzzles, from the newest version of the list. */
  read(): Promise<Pick<NewChallenge, 'puzzles' | 'pack' | 'language' | 'alphabet'>>;
}

export function useSource(
  mode: ModeName,
  pickFrom: (list: OpenedList, listId: string) => ReturnType<typeof challengePuzzles>,
): Source {
  useFetched(syncLists);
  const [chosen, setChosen] = useKept('puzzles', '');
  const { listId, pack, isUsual, select } = usePuzzleChoice(mode, chosen, setChosen);
  const list = usePreview(listId);
  const picked = list && listId !== undefined ? pickFrom(list, listId) : null;
  const preview = picked instanceof Refusal ? null : picked;
  const leftOut = preview?.leftOut ?? [];
  const read: Source['read'] = async () => {
    if (listId === undefined) return { pack };
    const newest = await openList(listId);
    const sent = pickFrom(newest, listId);
    if (sent instanceof Refusal) throw sent;
    return { puzzles: sent.puzzles, ...newest.writtenIn };
  };
  const fields = (
    <>
      <div class="row">
        {select}
        <a class="button" href={href('list')} onClick={() => keep('after-list', location.hash)}>
          {t('Add your own puzzles')}
        </a>
      </div>
      {listId && <WhereKept id={listId} />}
      {leftOut[0] && (
        <p class="doubt">
          {rich('{count, plural, one {# puzzle} other {# puzzles}} of the list will be left out, such as "{answer}".', {
            count: leftOut.length,
            answer: <bdi lang={list?.writtenIn.language}>{leftOut[0].puzzle.answer}</bdi>,
          })}{' '}
          {leftOut[0].reason}
        </p>
      )}
    </>
  );
  return {
    fields,
    listId,
    name: isUsual ? undefined : (list?.name ?? pack),
    inPlay: preview?.puzzles.length ?? null,
    read,
  };
}
