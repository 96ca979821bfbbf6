import type { VNode } from 'preact';
import type { ModeName } from '../../../domain/model/names.ts';
import { OUTLINES } from '../../../domain/modes/outlines.ts';
import { usualPack } from '../../../domain/modes/usual-pack.ts';
import { alphabetically, languageName, numeral } from '../../../languages/formats.ts';
import { LANGUAGE } from '../../../languages/locale.ts';
import { t } from '../../../languages/t.ts';
import { backend } from '../backend.ts';
import { Select } from '../parts/forms.tsx';
import { useLoad } from '../parts/use-load.ts';
import { useLists } from './use-lists.ts';

interface PuzzleChoice {
  readonly listId: string | undefined;
  readonly pack: string | undefined;
  /** The pack's. */
  readonly language: string;
  /** Nothing is chosen, so it is the mode's own pack in the page's language. */
  readonly isUsual: boolean;
  readonly select: VNode;
}

const USUAL: Readonly<Record<string, string>> = {
  phrases: t('The usual phrases'),
  songs: t('The usual songs'),
  words: t('The usual words'),
};

/** `chosen` is a list's id, `pack:` and a pack's name, or empty for the mode's own. */
export function usePuzzleChoice(mode: ModeName, chosen: string, onChange: (chosen: string) => void): PuzzleChoice {
  const loaded = useLoad(() => backend().packs());
  const packs = loaded.status === 'ready' ? loaded.value : [];
  const lists = useLists().sort((one, other) => alphabetically(one.name, other.name));
  const listId = lists.find(({ id }) => chosen === id)?.id;
  const named = packs.find(({ name }) => chosen === `pack:${name}`);
  const usual = usualPack(mode, LANGUAGE);
  const isEnglish = usual === OUTLINES[mode].pack;
  const isUsual = !(listId || named);
  const options = [
    ['', USUAL[usual.replace(/-.*/, '')] ?? usual] as const,
    ...lists.map(({ id, name, size }) => [id, t('Your list: {name} ({size, number})', { name, size })] as const),
    ...packs.map(
      ({ name, language, size }) => [`pack:${name}`, `${name} (${numeral(size)}, ${languageName(language)})`] as const,
    ),
  ];
  return {
    listId,
    pack: isUsual && !isEnglish ? usual : named?.name,
    language: named?.language ?? (isEnglish ? 'en' : LANGUAGE),
    isUsual,
    select: (
      <Select
        label={t('Puzzles [[label of the list to choose them from]]')}
        value={isUsual ? '' : chosen}
        onChange={onChange}
        options={options}
      />
    ),
  };
}
