// Bots know only English words. The home screen says so before anybody presses.
import type { VNode } from 'preact';
import { t } from '../../../languages/t.ts';

export function NoBots(): VNode {
  return <p class="doubt">{t('Bots play only in English. Choose English puzzles, or play without bots.')}</p>;
}

export function EnglishForBots(): VNode {
  return <p class="aside">{t('Bots know only English, so the puzzles of this game are in English.')}</p>;
}
