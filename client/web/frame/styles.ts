// A parent sets its frame's height from the content's, so the content's must never depend on the frame's.

/** In a frame the page is laid out as on a screen of this height, in pixels: a small phone's. */
const SCREEN = 640;

/** A media query's rem. */
const REM = 16;

/** The same styles, with every length and media query that reads the window's height reading `SCREEN` instead. */
export function forFrame(css: string): string {
  return css
    .replace(/(?<![\w.])([\d.]+)[dsl]?v(h|min|max)\b/g, (_, share: string, unit: string) => {
      const pixels = `${(Number(share) * SCREEN) / 100}px`;
      return unit === 'h' ? pixels : `${unit}(${share}vw,${pixels})`;
    })
    .replace(/@media[^{]+/g, (query) =>
      query
        .replace(/\(height ?(<|>=) ?([\d.]+)rem\)/g, (_, sign: string, rems: string) =>
          SCREEN < Number(rems) * REM === (sign === '<') ? '(width>=0)' : '(width<0)',
        )
        .replace(/orientation: ?landscape/g, `width>${SCREEN}px`)
        .replace(/orientation: ?portrait/g, `width<=${SCREEN}px`),
    );
}
