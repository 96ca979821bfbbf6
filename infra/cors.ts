/** What a page on another origin may send and read, on AWS and locally alike. */
export const CORS = {
  allowMethods: ['GET', 'POST', 'PUT', 'DELETE'],
  allowHeaders: ['authorization', 'content-type', 'idempotency-key', 'if-none-match', 'x-create-key', 'x-operator-key'],
  exposeHeaders: ['etag', 'location', 'retry-after'],
  maxAgeSeconds: 2 * 60 * 60,
} as const;
