// What a person does in the editor of a list, and sees there.
import { see } from './hands.ts';

export const editor = (page) => page.getByRole('textbox', { name: 'Puzzles', exact: true });
export const cell = (page, label) => page.getByLabel(label, { exact: true });
export const column = (page, name) =>
  page.getByLabel(new RegExp(`^${name} \\d`)).evaluateAll((cells) => cells.map(({ value }) => value));
export const answers = (page) => column(page, 'Answer');
export const edit = (page) => page.getByRole('link', { name: 'Edit this list' }).click();

export async function drop(page, name, bytes) {
  await see(page, 'Or drop a file here');
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(content)], fileName));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}
