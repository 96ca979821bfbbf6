/** A message may end in a note for its translator, as in "Close [[a dialog]]". It tells two uses of the same words apart. */
export function withoutNote(message: string): string {
  return message.replace(/ \[\[[^\]]*\]\]$/, '');
}
