// Deals games from a kept list. A list remembers what has been played, so every puzzle comes before any comes again.

import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ModeName } from '../../../domain/model/names.ts';
import type { Rules } from '../../../domain/model/rules.ts';
import { modes } from '../../../domain/modes/modes.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { Writing } from '../../../domain/text/alphabets.ts';
import { writingOf } from '../../../domain/text/own-alphabet.ts';
import { t } from '../../../languages/t.ts';
import type { NewGame } from '../../sdk/client.ts';
import { MODE_TITLES } from '../../words/modes.ts';
import { pickPuzzles, randomInt } from '../../words/pick-puzzles.ts';
import { readRules, type TypedRules } from '../home/rule-fields.ts';
import type { Dealing } from '../kept/games.ts';
import { onListsChange } from '../kept/lists.ts';
import { Confirm } from '../parts/forms.tsx';
import { useHeard } from '../parts/use-heard.ts';
import { useLoad } from '../parts/use-load.ts';
import type { Content } from './content.ts';
import { countGames } from './count-games.ts';
import { heldList, newestList, playedOf, startAfresh } from './own-lists.ts';
import { adoptSitting } from './sittings.ts';
import { WhereKept } from './where-kept.tsx';

export interface OpenedList extends Content {
  readonly writing: Writing;
  /** What a request says of its letters. */
  readonly writtenIn: Pick<NewGame, 'language' | 'alphabet'>;
}

function opened(list: Content | null): OpenedList {
  if (list === null) throw new Error(t('That list of puzzles has been deleted. Choose another.'));
  const { language, alphabet } = list.options;
  const writing = writingOf(alphabet ?? language);
  if (writing instanceof Refusal) throw writing;
  return { ...list, writing, writtenIn: alphabet ? { alphabet } : { language } };
}

/** The newest version that can be had. */
export async function openList(id: string): Promise<OpenedList> {
  return opened(await newestList(id));
}

/** This browser's copy, which is fetched as the list is chosen. Null while there is none that can be played. */
export function usePreview(id: string | undefined): OpenedList | null {
  useHeard(onListsChange);
  useEffect(() => void (id && newestList(id).catch(() => {})), [id]);
  try {
    return id === undefined ? null : opened(heldList(id));
  } catch {
    return null;
  }
}

export interface Deal {
  readonly request: Pick<NewGame, 'puzzles' | 'language' | 'alphabet'>;
  /** As boards show them, in playing order. */
  readonly answers: readonly string[];
}

/** `previous` is the game that is being played again. */
export async function dealFrom(
  { listId, inOrder }: Dealing,
  mode: ModeName,
  rules: Partial<Rules>,
  previous?: string,
): Promise<Deal> {
  const { puzzles, writing, writtenIn } = await openList(listId);
  await countGames(listId);
  if (previous) await adoptSitting(previous);
  const picked = pickPuzzles(puzzles, {
    mode,
    rules,
    writing,
    played: playedOf(listId),
    random: inOrder ? undefined : randomInt,
  });
  if (picked instanceof Refusal) throw picked;
  return { request: { puzzles: picked.puzzles, ...writtenIn }, answers: picked.answers };
}

interface StandingProps {
  readonly listId: string;
  readonly mode: ModeName;
  readonly typed: TypedRules;
}

/** How much of a list is left to play, what of it this game cannot play, and whether the account has it. */
export function ListStanding({ listId, mode, typed }: StandingProps): VNode {
  useHeard(onListsChange);
  const loaded = useLoad(() => newestList(listId).then(() => countGames(listId)));
  const played = playedOf(listId);
  const standing = loaded.status === 'loading' ? null : standingOf({ listId, mode, typed }, played);
  const [unfit] = standing?.leftOut ?? [];
  return (
    <>
      {standing && (
        <div class="row list-standing">
          <p class="aside" role="status">
            {t('{left, number} of {count, number} left to play. [[puzzles]]', {
              left: standing.left,
              count: standing.fitting,
            })}
            {unfit &&
              ` ${t('{mode} passes over {count, plural, one {# puzzle} other {# puzzles}}, such as "{answer}": {reason}', { mode: MODE_TITLES[mode], count: standing.leftOut.length, answer: unfit.puzzle.answer, reason: unfit.reason })}`}
          </p>
          {played.length > 0 && <Confirm label={t('Start the list afresh')} onConfirm={() => startAfresh(listId)} />}
        </div>
      )}
      <WhereKept id={listId} />
    </>
  );
}

/** Null while a rule cannot be read, which its own field says. */
function standingOf(
  { listId, mode, typed }: StandingProps,
  played: readonly string[],
): Exclude<ReturnType<typeof pickPuzzles>, Refusal> | null {
  try {
    const { puzzles, writing } = opened(heldList(listId));
    const picked = pickPuzzles(puzzles, { mode, rules: readRules(typed, modes[mode].defaults), writing, played });
    return picked instanceof Refusal ? null : picked;
  } catch {
    return null;
  }
}
