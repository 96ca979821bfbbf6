/** Everything that a function reads from its environment. The manifest says which function gets which. */
export type Setting =
  | 'EVENTS_TABLE'
  | 'SECRETS_TABLE'
  | 'VIEWS_TABLE'
  | 'TIMER_QUEUE_URL'
  /** Where functions post to sockets. */
  | 'SOCKET_ENDPOINT'
  /** Where clients open sockets. A bare path means the host that the request came to. */
  | 'SOCKET_URL'
  /** Where phones reach a server whose page was opened on localhost. Empty unless it listens on a network. */
  | 'PUBLIC_URL'
  /** SHA-256 of the create key, in hex. Empty where anybody may create a game. */
  | 'CREATE_KEY_HASH';

export function setting(name: Setting): string {
  const value = process.env[name];
  if (value === undefined) throw new Error(`The environment variable ${name} is not set.`);
  return value;
}
