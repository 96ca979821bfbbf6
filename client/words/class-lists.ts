// What the terminal and the page both say of a class list that has been read.
import { t } from '../../languages/t.ts';
import type { ClassList, ClassRole } from '../../puzzles/reader/class/reading.ts';
import { lineNumbers } from '../../puzzles/reader/class/reading.ts';

export const CLASS_ROLES: readonly { readonly role: ClassRole; readonly label: string }[] = [
  { role: 'name', label: t('Name [[of a person: the whole name, in one column]]') },
  { role: 'first', label: t('First name') },
  { role: 'last', label: t('Last name') },
  { role: 'ref', label: t('Email or id') },
];

/** What the host may want to mend before anybody is invited. */
export function classWarnings({ people, nameless }: ClassList): string[] {
  const without = people.filter(({ ref }) => ref === undefined).length;
  return [
    ...(nameless.length > 0
      ? [
          t(
            'An email with no name is not invited: see {count, plural, one {line} other {lines}} {lines}{more, select, true {} other {.}}',
            {
              count: nameless.length,
              lines: lineNumbers(nameless),
              more: nameless.length > 10,
            },
          ),
        ]
      : []),
    ...(without > 0 && without < people.length
      ? [
          t(
            '{count, plural, one {# person has} other {# people have}} no email or id as a ref, and will be known by name alone.',
            { count: without },
          ),
        ]
      : []),
  ];
}
