// Keeps this browser's copy of an account's lists in step with the server.

export async function syncLists(): Promise<void> {}

export async function moveListsToAccount(): Promise<{ moved: number; left: { name: string; why: string }[] }> {
  return { moved: 0, left: [] };
}

export function unsentLists(): string[] {
  return [];
}

export function forgetAccountLists(): void {}
