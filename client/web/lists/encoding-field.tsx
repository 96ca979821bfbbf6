import type { VNode } from 'preact';
import { t } from '../../../languages/t.ts';
import { Select } from '../parts/forms.tsx';

const AUTOMATIC = '';

/** The labels that `TextDecoder` knows, by the writing that each is for. */
const ENCODINGS: readonly (readonly [string, readonly string[]])[] = [
  [t('Unicode [[a group of text encodings]]'), ['utf-8', 'utf-16le', 'utf-16be']],
  [t('Western [[a group of text encodings]]'), ['windows-1252', 'macintosh', 'iso-8859-15']],
  [t('Central European [[a group of text encodings]]'), ['windows-1250', 'iso-8859-2', 'iso-8859-16']],
  [
    t('Cyrillic [[a group of text encodings]]'),
    ['windows-1251', 'koi8-r', 'koi8-u', 'ibm866', 'iso-8859-5', 'x-mac-cyrillic'],
  ],
  [t('Greek [[a group of text encodings]]'), ['windows-1253', 'iso-8859-7']],
  [t('Turkish [[a group of text encodings]]'), ['windows-1254']],
  [t('Baltic [[a group of text encodings]]'), ['windows-1257', 'iso-8859-4', 'iso-8859-13']],
  [t('Nordic [[a group of text encodings]]'), ['iso-8859-10']],
  [t('Celtic [[a group of text encodings]]'), ['iso-8859-14']],
  [t('Maltese [[a group of text encodings]]'), ['iso-8859-3']],
  [t('Vietnamese [[a group of text encodings]]'), ['windows-1258']],
  [t('Thai [[a group of text encodings]]'), ['windows-874']],
  [t('Hebrew [[a group of text encodings]]'), ['windows-1255', 'iso-8859-8']],
  [t('Arabic [[a group of text encodings]]'), ['windows-1256', 'iso-8859-6']],
  [t('Japanese [[a group of text encodings]]'), ['shift_jis', 'euc-jp', 'iso-2022-jp']],
  [t('Chinese [[a group of text encodings]]'), ['gb18030', 'big5']],
  [t('Korean [[a group of text encodings]]'), ['euc-kr']],
];

const OPTIONS = [
  [AUTOMATIC, t('Automatic [[encoding]]')] as const,
  ...ENCODINGS.flatMap(([writing, labels]) => labels.map((label) => [label, `${writing} (${label})`] as const)),
];

interface Props {
  readonly encoding: string | undefined;
  readonly onChange: (encoding: string | null) => void;
}

export function EncodingField({ encoding = AUTOMATIC, onChange }: Props): VNode {
  return (
    <Select
      label={t('Encoding, if letters look wrong')}
      value={encoding}
      options={OPTIONS}
      onChange={(label) => onChange(label === AUTOMATIC ? null : label)}
    />
  );
}
