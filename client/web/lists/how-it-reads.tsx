import type { VNode } from 'preact';
import type { Language } from '../../../domain/text/alphabets.ts';
import { languageName } from '../../../languages/formats.ts';
import { t } from '../../../languages/t.ts';
import { type Column, SEPARATORS } from '../../../puzzles/reader/options.ts';
import type { Doubt } from '../../../puzzles/reader/reading.ts';
import { CellGrid } from '../parts/cell-grid.tsx';
import { Failure } from '../parts/forms.tsx';
import { awaiting, behindGrid, type Chosen, chosenBy, withEncoding, withLayout, withSeparator } from './chosen.ts';
import { EncodingField } from './encoding-field.tsx';
import { CELL_LABELS, CELLS } from './table.ts';
import type { Latest } from './use-reading.ts';

const ROLES = CELLS.map((role) => ({ role, label: CELL_LABELS[role] }));

interface Props {
  readonly title: string;
  readonly latest: Latest;
  readonly chosen: Chosen | undefined;
  readonly language: Language;
  readonly hasEncoding?: boolean;
  readonly onChosen: (chosen: Chosen) => void;
  readonly onLanguage: (language: Language) => void;
}

/** Text or a file on its way into the table: its grid, with the reader's notes, its question, or why it gives nothing. */
export function HowItReads(props: Props): VNode | null {
  const { title, latest, chosen = {}, language, hasEncoding, onChosen, onLanguage } = props;
  const { reading, isCurrent } = latest;
  if (reading === null) return null;
  const { grid, likelyLanguage } = reading;
  const shown = isCurrent ? behindGrid(chosen, reading) : chosen;
  const encoding = hasEncoding && (
    <EncodingField encoding={chosen.encoding} onChange={(label) => onChosen(withEncoding(chosen, label))} />
  );
  return (
    <section class="stack panel" aria-label={title} aria-busy={!isCurrent}>
      <h2>{title}</h2>
      {reading.kind === 'unreadable' && <Failure text={reading.message} />}
      {reading.kind === 'read' && reading.notes.length > 0 && <p class="aside">{reading.notes.join(' ')}</p>}
      {reading.kind === 'doubt' && <Question doubt={reading} onChosen={onChosen} />}
      {likelyLanguage && (
        <button type="button" class="primary" onClick={() => onLanguage(likelyLanguage)}>
          {t('Play it in {language}', { language: languageName(likelyLanguage) })}
        </button>
      )}
      {grid ? (
        <CellGrid<Column>
          grid={isCurrent ? grid : awaiting(grid, chosen)}
          roles={ROLES}
          needed="answer"
          separators={SEPARATORS}
          language={language}
          onColumns={(columns) => onChosen({ ...shown, columns })}
          onSeparator={(separator) => onChosen(withSeparator(shown, separator))}
          onLayout={(layout) => onChosen(withLayout(shown, grid, layout))}
          onFromLine={(fromLine) => onChosen({ ...shown, fromLine })}
          // Another sheet is another list, of which nothing has been said.
          onSheet={(sheet) => onChosen({ sheet })}
        >
          {encoding}
        </CellGrid>
      ) : (
        encoding
      )}
      {Object.keys(chosen).length > 0 && (
        <button type="button" class="quiet" onClick={() => onChosen({})}>
          {t('Undo my choices')}
        </button>
      )}
    </section>
  );
}

function Question({ doubt, onChosen }: { readonly doubt: Doubt } & Pick<Props, 'onChosen'>): VNode {
  return (
    <>
      <p role="status">
        <b>{t('Which is it? [[which way to read a file]]')}</b> {doubt.message}
      </p>
      <div class="choices">
        {doubt.choices.map((choice) => (
          <button
            key={JSON.stringify(choice.options)}
            type="button"
            class="choice"
            onClick={() => onChosen(chosenBy(choice))}
          >
            {choice.label}
            <small>{choice.samples.join(' · ')}</small>
          </button>
        ))}
      </div>
      <p class="aside">{t('The grid shows the first of these. Choose one, or change the grid.')}</p>
    </>
  );
}
