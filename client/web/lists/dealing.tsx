// Deals games from a kept list. A list remembers what has been played, so every puzzle comes before any comes again.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ModeName } from '../../../domain/model/names.ts';
import type { Rules } from '../../../domain/model/rules.ts';
import { modes } from '../../../domain/modes/modes.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { Writing } from '../../../domain/text/alphabets.ts';
import { writingOf } from '../../../domain/text/own-alphabet.ts';
import type { NewGame } from '../../sdk/client.ts';
import { answersIn, pickPuzzles, randomInt } from '../../words/pick-puzzles.ts';
import { counted } from '../../words/wording.ts';
import { backend, codeOf } from '../backend.ts';
import { readRules, type TypedRules } from '../home/rule-fields.ts';
import type { Dealing } from '../kept/games.ts';
import { type KeptList, keepPlays, keptList, playsOf } from '../kept/lists.ts';
import { useLoad } from '../parts/use-load.ts';

/** How many unfinished games of a list are still asked after, and how many of its answers are remembered. */
const MOST = { open: 5, answers: 20_000 } as const;

export interface OpenedList extends KeptList {
  readonly writing: Writing;
  /** What a request says of its letters. */
  readonly writtenIn: Pick<NewGame, 'language' | 'alphabet'>;
}

export function openList(id: string): OpenedList {
  const list = keptList(id);
  if (list === null) throw new Error('This browser no longer has that list of puzzles.');
  const { language, alphabet } = list.options;
  const writing = writingOf(alphabet ?? language);
  if (writing instanceof Refusal) throw writing;
  return { ...list, writing, writtenIn: alphabet ? { alphabet } : { language } };
}

/** The answers that have been played, with those of its latest games, which are read from their logs. */
async function playedOf(listId: string): Promise<readonly string[]> {
  for (const gameId of Object.keys(playsOf(listId).open)) {
    const log = await backend()
      .history(gameId)
      .catch((error) => (codeOf(error) === 'not-found' ? null : Promise.reject(error)));
    const {
      answers,
      open: { [gameId]: known, ...others },
    } = playsOf(listId);
    if (known === undefined) continue;
    const shown = answersIn(log ?? []);
    const isOver =
      log === null ||
      log.some(({ events }) => events.some(({ type }) => type === 'GameEnded')) ||
      Object.keys(others).length >= MOST.open;
    keepPlays(listId, {
      answers: [...answers, ...shown.slice(known)].slice(-MOST.answers),
      open: isOver ? others : { ...others, [gameId]: Math.max(known, shown.length) },
    });
  }
  return playsOf(listId).answers;
}

export async function dealFrom(
  { listId, inOrder }: Dealing,
  mode: ModeName,
  rules: Partial<Rules>,
): Promise<Pick<NewGame, 'puzzles' | 'language' | 'alphabet'>> {
  const { puzzles, writing, writtenIn } = openList(listId);
  const picked = pickPuzzles(puzzles, {
    mode,
    rules,
    writing,
    played: await playedOf(listId),
    random: inOrder ? undefined : randomInt,
  });
  if (picked instanceof Refusal) throw picked;
  return { puzzles: picked.puzzles, ...writtenIn };
}

/** How much of a list is left to play, and what of it this game cannot play. */
export function ListStanding({
  listId,
  mode,
  typed,
}: {
  readonly listId: string;
  readonly mode: ModeName;
  readonly typed: TypedRules;
}): VNode | null {
  const loaded = useLoad(() => playedOf(listId));
  const [isReset, setReset] = useState(false);
  const played = loaded.status === 'ready' && !isReset ? loaded.value : [];
  const standing = standingOf(listId, mode, typed, played);
  if (standing === null || loaded.status === 'loading') return null;
  const { left, fitting, leftOut } = standing;
  const reset = (): void => {
    keepPlays(listId, { answers: [], open: {} });
    setReset(true);
  };
  return (
    <div class="row list-standing">
      <p class="aside" role="status">
        {left} of {fitting} left to play.
        {leftOut[0] &&
          ` ${modes[mode].title} passes over ${counted(leftOut.length, 'puzzle')}, such as "${leftOut[0].puzzle.answer}": ${leftOut[0].reason}`}
      </p>
      {played.length > 0 && (
        <button type="button" class="quiet" onClick={reset}>
          Start the list afresh
        </button>
      )}
    </div>
  );
}

/** Null while a rule cannot be read, which its own field says. */
function standingOf(
  listId: string,
  mode: ModeName,
  typed: TypedRules,
  played: readonly string[],
): Exclude<ReturnType<typeof pickPuzzles>, Refusal> | null {
  try {
    const { puzzles, writing } = openList(listId);
    const picked = pickPuzzles(puzzles, { mode, rules: readRules(typed, modes[mode].defaults), writing, played });
    return picked instanceof Refusal ? null : picked;
  } catch {
    return null;
  }
}
