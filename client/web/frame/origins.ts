// Which origins a frame may post to. A browser delivers a message only if the parent has the origin that it names.

const SOURCE = /^(https?:)\/\/(\*\.)?([^:]+)(?::(.+))?$/;

/**
 * `ancestors` is the page's `frameAncestors`, with spaces between. Where the browser does not say who the parent is,
 * each origin that is named in full is tried, and a wildcard names none.
 */
export function targetOrigins(ancestors: string, own: string, parent: string | undefined): string[] {
  const sources = ancestors
    .toLowerCase()
    .split(' ')
    .map((source) => (source === "'self'" ? own : source));
  if (parent !== undefined) return sources.some((source) => allows(source, parent)) ? [parent] : [];
  return [...new Set(sources.flatMap((source) => (source.includes('*') ? [] : (originOf(source) ?? []))))];
}

/** Undefined for what is not the address of a web page, such as a sandboxed parent's "null". */
export function originOf(address: string | undefined): string | undefined {
  try {
    return address?.startsWith('http') ? new URL(address).origin : undefined;
  } catch {
    return undefined;
  }
}

function allows(source: string, origin: string): boolean {
  if (source === '*' || source === origin) return true;
  const [, scheme, anyName, host, port] = SOURCE.exec(source) ?? [];
  const url = new URL(origin);
  const usualPort = scheme === 'https:' ? '443' : '80';
  return (
    url.protocol === scheme &&
    (anyName ? url.hostname.endsWith(`.${host}`) : url.hostname === host) &&
    (port === '*' || (port ?? usualPort) === (url.port || usualPort))
  );
}
