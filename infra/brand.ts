// An operator's own name, logo and colours for the page. They are checked at synth and at start, never in a function.
import { readFileSync, statSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import * as v from 'valibot';
import { line, refusalOf } from '../domain/fields.ts';
import type { Branding, Logo } from '../functions/api/branding.ts';
import { paletteOf } from './palette.ts';

const MOST_LOGO_BYTES = 200_000;
const COLOUR = 'must be a colour such as #0a66c2';
const LOGO = 'must be the path of a PNG, JPEG, WebP or SVG file, or the https: or data: URL of one';
const TYPES: Readonly<Record<string, string>> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.svg': 'image/svg+xml',
};

const colour = v.optional(v.pipe(v.string(COLOUR), v.regex(/^#(?:[\da-f]{3}){1,2}$/i, COLOUR)));

export const brand = v.strictObject({
  name: v.optional(line(40)),
  logo: v.optional(v.string(LOGO)),
  primaryColor: colour,
  backgroundColor: colour,
});

type Brand = v.InferOutput<typeof brand>;

/** Throws an error that names the field at fault. A logo's path is from `folder`. */
export function brandingOf({ name, logo, ...colours }: Brand, folder = '.'): Branding {
  return {
    name: name?.trim(),
    logo: logo === undefined ? undefined : logoAt(logo, folder),
    colours: paletteOf(colours),
  };
}

/** For `serve --brand`. */
export function readBrandFile(file: string): Branding {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
    const { success, output, issues } = v.safeParse(v.object({ brand }), { brand: JSON.parse(text) });
    if (!success) throw new Error(refusalOf(issues[0]).detail);
    return brandingOf(output.brand, dirname(file));
  } catch (error) {
    throw new Error(`The brand in ${file} cannot be used. ${error instanceof Error ? error.message : error}`);
  }
}

function logoAt(logo: string, folder: string): Logo {
  const url = URL.parse(logo);
  // Its origin goes into the page's content policy.
  if (url?.protocol === 'https:' && /^[a-z\d.:-]+$/.test(url.host)) return { url: url.href };
  const [, inlineType, inline] = /^data:([\w/+]+);base64,([\w+/=]+)$/.exec(logo) ?? [];
  const type = inlineType ?? TYPES[extname(logo).toLowerCase()];
  if (type === undefined || !Object.values(TYPES).includes(type) || logo.includes('://'))
    throw new Error(`"brand.logo" ${LOGO}.`);
  const path = resolve(folder, logo);
  if (inline === undefined && !statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new Error(`"brand.logo" names ${path}, and there is no such file.`);
  const bytes = inline === undefined ? readFileSync(path) : Buffer.from(inline, 'base64');
  if (bytes.length === 0 || bytes.length > MOST_LOGO_BYTES)
    throw new Error(
      `"brand.logo" has ${Math.ceil(bytes.length / 1_000)} KB, and must have 1 to ${MOST_LOGO_BYTES / 1_000}.`,
    );
  return { type, base64: bytes.toString('base64') };
}
