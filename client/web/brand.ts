/** What the operator calls this site. */
export const BRAND_NAME: string =
  document.querySelector<HTMLMetaElement>('meta[name="application-name"]')?.content ?? '';
