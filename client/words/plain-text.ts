/** Users' text, safe to print: whatever could steer a terminal or reorder a line becomes a visible mark. */
export function plainText(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\uFFFD');
}
