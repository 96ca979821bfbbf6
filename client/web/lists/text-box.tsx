import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import type { Editing } from './use-draft.ts';
import type { Intake } from './use-intake.ts';

const EXAMPLE = [
  t('Type or paste puzzles, one a line:'),
  `${t('A penny saved is a penny earned [[an example puzzle: any proverb]]')}\n${t('Snow leopard [[an example puzzle]]')}`,
  t('Or paste columns from a spreadsheet.'),
].join('\n\n');

interface Props {
  readonly editing: Editing;
  readonly intake: Intake;
}

/** Where puzzles are typed or pasted. */
export function TextBox({ editing: { draft, change }, intake }: Props): VNode {
  const isOverwriting = useRef(false);
  // A downloaded list names its language, which a list with no other puzzles takes.
  const writtenIn = draft.table.rows.length === 0 ? intake.typed.reading?.writtenIn : undefined;
  useLayoutEffect(() => writtenIn && change({ options: writtenIn }), [JSON.stringify(writtenIn)]);

  const type = (text: string): void =>
    change({
      // What is typed after a file was dropped comes after the file's puzzles.
      ...(intake.text === '' && intake.takenInto(intake.table)),
      // What was said of one list must not settle, unasked, another that is pasted over it.
      ...((isOverwriting.current || text === '') && { chosen: undefined }),
      text,
    });
  return (
    <textarea
      aria-label={t('Puzzles')}
      lang={draft.options.language}
      placeholder={EXAMPLE}
      value={intake.text}
      wrap="off"
      onBeforeInput={({ currentTarget: { value, selectionStart, selectionEnd } }) => {
        isOverwriting.current = (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim() === '';
      }}
      onInput={({ currentTarget }) => type(currentTarget.value)}
    />
  );
}
