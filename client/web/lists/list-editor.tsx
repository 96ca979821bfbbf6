// A list is a table. Text and files are read once, on their way into it.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Refusal } from '../../../domain/refusal.ts';
import { writingOf } from '../../../domain/text/own-alphabet.ts';
import { LIST_LIMITS, type ListOptions } from '../../../puzzles/reader/options.ts';
import { counted } from '../../words/wording.ts';
import { href } from '../address.ts';
import { explain } from '../explain.ts';
import { Dialog } from '../parts/dialog.tsx';
import { FileDrop } from '../parts/file-drop.tsx';
import { Confirm, Failure } from '../parts/forms.tsx';
import { Page } from '../parts/page.tsx';
import { useTask } from '../parts/use-task.ts';
import { type Content, digestOf } from './content.ts';
import { type Draft, saveDraft, savedDraft, useLeavingWarning } from './draft.ts';
import { Grid } from './grid.tsx';
import { HeadingFields } from './heading-fields.tsx';
import { HowItReads } from './how-it-reads.tsx';
import { ListTools } from './list-tools.tsx';
import { heldList, labelOf, newListId } from './own-lists.ts';
import { EMPTY, faultsOf, keptFrom, type Table, tableOf, withReading } from './table.ts';
import { useKeepOrDelete } from './use-keep-or-delete.tsx';
import { useReading } from './use-reading.ts';
import { leaveList } from './use-send-and-leave.tsx';

const EXAMPLE =
  'Type or paste puzzles, one a line:\n\nA penny saved is a penny earned\nSnow leopard\n\nOr paste columns from a spreadsheet.';

function draftOf(id: string | undefined): Draft {
  const kept = id === undefined ? null : heldList(id);
  const { language = 'en', alphabet } = kept?.options ?? {};
  return {
    id: id ?? newListId(),
    from: digestOf(kept),
    name: kept?.name ?? '',
    options: { language, alphabet },
    table: kept ? tableOf(kept) : EMPTY,
    text: '',
  };
}

export function ListEditor(props: { readonly id: string | undefined }): VNode {
  const [id, setId] = useState(props.id);
  const [draft, setDraft] = useState(() => savedDraft(id) ?? draftOf(id));
  const [isChanged, setChanged] = useState(() => savedDraft(id) !== null);
  const [file, setFile] = useState<Uint8Array | null>(null);
  const [chosen, setChosen] = useState<Partial<ListOptions>>({});
  const [asking, setAsking] = useState<File | null>(null);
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
  // A downloaded list names its language, which a list with no other puzzles takes.
  const fileSays = draft.table.rows.length === 0 && reading?.writtenIn ? JSON.stringify(reading.writtenIn) : null;
  useLayoutEffect(() => {
    if (fileSays !== null && reading?.writtenIn) change({ options: reading.writtenIn });
  }, [fileSays]);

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
  const keeping = useKeepOrDelete(draft.id, isChanged, (keptId) => {
    saveDraft(id, null);
    setChanged(false);
    if (heldList(keptId) === null) return;
    setFile(null);
    setChosen({});
    setDraft(draftOf(keptId));
    setId(keptId);
    // A reload during what follows opens the list that was kept.
    history.replaceState(history.state, '', href('list', keptId));
  });
  const discard = (): void => {
    saveDraft(id, null);
    leaveList();
  };
  const content: Content = { name: draft.name.trim() || 'My puzzles', options, ...kept };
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
        <div class="row" aria-busy={keeping.busy}>
          <button
            type="button"
            class="primary"
            disabled={!canKeep}
            onClick={() => (isChanged ? keeping.commit(content, draft.from) : keeping.finish())}
          >
            Keep this list
          </button>
          {isChanged && <Confirm label="Discard changes" onConfirm={discard} />}
          {labelOf(draft.id) && <Confirm label="Delete" onConfirm={() => keeping.commit(null, draft.from)} />}
        </div>
        {keeping.isOvertaken && (
          <p class="doubt" role="alert">
            Your latest changes are not kept yet. Press <b>Keep this list</b> again when you have finished.
          </p>
        )}
        <ListTools id={draft.id} content={content} isChanged={isChanged} />
        <Grid table={table} faults={faults} language={options.language} onChange={takeIn} />
        <p class="aside">Each game is sent only the puzzles that it needs.</p>
      </section>
      {asking && (
        <Dialog title="This list has puzzles already" onClose={() => setAsking(null)}>
          <button type="button" class="primary" onClick={() => open(asking, table)}>
            Add the file's to them
          </button>
          <button type="button" onClick={() => open(asking, EMPTY)}>
            Replace them
          </button>
        </Dialog>
      )}
      {keeping.dialog}
    </Page>
  );
}
