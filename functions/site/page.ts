// The page as this deployment serves it: with its address, its brand and who may frame it.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { escapeUTF8 } from 'entities/escape';
import { bundledPath, readBundled } from '../adapters/bundled-files.ts';
import { BRANDING_FILE, type Branding } from '../api/branding.ts';
import { optionalSetting } from '../settings.ts';

const {
  name = 'Fairwheel',
  logo,
  colours,
}: Branding = existsSync(bundledPath(BRANDING_FILE)) ? JSON.parse(readBundled(BRANDING_FILE)) : { colours: {} };

/** A logo that is served with the page's other files. */
export const OWN_LOGO =
  logo && 'type' in logo
    ? {
        name: `logo-${digest(logo.base64, 'hex').slice(0, 8)}`,
        type: logo.type,
        bytes: Buffer.from(logo.base64, 'base64'),
      }
    : null;

const logoUrl = logo && 'url' in logo ? logo.url : OWN_LOGO && `assets/${OWN_LOGO.name}`;
const ancestors = optionalSetting('FRAME_ANCESTORS');

const TEXTS: Readonly<Record<string, string>> = {
  PUBLIC_URL: encodeURI(optionalSetting('PUBLIC_URL') ?? ''),
  FRAME_ANCESTORS: ancestors ?? '',
  NAME: name,
  LOGO: logoUrl ?? '',
  BACKGROUND: colours['--night'] ?? '#1b1233',
};

const overrides = Object.entries(colours).map(([property, value]) => `${property}:${value}`);

export const HTML: string = readBundled('index.html')
  .replace('</style>', (end) => (overrides.length > 0 ? `:root{${overrides.join(';')}}${end}` : end))
  .replace(/(?<=<link rel="icon" href=")[^"]*/, (usual) => (logoUrl ? '%LOGO%' : usual))
  .replace(/%([A-Z_]{4,})%/g, (slot, key: string) => escapeUTF8(TEXTS[key] ?? slot));

const styleHash = digest(/<style>(.*?)<\/style>/s.exec(HTML)?.[1] ?? '', 'base64');
const bootHash = digest(/<script type="module">(.*?)<\/script>/s.exec(HTML)?.[1] ?? '', 'base64');

export function contentPolicy(socketOrigin: string): string {
  const logoSource = OWN_LOGO ? " 'self'" : logoUrl ? ` ${new URL(logoUrl).origin}` : '';
  return [
    "default-src 'none'",
    `script-src 'self' 'sha256-${bootHash}'`,
    `style-src 'sha256-${styleHash}'`,
    "font-src 'self'",
    `img-src data:${logoSource}`,
    `connect-src 'self' ${socketOrigin}`,
    "base-uri 'none'",
    "form-action 'none'",
    `frame-ancestors ${ancestors ?? "'none'"}`,
  ].join('; ');
}

function digest(text: string, encoding: 'hex' | 'base64'): string {
  return createHash('sha256').update(text).digest(encoding);
}
