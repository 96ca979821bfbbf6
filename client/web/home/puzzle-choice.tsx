import type { VNode } from 'preact';
import type { ModeName } from '../../../domain/model/names.ts';
import { modes } from '../../../domain/modes/modes.ts';
import { LANGUAGE_NAMES } from '../../../domain/text/language-names.ts';
import { backend } from '../backend.ts';
import { Select } from '../parts/forms.tsx';
import { useLoad } from '../parts/use-load.ts';
import { useLists } from './use-lists.ts';

interface PuzzleChoice {
  readonly listId: string | undefined;
  readonly pack: string | undefined;
  readonly select: VNode;
}

/** `chosen` is a list's id, `pack:` and a pack's name, or empty for the mode's own. */
export function usePuzzleChoice(mode: ModeName, chosen: string, onChange: (chosen: string) => void): PuzzleChoice {
  const loaded = useLoad(() => backend().packs());
  const packs = loaded.status === 'ready' ? loaded.value : [];
  const lists = useLists().sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  const listId = lists.find(({ id }) => chosen === id)?.id;
  const pack = packs.find(({ name }) => chosen === `pack:${name}`)?.name;
  const options = [
    ['', `The usual ${modes[mode].pack}`] as const,
    ...lists.map(({ id, name, size }) => [id, `Your list: ${name} (${size})`] as const),
    ...packs.map(
      ({ name, language, size }) => [`pack:${name}`, `${name} (${size}, ${LANGUAGE_NAMES[language]})`] as const,
    ),
  ];
  return {
    listId,
    pack,
    select: <Select label="Puzzles" value={listId || pack ? chosen : ''} onChange={onChange} options={options} />,
  };
}
