const ROWS_A_PAGE = 200;

interface Page {
  readonly standings: readonly unknown[];
  readonly next: string | null;
}

/** The last page that it takes to have `most` rows, with the rows of all the pages. */
export async function topOf<Reply extends Page>(
  read: (page: { readonly limit: number; readonly after?: string }) => Promise<Reply>,
  most: number,
): Promise<Reply> {
  let top = await read({ limit: Math.min(most, ROWS_A_PAGE) });
  while (top.next !== null && top.standings.length < most) {
    const page = await read({ limit: ROWS_A_PAGE, after: top.next });
    top = { ...page, standings: [...top.standings, ...page.standings] };
  }
  return top;
}
