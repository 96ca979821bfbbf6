// The styles of the screens that come on demand arrive with their code.

/** The build puts `styles/later.css` here. */
declare const LATER_STYLES: string;

const sheet = new CSSStyleSheet();
sheet.replaceSync(LATER_STYLES);
document.adoptedStyleSheets = [sheet];
