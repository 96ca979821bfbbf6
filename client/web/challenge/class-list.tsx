// Takes a pasted or dropped class list, and shows how it reads and whom it names, before anything is done with them.

import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Person } from '../../../domain/challenge/person.ts';
import type { Language } from '../../../domain/text/alphabets.ts';
import { t } from '../../../languages/t.ts';
import {
  type ClassList,
  type ClassOptions,
  type ClassRole,
  lineNumbers,
} from '../../../puzzles/reader/class/reading.ts';
import { LIST_LIMITS } from '../../../puzzles/reader/options.ts';
import { CLASS_ROLES, classWarnings } from '../../words/class-lists.ts';
import { CellGrid } from '../parts/cell-grid.tsx';
import { FileDrop } from '../parts/file-drop.tsx';
import { Check, Failure } from '../parts/forms.tsx';
import { Pager, usePaging } from '../parts/pager.tsx';
import { useTask } from '../parts/use-task.ts';
import { useClassList } from './use-class-list.ts';

type Chosen = Omit<ClassOptions, 'language'>;

const SEPARATORS = ['tab', 'comma', 'semicolon', 'pipe', 'dash', 'brackets', 'space', 'none'] as const;
const NAMES_A_PAGE = 100;

interface Props {
  /** It hints at an old file's encoding. */
  readonly language: Language;
  /** What can be done with the people who are shown. There are none while the list is being read. */
  readonly children: (people: readonly Person[]) => ComponentChildren;
}

export function ClassListField({ language, children }: Props): VNode {
  const opening = useTask();
  const [text, setText] = useState('');
  const [file, setFile] = useState<{ readonly name: string; readonly bytes: Uint8Array } | null>(null);
  const [chosen, setChosen] = useState<Chosen>({});
  const given = useMemo(
    () => (file || text.trim() ? { source: file?.bytes ?? text, options: { ...chosen, language } } : null),
    [file, text, chosen, language],
  );
  const { reading, isCurrent } = useClassList(given);
  const list = reading?.kind === 'class' ? reading : null;
  const takeFile = (next: typeof file): void => {
    setFile(next);
    setChosen({});
  };
  const open = (dropped: File): void =>
    opening.run(async () =>
      // One byte past the limit is enough for the reader to refuse it.
      takeFile({
        name: dropped.name,
        bytes: new Uint8Array(await dropped.slice(0, LIST_LIMITS.bytes + 1).arrayBuffer()),
      }),
    );
  return (
    <div class="stack class-list">
      {file ? (
        <div class="row">
          <bdi>{file.name}</bdi>
          <button type="button" class="quiet" onClick={() => takeFile(null)}>
            {t('Paste names instead')}
          </button>
        </div>
      ) : (
        <textarea
          aria-label={t('Names, one a line, or columns from a gradebook')}
          placeholder={t('Paste names, one a line, or columns from a gradebook')}
          rows={5}
          value={text}
          onInput={({ currentTarget: { value } }) => {
            // What was chosen for one list says nothing of the next, and any edit may move its lines.
            const isSameList = value.split('\n', 1)[0] === text.split('\n', 1)[0];
            setChosen(isSameList ? { ...chosen, skipLines: undefined } : {});
            setText(value);
          }}
        />
      )}
      <FileDrop label={t('Or drop a file here: text, CSV or Excel')} onFile={open} />
      <Failure text={opening.failure ?? (reading?.kind === 'unreadable' ? reading.message : null)} />
      {list && <HowItReads list={list} chosen={chosen} onChoose={setChosen} />}
      {list && list.people.length > 0 && <Names list={list} />}
      {children(list && isCurrent ? list.people : [])}
    </div>
  );
}

interface ReadsProps {
  readonly list: ClassList;
  readonly chosen: Chosen;
  readonly onChoose: (chosen: Chosen) => void;
}

function HowItReads({ list: { grid, doubt, notes }, chosen, onChoose }: ReadsProps): VNode {
  const sheet = grid.sheet ?? undefined;
  const separator = grid.separator ?? undefined;
  return (
    <section class="stack" aria-label={t('How it reads [[how the class list was understood]]')}>
      {notes.length > 0 && <p class="aside">{notes.join(' ')}</p>}
      {doubt && (
        <p class="doubt" role="status">
          {doubt.message} {doubt.choices.length > 0 && t('Check the names below, or choose how to read it.')}
        </p>
      )}
      {doubt?.choices.map(({ label, samples, options }) => (
        <button key={JSON.stringify(options)} type="button" class="choice" onClick={() => onChoose(options)}>
          {label}
          <small>{samples.join(' · ')}</small>
        </button>
      ))}
      <CellGrid<ClassRole>
        grid={grid}
        roles={CLASS_ROLES}
        separators={SEPARATORS}
        onColumns={(columns) => onChoose({ ...chosen, sheet, separator, fromLine: grid.fromLine, columns })}
        onSeparator={(next) => onChoose({ sheet, asWritten: chosen.asWritten, separator: next })}
        onFromLine={(fromLine) => onChoose({ ...chosen, sheet, fromLine })}
        onSheet={(next) => onChoose({ sheet: next })}
      >
        <Check
          label={t('Take every row as it is written')}
          checked={chosen.asWritten ?? false}
          onChange={(asWritten) => onChoose({ ...chosen, asWritten })}
        />
      </CellGrid>
      {chosen.skipLines && chosen.skipLines.length > 0 && (
        <button type="button" class="quiet" onClick={() => onChoose({ ...chosen, skipLines: [] })}>
          {t('Take back {count, plural, one {line} other {lines}} {lines}', {
            count: chosen.skipLines.length,
            lines: lineNumbers(chosen.skipLines),
          })}
        </button>
      )}
    </section>
  );
}

function Names({ list }: { readonly list: ClassList }): VNode {
  const paging = usePaging(list.people.length, NAMES_A_PAGE);
  return (
    <section class="stack" aria-label={t('The names')}>
      <b role="status">{t('{count, plural, one {# name} other {# names}}', { count: list.people.length })}</b>
      <ol class="class-names" start={paging.from + 1}>
        {list.people.slice(paging.from, paging.to).map(({ name, ref }, at) => (
          <li key={at}>
            <bdi>{name}</bdi>{' '}
            {ref && (
              <small>
                <bdi>{ref}</bdi>
              </small>
            )}
          </li>
        ))}
      </ol>
      <Pager paging={paging} of="names" />
      {classWarnings(list).map((warning) => (
        <p key={warning} class="doubt">
          {warning}
        </p>
      ))}
    </section>
  );
}
