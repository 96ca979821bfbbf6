import type { BotLevel } from '../model/names.ts';

/** What sets a level apart. Every number is a chance or a share, from 0 to 1. */
export interface Level {
  /** How often it works a letter out from the board. Otherwise it calls one on a hunch. */
  readonly care: number;
  /** How sure of the answer it must be to solve or buzz. */
  readonly sure: number;
  /** How much of the board must show before it solves at the wheel, however sure it is. */
  readonly solvesAt: number;
  readonly buzzesAt: number;
  /** How often it goes ahead when it could solve or buzz. Below 1, so that a wrong belief cannot hold it for ever. */
  readonly nerve: number;
}

export const LEVELS: Readonly<Record<BotLevel, Level>> = {
  easy: { care: 0.15, sure: 0.95, solvesAt: 0.9, buzzesAt: 0.85, nerve: 0.5 },
  normal: { care: 0.5, sure: 0.9, solvesAt: 0.75, buzzesAt: 0.7, nerve: 0.7 },
  expert: { care: 1, sure: 0.8, solvesAt: 0.5, buzzesAt: 0.45, nerve: 0.9 },
};
