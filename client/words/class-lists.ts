// What the terminal and the page both say of a class list that has been read.
import type { ClassList, ClassRole } from '../../puzzles/reader/class/reading.ts';
import { counted } from './wording.ts';

export const CLASS_ROLES: readonly { readonly role: ClassRole; readonly label: string }[] = [
  { role: 'name', label: 'Name' },
  { role: 'first', label: 'First name' },
  { role: 'last', label: 'Last name' },
  { role: 'ref', label: 'Email or id' },
];

/** What the host may want to mend before anybody is invited. */
export function classWarnings({ people, nameless }: ClassList): string[] {
  const without = people.filter(({ ref }) => ref === undefined).length;
  return [
    ...(nameless.length > 0
      ? [
          `An email with no name is not invited: see line ${nameless.slice(0, 10).join(', ')}${nameless.length > 10 ? ', …' : '.'}`,
        ]
      : []),
    ...(without > 0 && without < people.length
      ? [`${counted(without, 'person has', 'people have')} no email or id as a ref, and will be known by name alone.`]
      : []),
  ];
}
