// A list is a table. Text and files are read once, on their way into it.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Refusal } from '../../../domain/refusal.ts';
import { writingOf } from '../../../domain/text/own-alphabet.ts';
import { LIST_LIMITS, type ListOptions } from '../../../puzzles/reader/options.ts';
import { randomHex } from '../../sdk/random.ts';
import { counted } from '../../words/wording.ts';
import { go, href } from '../address.ts';
import { explain } from '../explain.ts';
import { forgetList, freeName, keepList, keptList } from '../kept/lists.ts';
import { forget, keep, recall } from '../kept/store.ts';
import { Dialog } from '../parts/dialog.tsx';
import { FileDrop } from '../parts/file-drop.tsx';
import { Confirm, Failure } from '../parts/forms.tsx';
import { Page } from '../parts/page.tsx';
import { useTask } from '../parts/use-task.ts';
import { type Draft, saveDraft, savedDraft, useLeavingWarning } from './draft.ts';
import { Grid } from './grid.tsx';
import { HeadingFields } from './heading-fields.tsx';
import { HowItReads } from './how-it-reads.tsx';
import { EMPTY, faultsOf, keptFrom, type Table, tableOf, withReading } from './table.ts';
import { useReading } from './use-reading.ts';

const EXAMPLE =
  'Type or paste puzzles, one a line:\n\nA penny saved is a penny earned\nSnow leopard\n\nOr paste columns from a spreadsheet.';

function draftOf(id: string | undefined): Draft {
  const kept = id === undefined ? null : keptList(id);
  const { language = 'en', alphabet } = kept?.options ?? {};
  return {
    id: id ?? randomHex().slice(0, 10),
    revision: kept?.revision,
    name: kept?.name ?? '',
    options: { language, alphabet },
    table: kept ? tableOf(kept) : EMPTY,
    text: '',
  };
}

export function ListScreen({ id }: { readonly id: string | undefined }): VNode {
  const [draft, setDraft] = useState(() => savedDraft(id) ?? draftOf(id));
  const [isChanged, setChanged] = useState(() => savedDraft(id) !== null);
  const [file, setFile] = useState<Uint8Array | null>(null);
  const [chosen, setChosen] = useState<Partial<ListOptions>>({});
  const [asking, setAsking] = useState<File | 'changed elsewhere' | null>(null);
  const [isUnsaved, setUnsaved] = useState(false);
  const opening = useTask();
  const { options, text } = draft;
  const writing = useMemo(() => writingOf(options.alphabet ?? options.language), [options]);
  // A file stays bytes until the table is edited, because its language decides how it is decoded.
  const incoming = useMemo(
    () =>
      (file || text.trim()) && !(writing instanceof Refusal)
        ? { source: file ?? text, options: { ...chosen, ...options } }
        : null,
    [file, text, chosen, options, writing],
  );
  const { reading, isCurrent } = useReading(incoming);
  const isRead = reading?.kind === 'read';
  const table = useMemo(
    () => (reading?.kind === 'read' ? withReading(draft.table, reading) : draft.table),
    [draft.table, reading],
  );
  const faults = useMemo(() => (writing instanceof Refusal ? [] : faultsOf(table.rows, writing)), [table, writing]);
  const kept = useMemo(() => keptFrom(table, faults), [table, faults]);
  useEffect(
    () => void (isChanged && saveDraft(id, file ? { ...draft, table } : draft)),
    [isChanged, id, draft, file, table],
  );
  useLeavingWarning(isChanged);

  const change = (changes: Partial<Draft>): void => {
    setDraft((was) => ({ ...was, ...changes }));
    setChanged(true);
  };
  const takeIn = (next: Table, source: Uint8Array | null = null): void => {
    change({ table: next, ...((isRead || source) && { text: '' }) });
    if (isRead || source) setFile(source);
    if (isRead || source) setChosen({});
  };
  const open = (dropped: File, into: Table): void =>
    opening.run(async () => {
      setAsking(null);
      // One byte past the limit is enough for the reader to refuse it.
      takeIn(into, new Uint8Array(await dropped.slice(0, LIST_LIMITS.bytes + 1).arrayBuffer()));
      if (draft.name === '') change({ name: dropped.name.replace(/\.\w+$/, '') });
    });
  const leave = (): void => {
    saveDraft(id, null);
    const back = recall<string>('after-list');
    forget('after-list');
    go(back ?? href('home'));
  };
  const save = (listId: string): void => {
    const isSaved = keepList(listId, {
      name: freeName(listId, draft.name.trim() || 'My puzzles'),
      options,
      ...kept,
      revision: Date.now(),
    });
    keep('puzzles', listId);
    if (isSaved || isUnsaved) leave();
    else setUnsaved(true);
  };
  const isChangedElsewhere = (): boolean =>
    !isUnsaved && keptList(draft.id) !== null && keptList(draft.id)?.revision !== draft.revision;
  const canKeep =
    kept.puzzles.length > 0 && isCurrent && (incoming === null || isRead) && !(writing instanceof Refusal);

  return (
    <Page title="Your puzzles" layout="list-editor">
      <section class="stack" aria-label="The list">
        <HeadingFields draft={draft} onChange={change} />
        {writing instanceof Refusal && <p class="doubt">{explain(writing)}</p>}
        <textarea
          aria-label="Puzzles"
          lang={options.language}
          placeholder={EXAMPLE}
          value={text}
          wrap="off"
          onInput={({ currentTarget: { value } }) => {
            if (file) takeIn(table);
            if (file || value === '') setChosen({});
            setFile(null);
            change({ text: value });
          }}
        />
        <FileDrop
          label="Or drop a file here: text, CSV, JSON, YAML or Excel"
          onFile={(dropped) => (table.rows.length > 0 || text.trim() ? setAsking(dropped) : open(dropped, EMPTY))}
        />
        <Failure text={opening.failure} />
        {reading && (
          <HowItReads
            reading={reading}
            onChoose={({ language: _, alphabet: __, ...choice }) => setChosen(choice)}
            onLanguage={(language) => change({ options: { language } })}
          />
        )}
        {Object.keys(chosen).length > 0 && (
          <button type="button" class="quiet" onClick={() => setChosen({})}>
            Choose another reading
          </button>
        )}
      </section>
      <section class="stack" aria-label="The table" aria-busy={!isCurrent}>
        <h2 aria-live="polite">{counted(kept.puzzles.length, 'puzzle')}</h2>
        <Failure
          text={isUnsaved ? 'This browser cannot save the list, so it will last only as long as this tab.' : null}
        />
        <div class="row">
          <button
            type="button"
            class="primary"
            disabled={!canKeep}
            onClick={() => (isChangedElsewhere() ? setAsking('changed elsewhere') : save(draft.id))}
          >
            {isUnsaved ? 'Use it anyway' : 'Keep this list'}
          </button>
          {isChanged && <Confirm label="Discard changes" onConfirm={leave} />}
          {id !== undefined && (
            <Confirm
              label="Delete"
              onConfirm={() => {
                forgetList(id);
                leave();
              }}
            />
          )}
        </div>
        <Grid table={table} faults={faults} language={options.language} onChange={takeIn} />
        <p class="aside">The list stays in this browser. Each game is sent only the puzzles that it needs.</p>
      </section>
      {asking instanceof File && (
        <Dialog title="This list has puzzles already" onClose={() => setAsking(null)}>
          <button type="button" class="primary" onClick={() => open(asking, table)}>
            Add the file's to them
          </button>
          <button type="button" onClick={() => open(asking, EMPTY)}>
            Replace them
          </button>
        </Dialog>
      )}
      {asking === 'changed elsewhere' && (
        <Dialog title="Another tab has changed this list" onClose={() => setAsking(null)}>
          <button type="button" class="primary" onClick={() => save(randomHex().slice(0, 10))}>
            Keep mine as a copy
          </button>
          <button type="button" onClick={() => save(draft.id)}>
            Replace the other
          </button>
        </Dialog>
      )}
    </Page>
  );
}
