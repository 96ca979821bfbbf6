// What can be wrong with a message or a catalogue. Each fault is a line that names the message.
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { withoutNote } from '../../languages/note.ts';
import type { Call } from './calls.ts';
import type { Catalogue } from './catalogues.ts';

type Slot = Exclude<MessageFormatElement, { type: TYPE.literal | TYPE.pound }>;

function slotsIn(elements: readonly MessageFormatElement[]): Slot[] {
  return elements.flatMap((element): Slot[] => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const cases = 'options' in element ? Object.values(element.options).flatMap(({ value }) => value) : [];
    return [element, ...slotsIn(element.type === TYPE.tag ? element.children : cases)];
  });
}

function faultOf(message: string, check: (slots: Slot[]) => string | null): string | null {
  try {
    return check(slotsIn(parse(message)));
  } catch (error) {
    return `is not an ICU message (${error})`;
  }
}

/** A tag and a value of one name are not the same thing. */
function namesOf(slots: readonly Slot[]): string[] {
  return [...new Set(slots.map(({ type, value }) => (type === TYPE.tag ? `<${value}>` : `{${value}}`)))].sort();
}

export function faultsInSource(calls: readonly Call[]): string[] {
  return calls.flatMap(({ file, message, values }) => {
    const fault = faultOf(withoutNote(message), (slots) => {
      const wanted = [...new Set(slots.map(({ value }) => value))].sort().join();
      return wanted === values.toSorted().join() ? null : `has the values [${wanted}], and is given [${values}]`;
    });
    return fault ? `${file}: "${message}" ${fault}` : [];
  });
}

/** Why a translation could not stand for its message. It may leave out a `select`, which is only ever for grammar. */
export function translationFault(message: string, translation: string, language: string): string | null {
  const english = slotsIn(parse(withoutNote(message)));
  const [allowed, needed] = [namesOf(english), namesOf(english.filter(({ type }) => type !== TYPE.select))];
  return faultOf(translation, (slots) => {
    const names = namesOf(slots);
    if (names.some((name) => !allowed.includes(name)) || needed.some((name) => !names.includes(name)))
      return `has the values [${names}], where English has [${allowed}]`;
    const lacking = slots.flatMap((slot) =>
      slot.type === TYPE.plural && slot.pluralType === 'cardinal'
        ? pluralForms(language).filter((form) => !(form in slot.options))
        : [],
    );
    return lacking.length > 0 ? `has a plural with no case for [${lacking}]` : null;
  });
}

/** Those that a count needs. Spanish has another, for millions alone. */
function pluralForms(language: string): string[] {
  const rules = new Intl.PluralRules(language);
  return [...new Set(Array.from({ length: 30 }, (_, count) => rules.select(count)))];
}

export function faultsInCatalogue({ language, messages }: Catalogue, calls: readonly Call[]): string[] {
  const used = new Set(calls.map(({ message }) => message));
  return [...new Set([...used, ...messages.keys()])].flatMap((message) => {
    const translation = messages.get(message);
    const fault = !used.has(message)
      ? 'is not used'
      : translation
        ? translationFault(message, translation, language)
        : 'is missing';
    return fault ? `${language}.json: "${message}" ${fault}` : [];
  });
}

/** Each translation whose English is not a message, in full, since a slip in the English is all that may be wrong. */
export function droppedLines({ language, messages }: Catalogue, calls: readonly Call[]): string[] {
  const used = new Set(calls.map(({ message }) => message));
  return Array.from(messages)
    .filter(([message, translation]) => translation && !used.has(message))
    .map(([message, translation]) => `${language}.json: "${message}" is not used, and is dropped: "${translation}"`);
}
