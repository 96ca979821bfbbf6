import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import { LIST_LIMITS } from '../../../puzzles/reader/options.ts';
import type { WrittenIn } from '../../../puzzles/reader/reading.ts';
import { Dialog } from '../parts/dialog.tsx';
import { FileDrop } from '../parts/file-drop.tsx';
import { Failure } from '../parts/forms.tsx';
import { useTask } from '../parts/use-task.ts';
import type { Draft } from './draft.ts';
import { base64Of } from './dropped-file.ts';
import type { Editing } from './use-draft.ts';
import type { Intake } from './use-intake.ts';
import { readList } from './workers.ts';

interface Props {
  readonly editing: Editing;
  readonly intake: Intake;
}

interface Opened {
  readonly name: string;
  readonly base64: string;
  readonly writtenIn: WrittenIn | undefined;
}

/** A file takes away with it the name and the language that it gave. */
function withoutFile({ name, options, file }: Draft): Partial<Draft> {
  return { name: name === file?.gaveName ? '' : name, options: file?.optionsBefore ?? options, file: undefined };
}

/** Takes a file. It is tried first, so that one which cannot be opened changes nothing. */
export function FileField({ editing: { draft, change }, intake }: Props): VNode {
  const opening = useTask();
  const [opened, setOpened] = useState<Opened | null>(null);
  const hasPuzzles = intake.table.rows.length > 0 || intake.text.trim() !== '';

  const open = (file: File): void =>
    opening.run(async () => {
      // One byte past the limit is enough for the reader to refuse it.
      const bytes = new Uint8Array(await file.slice(0, LIST_LIMITS.bytes + 1).arrayBuffer());
      const reading = await readList(bytes, { language: draft.options.language });
      if (reading.kind === 'unreadable' && !reading.grid) throw new Error(`${file.name}: ${reading.message}`);
      setOpened({ name: file.name, base64: base64Of(bytes), writtenIn: reading.writtenIn });
    });
  const take = ({ name, base64, writtenIn }: Opened, replaces: boolean): void => {
    setOpened(null);
    // An earlier file stays if it gave puzzles, and otherwise makes way.
    const before = {
      ...draft,
      ...(intake.dropped.reading?.kind === 'read' ? intake.takenInto(intake.table) : withoutFile(draft)),
    };
    const gaveName = before.name === '' ? name.replace(/\.\w+$/, '') : undefined;
    // A downloaded list names its language, which a list with no other puzzles takes.
    const options = replaces || !hasPuzzles ? writtenIn : undefined;
    change({
      ...before,
      name: gaveName ?? before.name,
      options: options ?? before.options,
      file: { name, base64, replaces, gaveName, optionsBefore: options && before.options },
    });
  };
  useLayoutEffect(() => {
    if (opened && !hasPuzzles) take(opened, false);
  }, [opened, hasPuzzles]);

  return (
    <>
      <FileDrop label={t('Or drop a file here: text, CSV, JSON, YAML or Excel')} onFile={open} />
      {(opening.busy || (intake.dropped.reading === null && !intake.dropped.isCurrent)) && (
        <p class="aside" role="status">
          {t('Reading the file…')}
        </p>
      )}
      <Failure text={opening.failure} />
      {draft.file && (
        <button type="button" class="quiet" onClick={() => change(withoutFile(draft))}>
          {t('Remove the file')}
        </button>
      )}
      {opened && hasPuzzles && (
        <Dialog title={t('This list has puzzles already')} onClose={() => setOpened(null)}>
          <button type="button" class="primary" onClick={() => take(opened, false)}>
            {t("Add the file's to them")}
          </button>
          <button type="button" onClick={() => take(opened, true)}>
            {t('Replace them [[puzzles]]')}
          </button>
        </Dialog>
      )}
    </>
  );
}
