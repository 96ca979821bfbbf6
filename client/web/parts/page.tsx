import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import { href } from '../address.ts';
import { BRAND_LOGO, BRAND_NAME } from '../brand.ts';
import { explain } from '../explain.ts';
import { giveFocus } from './focus.ts';
import { LanguagePicker } from './language-picker.tsx';
import type { Loaded } from './use-load.ts';
import { Emblem } from './wheel.tsx';

interface Props {
  readonly title: string;
  /** The class that lays out the content. */
  readonly layout: string;
  /** Buttons for the top bar. A screen that has none offers the languages there. */
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Page({ title, layout, tools, children }: Props): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · ${BRAND_NAME}`;
  }, [title]);
  // A new screen is announced by its heading, unless one of its controls has taken the focus.
  useEffect(() => {
    if (document.activeElement === document.body) giveFocus(heading.current, false);
  }, []);
  return (
    <>
      <header class="bar">
        <a
          class="brand"
          href={href('home')}
          aria-label={t('{brand}: home [[the link to the first screen]]', { brand: BRAND_NAME })}
        >
          {BRAND_LOGO && <img src={BRAND_LOGO} alt="" />}
          <span translate={false}>{BRAND_NAME}</span>
        </a>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <div class="tools">{tools ?? <LanguagePicker />}</div>
      </header>
      <main class={layout}>{children}</main>
    </>
  );
}

/** A screen with one card in the middle. */
export function CardPage({ title, children }: Pick<Props, 'title' | 'children'>): VNode {
  return (
    <Page title={title} layout="notice-page">
      <div class="sunrise">
        <Emblem />
      </div>
      <div class="card">{children}</div>
    </Page>
  );
}

interface WaitingProps {
  readonly loaded: Exclude<Loaded<unknown>, { status: 'ready' }>;
  /** The title if it fails. */
  readonly failure?: string;
}

/** Stands in for a screen that has not loaded. */
export function Waiting({ loaded, failure = t('That did not work') }: WaitingProps): VNode {
  if (loaded.status === 'loading') {
    return (
      <main class="notice-page">
        <p role="status">{t('Loading…')}</p>
      </main>
    );
  }
  return (
    <CardPage title={failure}>
      <p role="alert">{explain(loaded.error)}</p>
      <button type="button" class="primary" onClick={loaded.retry}>
        {t('Try again')}
      </button>
      <a href={href('home')}>{t('Back to the start')}</a>
    </CardPage>
  );
}
