// From a brand's two colours to all of the page's, such that every text can be read on every surface that it stands on.
import { type Colord, colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import mix from 'colord/plugins/mix';

extend([a11y, mix]);

/** WCAG's ratio for small text is 4.5. The rest allows for a tint, such as a quiet button's, between the two. */
const READABLE = 5.6;

/** Below this a button cannot be told from the page. */
const VISIBLE = 1.4;

/** Those of `base.css`. */
const USUAL = { background: '#1b1233', primary: '#ffc233', good: '#4fd8c4', bad: '#ffb3a8', dimmestSeat: '#a395ca' };

/** By the names of the page's CSS properties. It is empty if neither colour is given. */
export function paletteOf({
  primaryColor,
  backgroundColor,
}: {
  readonly primaryColor?: string;
  readonly backgroundColor?: string;
}): Record<string, string> {
  if (primaryColor === undefined && backgroundColor === undefined) return {};
  const background = colord(backgroundColor ?? USUAL.background);
  const primary = colord(primaryColor ?? USUAL.primary);
  const text = plainestOn(background);
  const isLight = text.isDark();
  const surfaces = {
    night: background,
    panel: background.mix(text, isLight ? 0.04 : 0.07),
    deep: background.mix(text.invert(), isLight ? 0.6 : 0.3),
    glow: background.mix(primary, 0.08),
  };
  const canBeRead = (colour: Colord): boolean =>
    Object.values(surfaces).every((surface) => colour.contrast(surface) >= READABLE);
  if (!canBeRead(text))
    throw new Error(
      `"brand.backgroundColor" is ${backgroundColor}, on which neither dark nor light text is easy to read. Choose a lighter or a darker one.`,
    );
  if (primaryColor !== undefined && primary.contrast(background) < VISIBLE)
    throw new Error(
      `"brand.primaryColor" is ${primaryColor}, which cannot be told from the background, ${background.toHex()}. Choose a ${isLight ? 'darker' : 'lighter'} one, or another "backgroundColor".`,
    );
  /** How much of a colour can stay, when it is mixed with the text's until it can be read. */
  const shareOf = (colour: Colord): number =>
    Array.from({ length: 20 }, (_, step) => 1 - step / 20).find((share) => canBeRead(text.mix(colour, share))) ?? 0;
  const readable = (colour: Colord): Colord => text.mix(colour, shareOf(colour));
  const colours = {
    ...surfaces,
    text,
    faint: readable(text.mix(background, 0.25)),
    line: background.mix(text, 0.5),
    accent: readable(primary),
    good: readable(colord(USUAL.good)),
    bad: readable(colord(isLight ? '#cf3127' : USUAL.bad)),
    primary,
    'on-primary': plainestOn(primary),
    ...(primaryColor !== undefined && { trim: primary }),
  };
  return {
    ...Object.fromEntries(Object.entries(colours).map(([name, colour]) => [`--${name}`, colour.toHex()])),
    '--seat-share': `${Math.round(100 * shareOf(colord(isLight ? '#e8d9bd' : USUAL.dimmestSeat)))}%`,
    '--emboss': 'transparent',
    'color-scheme': isLight ? 'light' : 'dark',
  };
}

function plainestOn(colour: Colord): Colord {
  return colord(colour.contrast('#000') > colour.contrast('#fff') ? '#000' : '#fff');
}
