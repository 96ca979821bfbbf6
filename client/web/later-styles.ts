// The styles of the screens that come on demand arrive with their code.
import { IS_EMBEDDED } from './address.ts';
import { forFrame } from './frame/styles.ts';

/** The build puts `styles/later.css` here. */
declare const LATER_STYLES: string;

const sheet = new CSSStyleSheet();
sheet.replaceSync(IS_EMBEDDED ? forFrame(LATER_STYLES) : LATER_STYLES);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
