// A host's puzzle lists. They stay in this browser: a game is sent only the puzzles that it needs.
import type { Language } from '../../../domain/text/alphabets.ts';
import type { OwnAlphabet } from '../../../domain/text/own-alphabet.ts';
import type { Puzzle } from '../../../domain/text/puzzle.ts';
import { forget, isKept, keep, recall } from './store.ts';

export interface ListLabel {
  readonly id: string;
  readonly name: string;
  readonly size: number;
  readonly updatedAt?: string | undefined;
  readonly where: 'account' | 'unsent' | 'conflict' | 'browser' | 'too-large';
}

/** A row that is not played, until it is mended and taken back. */
export interface LeftOut {
  readonly puzzle: Puzzle;
  readonly reason: string;
}

export interface KeptList {
  readonly name: string;
  readonly options: { readonly language: Language; readonly alphabet?: OwnAlphabet | undefined };
  readonly puzzles: readonly Puzzle[];
  readonly leftOut?: readonly LeftOut[];
  /** Changes each time that it is kept, so that a tab can tell when another has. */
  readonly revision?: number;
  /** The first release kept the text that the puzzles were read from, and no `leftOut`. */
  readonly text?: string;
}

/** What has been played of a list. */
export interface Plays {
  /** Answers as boards show them, the longest ago first. */
  readonly answers: readonly string[];
  /** Games that were dealt from it and may not have ended, with how many of their answers have been counted. */
  readonly open: Readonly<Record<string, number>>;
}

/** A full store may have kept a label and lost its list. */
export function listLabels(): ListLabel[] {
  return (recall<ListLabel[]>('lists') ?? [])
    .filter(({ id }) => isKept(`list.${id}`))
    .map((label) => ({ ...label, where: 'browser' }));
}

/** Tells of a change to the labels, in this tab or another. Returns what stops it. */
export function onListsChange(listener: () => void): () => void {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

export function keptList(id: string): KeptList | null {
  return recall<KeptList>(`list.${id}`);
}

/** Whether the list will outlive this tab. */
export function keepList(id: string, list: KeptList): boolean {
  const isSaved = keep(`list.${id}`, list);
  return keep('lists', [...otherLabels(id), { id, name: list.name, size: list.puzzles.length }]) && isSaved;
}

export function forgetList(id: string): void {
  forget(`list.${id}`);
  forget(`plays.${id}`);
  keep('lists', otherLabels(id));
}

/** The name, with a number after it if another list has it. */
export function freeName(id: string, name: string): string {
  const taken = otherLabels(id).map((label) => label.name);
  let free = name;
  for (let n = 2; taken.includes(free); n++) free = `${name} ${n}`;
  return free;
}

export function playsOf(id: string): Plays {
  return recall<Plays>(`plays.${id}`) ?? { answers: [], open: {} };
}

export function keepPlays(id: string, plays: Plays): void {
  keep(`plays.${id}`, plays);
}

function otherLabels(id: string): ListLabel[] {
  return listLabels().filter((label) => label.id !== id);
}
