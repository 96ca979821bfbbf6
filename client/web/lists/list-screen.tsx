import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../../domain/text/alphabets.ts';
import { type Column, LIST_LIMITS, type ListOptions } from '../../../puzzles/reader/options.ts';
import type { SkippedRow } from '../../../puzzles/reader/reading.ts';
import { go, href } from '../address.ts';
import { forgetList, keepList, keptList } from '../kept/lists.ts';
import { keep } from '../kept/store.ts';
import { FileDrop } from '../parts/file-drop.tsx';
import { Confirm, Failure, Select } from '../parts/forms.tsx';
import { Page } from '../parts/page.tsx';
import { useTask } from '../parts/use-task.ts';
import { headline, Preview } from './preview.tsx';
import type { ListRequest } from './reader.ts';
import { useReading } from './use-reading.ts';

const EXAMPLE =
  'One puzzle a line:\n\nA penny saved is a penny earned\nAnimals: Snow leopard\n\nOr paste columns from a spreadsheet.';

const COLUMN_ORDERS: readonly (readonly Column[])[] = [
  [],
  ['answer', 'category', 'clue'],
  ['answer', 'clue', 'category'],
  ['category', 'answer', 'clue'],
  ['clue', 'answer', 'category'],
  ['category', 'clue', 'answer'],
];

export function ListScreen({ id: given }: { readonly id: string | undefined }): VNode {
  const [{ id, kept }] = useState(() => ({
    id: given ?? Date.now().toString(36),
    kept: given ? keptList(given) : null,
  }));
  const [name, setName] = useState(kept?.name ?? '');
  const [request, setRequest] = useState<ListRequest>({
    source: kept?.text ?? '',
    options: kept?.options ?? { language: 'en' },
  });
  const [isUnsaved, setUnsaved] = useState(false);
  const editor = useRef<HTMLTextAreaElement>(null);
  const opening = useTask();
  const reply = useReading(request);

  // A file stays bytes until it is edited, because its language decides how it is decoded.
  const { source, options } = request;
  const editable = typeof source === 'string' ? { text: source, options } : (reply?.editable ?? { text: '', options });
  const reading = source.length > 0 && reply?.request.source.length ? reply.reading : null;
  const list = reply?.request === request && reading?.kind === 'read' ? reading : null;
  const setOptions = (next: ListOptions): void => setRequest({ source, options: next });

  const open = (file: File): void =>
    opening.run(async () => {
      // One byte past the limit is enough for the reader to refuse it.
      const bytes = new Uint8Array(await file.slice(0, LIST_LIMITS.bytes + 1).arrayBuffer());
      setName(name || file.name.replace(/\.\w+$/, ''));
      setRequest({ source: bytes, options: { language: options.language } });
    });

  const save = (): void => {
    if (list === null) return;
    const puzzles = list.puzzles.map(({ answer, category, clue }) => ({ answer, category, clue }));
    const isSaved = keepList(id, { name: name.trim() || 'My puzzles', ...editable, puzzles });
    keep('puzzles', id);
    if (isSaved || isUnsaved) go(href('home'));
    else setUnsaved(true);
  };

  const remove = (): void => {
    forgetList(id);
    go(href('home'));
  };

  return (
    <Page title="Your puzzles" layout="list-editor">
      <section class="stack" aria-label="The list">
        <div class="row">
          <label class="field">
            <span>Name of the list</span>
            <input
              value={name}
              placeholder="My puzzles"
              maxLength={60}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
          </label>
          <Select<Language>
            label="Language"
            value={options.language}
            options={LANGUAGES.map((language) => [language, LANGUAGE_NAMES[language]])}
            onChange={(language) => setOptions({ ...options, language })}
          />
        </div>
        <textarea
          ref={editor}
          aria-label="Puzzles"
          lang={options.language}
          placeholder={EXAMPLE}
          value={editable.text}
          wrap="off"
          onInput={({ currentTarget: { value } }) =>
            setRequest({ source: value, options: value === '' ? { language: options.language } : editable.options })
          }
        />
        <FileDrop label="Or drop a file here: text, CSV, JSON or Excel" onFile={open} />
        <Failure text={opening.failure} />
      </section>
      <section class="stack" aria-label="How it reads">
        <h2 aria-live="polite">{reading ? headline(reading) : 'How it reads'}</h2>
        <Failure
          text={isUnsaved ? 'This browser cannot save the list, so it will last only as long as this tab.' : null}
        />
        <div class="row">
          {reading && <Columns options={options} onChange={setOptions} />}
          <button type="button" class="primary" disabled={list === null} onClick={save}>
            {isUnsaved ? 'Use it anyway' : 'Keep this list'}
          </button>
          {kept && <Confirm label="Delete" onConfirm={remove} />}
        </div>
        {reading ? (
          <Preview
            reading={reading}
            onChoose={setOptions}
            onFix={(row) => editor.current && select(editor.current, row)}
          />
        ) : (
          <p class="aside">The list stays in this browser. Each game is sent only the puzzles that it needs.</p>
        )}
      </section>
    </Page>
  );
}

/** Overrules the reader, or takes back every choice that it was given. */
function Columns({
  options,
  onChange,
}: {
  readonly options: ListOptions;
  readonly onChange: (options: ListOptions) => void;
}): VNode {
  const { language, columns = [] } = options;
  const orders = new Map([...COLUMN_ORDERS, columns].map((order) => [order.join(', '), order]));
  return (
    <Select
      label="Columns"
      value={columns.join(', ')}
      options={[...orders.keys()].map((key) => [key, key || 'Work them out'])}
      onChange={(key) => onChange(key === '' ? { language } : { ...options, columns: orders.get(key) })}
    />
  );
}

/** Selects a row in the editor. A workbook's rows have moved, so there it is found by its text. */
function select(editor: HTMLTextAreaElement, { line, text }: SkippedRow): void {
  const lines = editor.value.split('\n');
  const found = lines[line - 1]?.includes(text) ? -1 : lines.findLastIndex((each) => each.includes(text));
  const at = found < 0 ? line - 1 : found;
  const start = lines.slice(0, at).reduce((length, each) => length + each.length + 1, 0);
  editor.focus();
  editor.setSelectionRange(start, start + (lines[at]?.length ?? 0));
  editor.scrollTop = (editor.scrollHeight * at) / lines.length - editor.clientHeight / 2;
}
