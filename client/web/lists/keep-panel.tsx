import type { VNode } from 'preact';
import { rich, t } from '../../../languages/t.ts';
import { Confirm } from '../parts/forms.tsx';
import type { Content } from './content.ts';
import { ListTools } from './list-tools.tsx';
import { labelOf } from './own-lists.ts';
import type { Editing } from './use-draft.ts';
import type { Intake } from './use-intake.ts';
import { useKeepOrDelete } from './use-keep-or-delete.tsx';
import { leaveList } from './use-send-and-leave.tsx';

interface Props {
  readonly editing: Editing;
  readonly intake: Intake;
  /** What Keep would keep. */
  readonly content: Content;
  readonly hasAlphabet: boolean;
}

/** A file that gives no puzzles is no obstacle, as it is still on the disk. Typed text is nowhere else. */
function obstacleIn({ typed, dropped }: Intake): string | null {
  if (typed.reading?.kind === 'doubt' || dropped.reading?.kind === 'doubt')
    return t('Answer the question about your list before you keep it.');
  return typed.reading?.kind === 'unreadable' ? t('The text in the box gives no puzzles. Mend it or clear it.') : null;
}

/** How many puzzles there are, and the ways to end the editing. */
export function KeepPanel({ editing, intake, content, hasAlphabet }: Props): VNode {
  const { draft, isChanged, isSaved } = editing;
  const keeping = useKeepOrDelete(draft.id, isChanged, editing.restartFrom);
  const obstacle = obstacleIn(intake);
  const canKeep = content.puzzles.length > 0 && intake.isCurrent && obstacle === null && hasAlphabet;
  const discard = (): void => {
    editing.discard();
    leaveList();
  };
  return (
    <section
      class="stack list-keeping"
      aria-label={t('Keeping [[the part of the screen where a list is saved]]')}
      aria-busy={!intake.isCurrent}
    >
      <h2 aria-live="polite">
        {t('{count, plural, one {# puzzle} other {# puzzles}}', { count: content.puzzles.length })}
      </h2>
      <div class="row" aria-busy={keeping.busy}>
        <button
          type="button"
          class="primary"
          disabled={!canKeep}
          onClick={() => (isChanged ? keeping.commit(content, draft.from) : keeping.finish())}
        >
          {t('Keep this list')}
        </button>
        {isChanged && <Confirm label={t('Discard changes')} onConfirm={discard} />}
        {labelOf(draft.id) && (
          <Confirm label={t('Delete [[button]]')} onConfirm={() => keeping.commit(null, draft.from)} />
        )}
      </div>
      {obstacle && <p class="doubt">{obstacle}</p>}
      {!isSaved && (
        <p class="doubt">{t('This browser has no room for the draft, so a reload would lose some of it.')}</p>
      )}
      {keeping.isOvertaken && (
        <p class="doubt" role="alert">
          {rich('Your latest changes are not kept yet. Press <b>Keep this list</b> again when you have finished.', {
            b: (words) => <b>{words}</b>,
          })}
        </p>
      )}
      <ListTools id={draft.id} content={content} isChanged={isChanged} />
      {keeping.dialog}
    </section>
  );
}
