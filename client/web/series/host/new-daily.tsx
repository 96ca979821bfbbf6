import type { VNode } from 'preact';
import { CHALLENGE_DEFAULTS } from '../../../../domain/challenge/modes.ts';
import { t } from '../../../../languages/t.ts';
import { ownZone } from '../../challenge/times.tsx';
import { chosenCurrency } from '../../home/currency.ts';
import { CurrencyField } from '../../home/currency-field.tsx';
import { pacing } from '../../home/pacing.ts';
import { useKept } from '../../kept/use-kept.ts';
import { Form, Select } from '../../parts/forms.tsx';
import { makeSeries } from './hosting.ts';
import type { Making } from './making.ts';
import { useBankSource } from './use-bank-source.ts';

const TWO_DAYS_MS = 2 * 24 * 60 * 60 * 1_000;

/** A date whose every hour has passed in every zone, so that the first puzzle opens at once. */
function aPastDate(): string {
  return new Date(Date.now() - TWO_DAYS_MS).toISOString().slice(0, 10);
}

export function NewDaily({ titleField, failure, busy, make }: Making): VNode {
  const source = useBankSource();
  const [at, setAt] = useKept('daily-hour', '06:00');
  const [timeZone, setTimeZone] = useKept('daily-zone', ownZone());
  const zones = [...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', ownZone(), timeZone])].sort();
  const create = (firstDay: string): void =>
    make(async (title) =>
      makeSeries({
        title,
        timeZone,
        invited: false,
        schedule: { every: 'day', at, startsOn: firstDay || aPastDate() },
        rules: { currency: chosenCurrency(), leadSeconds: pacing(CHALLENGE_DEFAULTS.mode, { rounds: 1 }).leadSeconds },
        ...(await source.read()),
      }),
    );
  return (
    <Form class="card" onSubmit={(field) => create(field('first'))}>
      <p>{t('One link, for good. Each day it has the next puzzle of your list, and none comes twice.')}</p>
      {titleField}
      {source.fields}
      <div class="stack">
        <label class="field">
          <span>{t('A new puzzle each day at')}</span>
          <input type="time" required value={at} onInput={({ currentTarget }) => setAt(currentTarget.value)} />
        </label>
        <Select
          label={t('Time zone')}
          value={timeZone}
          options={zones.map((zone) => [zone, zone.replaceAll('_', ' ')])}
          onChange={setTimeZone}
        />
        <CurrencyField />
      </div>
      <label class="field">
        <span>{t('First day, if not now')}</span>
        <input type="date" name="first" />
      </label>
      {failure}
      <button type="submit" class="primary huge" aria-busy={busy}>
        {t('Start the daily puzzle')}
      </button>
    </Form>
  );
}
