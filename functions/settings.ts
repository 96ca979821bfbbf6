// Everything that a function reads from its environment. The manifest says which function gets which.

export const TABLE_SETTINGS = {
  events: 'EVENTS_TABLE',
  secrets: 'SECRETS_TABLE',
  records: 'RECORDS_TABLE',
  views: 'VIEWS_TABLE',
} as const;

export const QUEUE_SETTINGS = {
  timers: 'TIMER_QUEUE_URL',
  // A function that stays must keep its settings' names through an upgrade.
  jobs: 'RESULT_QUEUE_URL',
  deliveries: 'DELIVERY_QUEUE_URL',
} as const;

export type QueueName = keyof typeof QUEUE_SETTINGS;

export type Setting =
  | (typeof TABLE_SETTINGS)[keyof typeof TABLE_SETTINGS]
  | (typeof QUEUE_SETTINGS)[QueueName]
  /** The first release's name for the timers' queue. Only its code reads it, during an upgrade. */
  | 'PROMPT_QUEUE_URL'
  /** The bus's ARN. Only a function that is called where there is one reads it. */
  | 'EVENT_BUS'
  /** Where functions post to sockets. */
  | 'SOCKET_ENDPOINT'
  /** Where clients open sockets. A bare path means the host that the request came to. */
  | 'SOCKET_URL';

/** What a function does without, where a deployment has none. */
export type OptionalSetting =
  /** Where phones reach the page, if that is not where it was opened. */
  | 'PUBLIC_URL'
  /** SHA-256 of each key, in hex, with spaces between them. */
  | 'CREATE_KEY_HASH'
  | 'OPERATOR_KEY_HASH'
  /** Set where anybody may create. */
  | 'IS_PUBLIC'
  /** Set where there is an event bus. */
  | 'HAS_EVENT_BUS'
  | 'RETAIN_DAYS'
  /** The origins that may embed the page, with spaces between them. */
  | 'FRAME_ANCESTORS';

export function optionalSetting(name: OptionalSetting): string | undefined {
  return process.env[name] || undefined;
}

export function setting(name: Setting): string {
  const value = process.env[name];
  if (value === undefined) throw new Error(`The environment variable ${name} is not set.`);
  return value;
}
