/** Beside the `web` function's bundle, where a deployment has a brand. */
export const BRANDING_FILE = 'branding.json';

export type Logo = { readonly url: string } | { readonly type: string; readonly base64: string };

/** A brand that has been checked. */
export interface Branding {
  readonly name?: string | undefined;
  readonly logo?: Logo | undefined;
  /** CSS properties for the page's root. */
  readonly colours: Readonly<Record<string, string>>;
}
