import type { VNode } from 'preact';
import type { ListOptions } from '../../../puzzles/reader/options.ts';
import type { ListReading, ReadList, SkippedRow } from '../../../puzzles/reader/reading.ts';
import { counted } from '../../words/wording.ts';

interface Props {
  readonly reading: ListReading;
  readonly onChoose: (options: ListOptions) => void;
  readonly onFix: (row: SkippedRow) => void;
}

const SHOWN = { puzzles: 100, skipped: 50 } as const;

/** How a list reads, what it leaves out, or what it must be told. */
export function Preview({ reading, onChoose, onFix }: Props): VNode {
  switch (reading.kind) {
    case 'unreadable':
      return <p class="failure">{reading.message}</p>;
    case 'doubt':
      return (
        <>
          <p>{reading.message}</p>
          {reading.choices.map(({ label, samples, options }) => (
            <button key={label} type="button" class="choice" onClick={() => onChoose(options)}>
              {label} <small>{samples.join(' · ')}</small>
            </button>
          ))}
        </>
      );
    case 'read':
      return (
        <>
          <p class="aside">{reading.notes.join(' ')}</p>
          <Skipped rows={reading.skipped} onFix={onFix} />
          <Table puzzles={reading.puzzles} />
        </>
      );
  }
}

export function headline(reading: ListReading): string {
  if (reading.kind !== 'read') return reading.kind === 'doubt' ? 'Which is right?' : 'This cannot be read';
  const { puzzles, skipped } = reading;
  return `${counted(puzzles.length, 'puzzle')}${skipped.length > 0 ? `, ${counted(skipped.length, 'row')} left out` : ''}`;
}

function Skipped({ rows, onFix }: { readonly rows: readonly SkippedRow[] } & Pick<Props, 'onFix'>): VNode | null {
  if (rows.length === 0) return null;
  const unplayableFirst = rows.toSorted((one, other) => other.kind.localeCompare(one.kind));
  return (
    <ul class="skipped">
      {unplayableFirst.slice(0, SHOWN.skipped).map((row, at) => (
        <li key={at}>
          <span>
            Line {row.line}, <q>{row.text.slice(0, 60)}</q>: {row.reason}
          </span>
          <button type="button" aria-label={`Fix line ${row.line}`} onClick={() => onFix(row)}>
            Fix
          </button>
        </li>
      ))}
      {rows.length > SHOWN.skipped && <li>… and {counted(rows.length - SHOWN.skipped, 'more row')}</li>}
    </ul>
  );
}

function Table({ puzzles }: Pick<ReadList, 'puzzles'>): VNode {
  const columns = (['answer', 'category', 'clue'] as const).filter((column) =>
    puzzles.some((puzzle) => puzzle[column]),
  );
  return (
    <table>
      {puzzles.length > SHOWN.puzzles && <caption>The first {SHOWN.puzzles}</caption>}
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {puzzles.slice(0, SHOWN.puzzles).map((puzzle, at) => (
          <tr key={at}>
            {columns.map((column) => (
              <td key={column}>{puzzle[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
