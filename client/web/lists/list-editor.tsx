// A list is a table. Text and files are read once, on their way into it.

import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Refusal } from '../../../domain/refusal.ts';
import { writingOf } from '../../../domain/text/own-alphabet.ts';
import { t } from '../../../languages/t.ts';
import { explain } from '../explain.ts';
import { Page } from '../parts/page.tsx';
import { inLanguage } from './change-language.ts';
import type { Draft } from './draft.ts';
import { FileField } from './file-field.tsx';
import { Grid } from './grid.tsx';
import { HeadingFields } from './heading-fields.tsx';
import { HowItReads } from './how-it-reads.tsx';
import { KeepPanel } from './keep-panel.tsx';
import { LeavingQuestion } from './leaving-question.tsx';
import { faultsOf, keptFrom } from './table.ts';
import { TextBox } from './text-box.tsx';
import { useDraft } from './use-draft.ts';
import { useIntake } from './use-intake.ts';

export function ListEditor({ id }: { readonly id: string | undefined }): VNode {
  const editing = useDraft(id);
  const { draft, change } = editing;
  const { options, file } = draft;
  const intake = useIntake(draft);
  const { table } = intake;
  const writing = useMemo(() => writingOf(options.alphabet ?? options.language), [options]);
  const faults = useMemo(() => (writing instanceof Refusal ? [] : faultsOf(table.rows, writing)), [table, writing]);
  const kept = useMemo(() => keptFrom(table, faults), [table, faults]);
  const writeIn = (next: Draft['options']): void => change(inLanguage(draft, next));

  return (
    <Page title={t('Your puzzles')} layout="list-editor">
      <section class="stack list-source" aria-label={t('The list')}>
        <HeadingFields draft={draft} onName={(name) => change({ name })} onOptions={writeIn} />
        {writing instanceof Refusal && <p class="doubt">{explain(writing)}</p>}
        <TextBox editing={editing} intake={intake} />
        <FileField editing={editing} intake={intake} />
      </section>
      <div class="stack">
        <HowItReads
          title={t('How your text reads')}
          latest={intake.typed}
          chosen={draft.chosen}
          language={options.language}
          onChosen={(chosen) => change({ chosen })}
          onLanguage={(language) => writeIn({ language })}
        />
        {file && (
          <HowItReads
            title={t('How {file} reads', { file: file.name })}
            latest={intake.dropped}
            chosen={file.chosen}
            language={options.language}
            hasEncoding={intake.isTextFile}
            onChosen={(chosen) => change({ file: { ...file, chosen } })}
            onLanguage={(language) => writeIn({ language })}
          />
        )}
        <KeepPanel
          editing={editing}
          intake={intake}
          content={{ name: draft.name.trim() || t('My puzzles'), options, ...kept }}
          hasAlphabet={!(writing instanceof Refusal)}
        />
        {/* An edit takes the reading into the table, so it waits until the reading has caught up with the text. */}
        <fieldset class="stack" aria-label={t('The table')} disabled={!intake.isCurrent}>
          <Grid
            table={table}
            faults={faults}
            language={options.language}
            onChange={(next) => change(intake.takenInto(next))}
          />
          <p class="aside">{t('Each game is sent only the puzzles that it needs.')}</p>
        </fieldset>
      </div>
      <LeavingQuestion editing={editing} />
    </Page>
  );
}
