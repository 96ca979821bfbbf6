// What the operator has said of this site, which the server writes into the page.

export function metaOf(name: string): string {
  return globalThis.document?.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content ?? '';
}

export const BRAND_NAME: string = metaOf('application-name') || 'Fairwheel';

/** Empty unless the operator has one. It is only ever an image's source, where no script runs. */
export const BRAND_LOGO: string = metaOf('logo');
