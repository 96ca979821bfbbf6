// Steps back from a period by its name alone, so that the page needs no calendar.

export function monthBefore(month: string): string {
  return new Date(Date.parse(`${month}-01`) - 1).toISOString().slice(0, 7);
}

export function weekBefore(week: string): string {
  const [year = 0, number = 0] = week.split('-W').map(Number);
  if (number > 1) return `${year}-W${String(number - 1).padStart(2, '0')}`;
  // A year has a 53rd week if it begins or ends on a Thursday.
  const isLong = ['01-01', '12-31'].some((day) => new Date(`${year - 1}-${day}`).getUTCDay() === 4);
  return `${year - 1}-W${isLong ? 53 : 52}`;
}
