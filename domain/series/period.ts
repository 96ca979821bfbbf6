import * as v from 'valibot';

const A_PERIOD = 'must be "all", a month such as 2027-01, or an ISO week such as 2027-W03';

function isPeriod(text: string): boolean {
  if (!/^(all|\d{4}-(0[1-9]|1[0-2]|W(0[1-9]|[1-4]\d|5[0-3])))$/.test(text)) return false;
  // A year has a 53rd week if it begins or ends on a Thursday.
  const isThursday = (day: string): boolean => new Date(`${text.slice(0, 4)}-${day}`).getUTCDay() === 4;
  return !text.endsWith('W53') || isThursday('01-01') || isThursday('12-31');
}

/** What standings are added up over. */
export const period = v.pipe(v.string(A_PERIOD), v.check(isPeriod, A_PERIOD));
