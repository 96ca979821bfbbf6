// What `?embed=1` changes for every screen: its styles, its links and its height.
import { options } from 'preact';
import { isOffered, redirect } from '../address.ts';
import { post } from './parent.ts';
import { forFrame } from './styles.ts';

export function embed(root: HTMLElement): void {
  document.documentElement.classList.add('embedded');
  restyle();
  keepLinksInside();
  reportHeight(root);
}

/** The content policy allows the page's `<style>` only as it was served, so a new sheet takes its place. */
function restyle(): void {
  const served = document.querySelector('style');
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(forFrame(served?.textContent ?? ''));
  document.adoptedStyleSheets = [sheet];
  served?.remove();
}

/** No screen has to know that it is in a frame: a link that leads out of it is never drawn. */
function keepLinksInside(): void {
  const earlier = options.vnode;
  options.vnode = (vnode) => {
    const { type, props } = vnode;
    if (type === 'a' && 'href' in props && ('target' in props || !isOffered(String(props.href))))
      vnode.type = () => null;
    earlier?.(vnode);
  };
  addEventListener('click', (event) => {
    const link = event.target instanceof Element && event.target.closest<HTMLAnchorElement>('a[href^="#"]');
    if (!link || event.defaultPrevented) return;
    event.preventDefault();
    redirect(link.hash);
  });
}

/** An open dialog counts as content, so that the frame grows to hold it. */
function reportHeight(root: HTMLElement): void {
  let posted = 0;
  let shown: HTMLElement | null = null;
  const measure = (): void => {
    const dialog = root.querySelector<HTMLElement>('dialog[open]');
    // A tall frame may have been scrolled until its top, where a dialog opens, is off the screen.
    if (dialog !== shown) dialog?.querySelector('h2')?.scrollIntoView({ block: 'nearest' });
    shown = dialog;
    const around = dialog ? 2 * (dialog.offsetTop + dialog.clientTop + 1) : 0;
    const height = Math.ceil(Math.max(root.getBoundingClientRect().height, (dialog?.scrollHeight ?? 0) + around));
    if (height !== posted) post({ type: 'resize', height });
    posted = height;
  };
  new ResizeObserver(measure).observe(root);
  new MutationObserver(measure).observe(root, { subtree: true, childList: true });
  addEventListener('resize', measure);
}
