// All that the real page asks for in a game but its moves: loading, creating, joining, starting and ending.

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/**
 * A projector hosts, and a phone joins. Each is a browser's context, which keeps its cache from one game to the next.
 * It returns the socket messages and the bytes that they met; the server's log says how many requests reached it.
 */
export async function playOnPage(url, contexts) {
  const traffic = { messages: 0, bytesOut: 0 };
  const sizes = [];
  const [host, phone] = await Promise.all(contexts.map((context) => context.newPage()));
  for (const page of [host, phone]) {
    page.on('requestfinished', (request) => sizes.push(request.sizes()));
    page.on('websocket', (socket) => {
      socket.on('framesent', () => traffic.messages++);
      socket.on('framereceived', ({ payload }) => {
        traffic.messages++;
        traffic.bytesOut += Buffer.byteLength(payload);
      });
    });
  }
  await host.goto(url);
  await host.getByRole('radio', { name: /^Classic/ }).check();
  await press(host, 'With phones');
  await phone.goto(`${url}/#/join/${await host.locator('.code').innerText()}`);
  await phone.getByLabel('Your name').fill('Ada');
  await press(phone, 'Join');
  await press(host, 'Start the game');
  await phone.getByRole('button', { name: 'Spin', exact: true }).waitFor();
  await press(host, 'Host');
  await press(host, 'End the game');
  await Promise.all([host.waitForResponse(/history\?after=0/), press(host, 'End the game: sure?')]);
  for (const page of [host, phone]) await page.getByRole('link', { name: 'Replay and check' }).waitFor();
  // A file from the cache has a size below zero.
  for (const { responseBodySize } of await Promise.all(sizes)) traffic.bytesOut += Math.max(0, responseBodySize);
  await Promise.all([host.close(), phone.close()]);
  return traffic;
}
