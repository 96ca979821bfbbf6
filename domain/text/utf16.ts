/** With no byte-order mark, UTF-16 shows in every other byte: 0 for Latin text, 4 for Cyrillic. */
export function utf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 1000);
  const isHigh = (side: number): boolean =>
    start.filter((byte, at) => at % 2 === side && byte <= 4).length > start.length * 0.4;
  if (isHigh(1)) return 'utf-16le';
  return isHigh(0) ? 'utf-16be' : undefined;
}
