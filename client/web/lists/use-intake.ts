// Typed text and a dropped file, on their way into the table. Each stays as it was given, and can be read in another
// way, until the table is edited or kept.
import { useMemo } from 'preact/hooks';
import { Refusal } from '../../../domain/refusal.ts';
import { writingOf } from '../../../domain/text/own-alphabet.ts';
import { isText } from '../../../puzzles/reader/formats.ts';
import type { Chosen } from './chosen.ts';
import type { Draft } from './draft.ts';
import { bytesOf } from './dropped-file.ts';
import { EMPTY, type Table, withReading } from './table.ts';
import { type Latest, useReading } from './use-reading.ts';

export interface Intake {
  /** The draft's table, with all that has been read. */
  readonly table: Table;
  /** What the box shows, which is nothing once a file has replaced it. */
  readonly text: string;
  readonly typed: Latest;
  readonly dropped: Latest;
  /** The file is text, and so has an encoding. */
  readonly isTextFile: boolean;
  readonly isCurrent: boolean;
  /** The changes that make this the draft's table. What has not been read stays where it is. */
  takenInto(table: Table): Partial<Draft>;
}

const NOTHING_TYPED: Latest = { reading: null, isCurrent: true };

export function useIntake({ table: own, text, chosen, file, options }: Draft): Intake {
  const base64 = file?.base64;
  const bytes = useMemo(() => (base64 === undefined ? null : bytesOf(base64)), [base64]);
  const dropped = useSource(bytes, file?.chosen, options);
  const inBox = useSource(text.trim() ? text : null, chosen, options);
  const isFileRead = dropped.reading?.kind === 'read';
  const isReplaced = isFileRead && file?.replaces === true;
  const typed = isReplaced ? NOTHING_TYPED : inBox;
  const table = useMemo(
    () =>
      [typed.reading, dropped.reading].reduce<Table>(
        (sum, reading) => (reading?.kind === 'read' ? withReading(sum, reading) : sum),
        isReplaced ? EMPTY : own,
      ),
    [own, isReplaced, typed.reading, dropped.reading],
  );
  return {
    table,
    text: isReplaced ? '' : text,
    typed,
    dropped,
    isTextFile: bytes !== null && isText(bytes),
    isCurrent: typed.isCurrent && dropped.isCurrent,
    takenInto: (next) => ({
      table: next,
      ...((isReplaced || typed.reading?.kind === 'read') && { text: '', chosen: undefined }),
      ...(isFileRead && { file: undefined }),
    }),
  };
}

function useSource(source: Uint8Array | string | null, chosen: Chosen | undefined, options: Draft['options']): Latest {
  return useReading(
    useMemo(
      () =>
        source === null || writingOf(options.alphabet ?? options.language) instanceof Refusal
          ? null
          : { source, options: { ...chosen, ...options } },
      [source, chosen, options],
    ),
  );
}
