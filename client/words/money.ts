/** Whole dollars as players read them: $1,200, or -$250. */
export function money(amount: number): string {
  return `${amount < 0 ? '-' : ''}$${Math.abs(amount).toLocaleString('en-US')}`;
}
