// What the page says before its code has come. The build puts it into the page in every language.
import { t } from '../../languages/t.ts';

export const LOADING: string = t('Loading. If this message stays, reload the page.');
