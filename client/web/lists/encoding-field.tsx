import type { VNode } from 'preact';
import { Select } from '../parts/forms.tsx';

const AUTOMATIC = '';

/** The labels that `TextDecoder` knows, by the writing that each is for. */
const ENCODINGS = {
  Unicode: ['utf-8', 'utf-16le', 'utf-16be'],
  Western: ['windows-1252', 'macintosh', 'iso-8859-15'],
  'Central European': ['windows-1250', 'iso-8859-2', 'iso-8859-16'],
  Cyrillic: ['windows-1251', 'koi8-r', 'koi8-u', 'ibm866', 'iso-8859-5', 'x-mac-cyrillic'],
  Greek: ['windows-1253', 'iso-8859-7'],
  Turkish: ['windows-1254'],
  Baltic: ['windows-1257', 'iso-8859-4', 'iso-8859-13'],
  Nordic: ['iso-8859-10'],
  Celtic: ['iso-8859-14'],
  Maltese: ['iso-8859-3'],
  Vietnamese: ['windows-1258'],
  Thai: ['windows-874'],
  Hebrew: ['windows-1255', 'iso-8859-8'],
  Arabic: ['windows-1256', 'iso-8859-6'],
  Japanese: ['shift_jis', 'euc-jp', 'iso-2022-jp'],
  Chinese: ['gb18030', 'big5'],
  Korean: ['euc-kr'],
};

const OPTIONS = [
  [AUTOMATIC, 'Automatic'] as const,
  ...Object.entries(ENCODINGS).flatMap(([writing, labels]) =>
    labels.map((label) => [label, `${writing} (${label})`] as const),
  ),
];

interface Props {
  readonly encoding: string | undefined;
  readonly onChange: (encoding: string | null) => void;
}

export function EncodingField({ encoding = AUTOMATIC, onChange }: Props): VNode {
  return (
    <Select
      label="Encoding, if letters look wrong"
      value={encoding}
      options={OPTIONS}
      onChange={(label) => onChange(label === AUTOMATIC ? null : label)}
    />
  );
}
