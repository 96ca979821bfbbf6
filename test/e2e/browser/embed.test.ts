// The page in a frame of another site's, whose listener obeys every `resize`.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { afterAll, describe, expect, test } from 'vitest';
import { listen, shut } from '../../../infra/local/servers.ts';
import { closed, finish, homework, WORDS } from '../../support/challenges.ts';
import { counted, enrolled } from '../../support/series.ts';
import { button, eventually, press, see, solve } from './hands.ts';
import { expectAccessible, ROOM_HOST, useRoom } from './room.ts';

const SITE = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<body style="margin: 0"><input autofocus><div style="height: 900px"></div>
<iframe style="display: block; width: 100%; border: 0"></iframe>
<script>
  const frame = document.querySelector('iframe');
  const asked = new URLSearchParams(location.search);
  window.heard = [];
  addEventListener('message', ({ data }) => {
    heard.push(data);
    if (data.type === 'resize' && !asked.has('height')) frame.height = data.height;
  });
  frame.height = asked.get('height') ?? 150;
  frame.referrerPolicy = asked.get('referrer') ?? '';
  frame.src = asked.get('src');
</script>`;

/** The site's page for whoever is signed in to it. */
let ownPage = '';

const [school, stranger] = [0, 1].map(() =>
  createServer(({ url }, response) =>
    response
      .writeHead(200, { 'content-type': 'text/html', 'cache-control': 'no-store' })
      .end(url === '/own' ? `<link rel="icon" href="data:,">${ownPage}` : SITE),
  ),
);
const SCHOOL = `http://${ROOM_HOST}:${await listen(school)}`;
/** Another origin of the server's own site. A private window blocks the storage of any other site's frame. */
const NEIGHBOUR = SCHOOL.replace(ROOM_HOST, '127.0.0.1');
const STRANGER = `http://${ROOM_HOST}:${await listen(stranger)}`;
afterAll(() => Promise.all([shut(school), shut(stranger)]));

const room = useRoom({ frameAncestors: ['https://elsewhere.example', SCHOOL, NEIGHBOUR] });

const GAME = { mode: 'classic', players: ['Ada', 'Ben'], puzzles: [{ answer: 'Otter' }] };
const NAG = 'This browser cannot save';

const framed = (link, query = 'embed=1') => `${room.url}/?${query}${link.slice(link.indexOf('#'))}`;
const siteWith = (src, asked = {}) => `?${new URLSearchParams({ src, ...asked })}`;
const heard = (page, type) => page.evaluate((type) => window.heard.filter((each) => each.type === type), type);
const results = async (page) => (await heard(page, 'ended')).map(({ result }) => result);
const linksIn = (frame) => frame.locator('a').allInnerTexts();
const inner = (page) => page.mainFrame().childFrames()[0];

function blockStorage() {
  for (const name of ['localStorage', 'sessionStorage'])
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('The operation is insecure.', 'SecurityError');
      },
    });
}

/** The site's page, and the frame in it. */
async function visit(src, { width = 320, url = SCHOOL, script, before, asked, ...options } = {}) {
  const page = await room.device({ viewport: { width, height: 700 } }, siteWith(src, asked), {
    url,
    ...options,
    async before(page) {
      if (script) await page.addInitScript(script);
      await before?.(page);
    },
  });
  return [page, page.frameLocator('iframe')];
}

/** Waits until the frame is exactly as high as its content, and returns that. */
async function fitted(page) {
  await page.locator('iframe').scrollIntoViewIfNeeded();
  const misfit = () => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const height = Math.ceil(document.getElementById('app').getBoundingClientRect().height);
    return [height - innerHeight, Math.max(0, scrollWidth - clientWidth)];
  };
  await eventually(() => inner(page).evaluate(misfit)).toEqual([0, 0]);
  return inner(page).evaluate(() => innerHeight);
}

/** Messages arrive in order, so whatever the frame has posted arrives before this one. */
async function allHeard(page) {
  await inner(page).evaluate(() => parent.postMessage({ type: 'last' }, '*'));
  await eventually(() => heard(page, 'last')).toHaveLength(1);
  return page.evaluate(() => window.heard.slice(0, -1));
}

describe.each([
  ['blocked', { url: SCHOOL, script: blockStorage, width: 320 }],
  ['allowed', { url: NEIGHBOUR, width: 390 }],
])('where storage is %s', (storage, device) => {
  test('a seat link plays a game and its rematch, and the parent hears each result once', async () => {
    const { host, players } = await room.client.create(GAME);
    const [page, frame] = await visit(framed(players[0].link, 'embed=1&lang=en'), { ...device, locale: 'de' });
    await button(frame, 'Spin').waitFor();
    expect(await page.evaluate(() => [document.activeElement.tagName, scrollY])).toEqual(['INPUT', 0]);
    await page.reload();
    await button(frame, 'Spin').waitFor();
    await fitted(page);
    expect(await frame.getByText(NAG).count()).toBe(0);
    await solve(frame, 'otter');
    await eventually(() => results(page)).toEqual([await resultOf(host)]);
    await see(frame, 'Last receipt');
    await fitted(page);
    expect(await linksIn(frame)).toEqual([]);

    const { host: next } = await host.rematch({ puzzles: [{ answer: 'Puffin' }] });
    await eventually(() => inner(page).url()).toBe(framed(`#/play/${next.id}/0`, 'embed=1&lang=en'));
    await next.end();
    await eventually(() => results(page)).toEqual([await host.result(), await next.result()]);
    expect(JSON.stringify(await allHeard(page))).not.toContain(players[0].token.split('.').at(-1));
  });

  test("a challenge leads from its door to an entry and back, and adds nothing to the parent's history", async () => {
    const host = await room.client.createChallenge(homework());
    await finish(host, 'Ben', 1);
    const [page, frame] = await visit(framed(host.link), device);
    const steps = await page.evaluate(() => history.length);
    await see(frame, 'Ben');
    await fitted(page);
    expect(await linksIn(frame)).toEqual([]);
    await frame.getByLabel('Your name').fill('Ada');
    await press(frame, 'Enter');
    await press(frame, 'Start');
    expect(await frame.getByText(NAG).count()).toBe(storage === 'blocked' ? 1 : 0);
    await solveAll(frame);
    await see(frame, '3 of 3 solved');
    const tall = await fitted(page);
    expect(await linksIn(frame)).toEqual(['The challenge']);
    await closed(host);
    await frame.getByRole('link').click();
    await see(frame, 'number 1 of 2');
    await see(frame, 'Ben');
    expect(await fitted(page)).toBeLessThan(tall);
    expect(await linksIn(frame)).toEqual([expect.stringContaining('The entry of Ada')]);
    expect(await frame.getByRole('button').allInnerTexts()).toEqual([]);
    await frame.getByRole('link').click();
    await see(frame, 'Last receipt');
    await eventually(() => results(page)).toMatchObject([{ challengeId: host.id }]);
    expect(await page.evaluate(() => history.length)).toBe(steps);
  });

  test("a member's link leads to that member alone, whoever was there before", async () => {
    const host = await room.client.createSeries({ title: '5 Blue' });
    const [ada, ben] = [await enrolled(room.client, host, 'Ada'), await enrolled(room.client, host, 'Ben')];
    const week = await host.setChallenge(homework());
    const [page, frame] = await visit(framed(ada.link), device);
    await button(frame, 'Play: Week 3').waitFor();
    await fitted(page);
    expect(await linksIn(frame)).toEqual([]);
    await press(frame, 'Play: Week 3');
    await press(frame, 'Start');
    await solveAll(frame);
    await eventually(() => results(page)).toMatchObject([{ memberId: ada.memberId }]);
    expect(await frame.getByText(NAG).count()).toBe(0);
    await frame.getByRole('link', { name: 'Back to 5' }).click();
    await see(frame, '3 of 3 solved.');

    const show = (link) => page.locator('iframe').evaluate((element, src) => (element.src = src), framed(link));
    await page.goto(`${device.url}/${siteWith(framed(ben.link))}`);
    await page.reload();
    await see(frame, 'Signed in as Ben');
    await show(week.link);
    await see(frame, 'The entry of Ben');
    await show(ada.link);
    await see(frame, 'Signed in as Ada');
    await show(`#/series/${host.id}/who`);
    await see(frame, 'scan your slip');
    expect(await linksIn(frame)).toEqual([expect.stringContaining('Go on as Ada')]);
    await frame.locator('.language select').selectOption('de');
    await frame.locator('html[lang=de]').getByRole('link', { name: 'Ada' }).waitFor();
    await page.goto(`${device.url}/${siteWith(framed(ben.link), { visit: 'next' })}`);
    await see(frame, 'Signed in as Ben');
  });
});

const MANUAL = /```html\n(.*?)```/s.exec(readFileSync('docs/embedding.md', 'utf8'))[1];

test.each([
  [
    "the manual's frame",
    (src) => MANUAL.replace(/https:\S+\/ID/, src).replace('https://quiz.example.com', room.url),
    'Signed in as Ben',
  ],
  ['a frame in the HTML', (src) => `<iframe src="${src}"></iframe>`, 'Reload the page to go on playing.'],
])('Back does not give the next person the last one in %s', async (_, pageWith, shown) => {
  const host = await room.client.createSeries({ title: '5 Blue' });
  const [ada, ben] = [await enrolled(room.client, host, 'Ada'), await enrolled(room.client, host, 'Ben')];
  ownPage = pageWith(framed(ada.link));
  const page = await room.device({}, 'own', { url: SCHOOL });
  const frame = page.frameLocator('iframe');
  await see(frame, 'Signed in as Ada');
  expect(await inner(page).evaluate(() => JSON.stringify([...history.state]))).not.toContain(ada.token);
  await page.goto(`${SCHOOL}/${siteWith('about:blank')}`);
  ownPage = pageWith(framed(ben.link));
  await page.goBack();
  await see(frame, shown);
  await page.reload();
  await see(frame, 'Signed in as Ben');
});

async function solveAll(frame) {
  for (const [at, word] of WORDS.entries()) {
    await see(frame, `Round ${at + 1} of 3`);
    await solve(frame, word);
  }
}

async function resultOf(host) {
  await eventually(async () => (await host.refresh()).status).toBe('ended');
  return host.result();
}

test('a live phone plays, and its result is asked for until it comes', async () => {
  room.tolerate(/status of 403/);
  const host = await room.client.createChallenge(homework({ pace: 'host', roundSeconds: 600 }));
  const ada = await host.enter({ name: 'Ada' });
  const before = (page) =>
    page.route('**/result', (route) => route.fulfill({ status: 403, body: 'Sign in to the Wi-Fi' }), { times: 3 });
  const [page, frame] = await visit(framed(ada.link), { script: blockStorage, before });
  await see(frame, "You're in!");
  await fitted(page);
  await host.next(1);
  await solve(frame, WORDS[0]);
  await see(frame, 'You solved it');
  await closed(host);
  await see(frame, 'You came number 1');
  await eventually(() => results(page)).toEqual([await ada.game.result()]);
  expect(await linksIn(frame)).toEqual([]);
});

test("a member's practice is reported too", async () => {
  const host = await room.client.createSeries({ title: '5 Blue' });
  const ada = await enrolled(room.client, host, 'Ada');
  const week = await host.setChallenge(homework({ rules: { rounds: 1 }, puzzles: [{ answer: 'Otter' }] }));
  await closed(week);
  await counted(host, week);
  const [page, frame] = await visit(framed(ada.link), { script: blockStorage });
  await press(frame, 'Practise: Week 3');
  await solve(frame, 'otter');
  await see(frame, 'That was practice.');
  await eventually(() => results(page)).toMatchObject([{ rounds: [{ answer: 'OTTER', winner: 0 }] }]);
});

test("a join code leads to a seat, leaving leads back to it, and a board's invitation is for a whole page", async () => {
  const { host, code } = await room.client.create({ mode: 'classic' });
  const [page, frame] = await visit(framed(`#/join/${code}`));
  await frame.getByLabel('Your name').fill('Ada');
  await fitted(page);
  expect(await linksIn(frame)).toEqual(['Show the board here']);
  await press(frame, 'Join');
  await press(frame, 'Leave');
  await press(frame, 'Leave the game');
  await frame.getByRole('link', { name: 'Show the board here' }).click();
  expect(await frame.locator('.address').innerText()).toBe(room.url);
  expect(inner(page).url()).toBe(framed(`#/board/${host.id}`));

  const low = await fitted(page);
  await press(frame, 'How to play');
  await frame.getByRole('dialog').evaluate((dialog) => {
    const list = dialog.querySelector('ul');
    dialog.append(list.cloneNode(true), list.cloneNode(true));
  });
  await eventually(() => inner(page).evaluate(() => innerHeight)).toBeGreaterThan(low);
  const isWhole = (dialog) => dialog.scrollHeight <= dialog.clientHeight && dialog.getBoundingClientRect().top >= 0;
  await eventually(() => frame.getByRole('dialog').evaluate(isWhole)).toBe(true);
  await press(frame, 'Close');
  expect(await fitted(page)).toBe(low);
});

test.each([320, 1400])('at a width of %i, the height that is posted does not depend on the frame', async (width) => {
  const { players } = await room.client.create(GAME);
  const [page, frame] = await visit(framed(players[0].link), { width, asked: { height: 400 } });
  await frame.getByRole('button', { name: 'Spin' }).click({ trial: true });
  const heights = [];
  for (const height of [200, 400, 750, 3000]) {
    await page.locator('iframe').evaluate((element, height) => (element.height = height), height);
    await eventually(() => inner(page).evaluate(() => innerHeight)).toBe(height);
    heights.push(await frame.locator('#app').evaluate((app) => app.offsetHeight));
  }
  expect(new Set(heights).size).toBe(1);
  await page.locator('iframe').evaluate((element) => (element.height = 400));
  await solve(frame, 'otter');
  await see(frame, 'Last receipt');
});

test('any other screen is a plain sentence', async () => {
  const id = 'a'.repeat(32);
  const page = await room.device({ viewport: { width: 320, height: 640 } }, '?embed=1');
  const outside = 'list shared/ID replay/ID host/ID challenge challenge/ID/host challenge/ID/check challenge/ID/board';
  for (const address of `${outside} series series/ID/host series/ID/check live account sign-in new`.split(' ')) {
    await page.goto('about:blank');
    await page.goto(framed(`#/${address.replace('ID', id)}`));
    await page.getByRole('alert').waitFor();
    expect(await page.locator('body').innerText()).toBe('There is nothing to play at this address.');
  }
  await expectAccessible(page);
});

describe('who is told', () => {
  async function endedGame() {
    const { host, players } = await room.client.create(GAME);
    await host.end();
    return players[0].link;
  }

  /** What the parent has heard, once the frame has had its result. */
  async function toldOf(link, options) {
    const [page, frame] = await visit(framed(link), options);
    await see(frame, 'Last receipt');
    await inner(page).waitForFunction(() => window.hasResult, null, { polling: 50 });
    return (await allHeard(page)).map(({ type }) => type);
  }

  function noteResult() {
    const { parse } = JSON;
    JSON.parse = (text) => {
      const value = parse(text);
      if (value?.result?.gameId) setTimeout(() => (window.hasResult = true));
      return value;
    };
  }

  /** As in Firefox. The property cannot be taken away, so it is emptied of its use. */
  async function hideAncestors(page) {
    await page.addInitScript(noteResult);
    await page.route('**/assets/*.js', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replaceAll('.ancestorOrigins', '.unknown') });
    });
  }

  /** As a proxy might, which leaves only the page's own guard. */
  function dropPolicy(page) {
    // Chromium gives a page that did not come from the network no socket to this machine. An ended game needs none.
    room.tolerate(/LOCAL_NETWORK_ACCESS/);
    return page.route(/\/\?embed=1$/, async (route) =>
      route.fulfill({ body: await (await route.fetch()).body(), contentType: 'text/html' }),
    );
  }

  const BROWSERS = [
    ['the browser names it', { script: noteResult }],
    ['only its referrer names it', { before: hideAncestors }],
    ['nothing names it', { before: hideAncestors, asked: { referrer: 'no-referrer' } }],
  ];

  test.each(BROWSERS)('a parent in frameAncestors is, when %s', async (_, options) => {
    room.tolerate(/target origin provided/);
    const types = await toldOf(await endedGame(), options);
    expect(types).toContain('resize');
    expect(types.filter((type) => type === 'ended')).toHaveLength(1);
  });

  test.each(BROWSERS)('any other is not, even with no content policy, when %s', async (_, options) => {
    room.tolerate(/target origin provided/);
    const before = async (page) => {
      await options.before?.(page);
      await dropPolicy(page);
    };
    expect(await toldOf(await endedGame(), { ...options, url: STRANGER, before })).toEqual([]);
  });

  test('any other cannot show the page at all', async () => {
    room.tolerate(/frame-ancestors/);
    const [page, frame] = await visit(framed(await endedGame()), { url: STRANGER });
    await eventually(() => inner(page).url()).toMatch(/^chrome-error:/);
    expect(await frame.locator('#app').count()).toBe(0);
    expect(await page.evaluate(() => window.heard)).toEqual([]);
  });

  test('nobody is, without embed=1', async () => {
    const [page, frame] = await visit(framed(await endedGame(), ''));
    await frame.getByRole('link', { name: 'Replay and check' }).click();
    await frame.locator('.verdict').waitFor();
    expect(await allHeard(page)).toEqual([]);
  });
});
