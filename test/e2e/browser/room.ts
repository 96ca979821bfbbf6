// A real server and a real Chromium, with as many devices as a test wants.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { launchChromium } from '../../support/chromium.ts';
import { startServer, type TestServer } from '../../support/server.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

/** How long anything is waited for. While mending a test, set a shorter one. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** Not localhost, so the browser treats it as it does a laptop on a room's network. */
export const ROOM_HOST = 'game-night.test';

/** Options for a device that is not the server's own machine, and so may not create until it is let in. */
export const ELSEWHERE = { extraHTTPHeaders: { 'X-Forwarded-For': '203.0.113.7' } };

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** A watcher calls `timeout` when the server's own seems overdue, and whichever comes second is refused. */
function isSecondTimeout(message) {
  return message.location().url.endsWith('/timeout') && message.text().includes('status of 409');
}

/** Call once in a file. Any test fails if a page throws, logs an error or breaks its content security policy. */
export function useRoom(serverOptions = {}) {
  let server: TestServer;
  let browser: Browser;
  const contexts = [];
  const complaints = [];
  const expected = [];

  beforeAll(async () => {
    browser = await launchChromium(ROOM_HOST);
    server = await startServer(serverOptions);
  });
  afterEach(async () => {
    const unexpected = complaints.filter((text) => !expected.some((pattern) => pattern.test(text)));
    for (const context of contexts.splice(0)) await context.close();
    complaints.length = 0;
    expected.length = 0;
    expect(unexpected).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  return {
    get url() {
      return server.url;
    },
    get client() {
      return new Fairwheel({ url: server.url, createKey: serverOptions.createKey });
    },
    /** A new account, with a client that has its key and the address of its sign-in link. */
    async account(name = 'Ms Okafor') {
      const { key } = await this.client.createAccount({ name });
      return { key, link: `#/sign-in/${key}`, client: new Fairwheel({ url: server.url, createKey: key }) };
    },
    /** A device on which that account has signed in, at the home screen. */
    async signedIn(size, { link }, options = {}) {
      const page = await this.device(size, link, options);
      await page.getByRole('link', { name: 'Go to the home screen' }).click();
      return page;
    },
    /** The browser logs every refused request as an error, so a test that causes one says so. */
    tolerate: (pattern) => expected.push(pattern),

    /** A device with its own storage, on the page at `address`. Motion is reduced unless the test is about it. */
    async device(size, address = '', { url = server.url, before, ...options } = {}) {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...size, ...options });
      contexts.push(context);
      context.setDefaultTimeout(PATIENCE_MS);
      context.on('weberror', (error) => complaints.push(String(error.error())));
      context.on('console', (message) => {
        if (message.type() === 'error' && !isSecondTimeout(message)) complaints.push(message.text());
      });
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', (event) => console.error(`CSP: ${event.violatedDirective}`)),
      );
      const page = await context.newPage();
      await before?.(page);
      await page.goto(`${url}/${address}`);
      return page;
    },
  };
}

/** The caller waits for the screen that it means. This waits for its typeface, and for it to stop moving. */
export async function expectAccessible(page) {
  await page.evaluate(() =>
    Promise.allSettled([document.fonts.ready, ...document.getAnimations().map(({ finished }) => finished)]).then(
      () => {},
    ),
  );
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
