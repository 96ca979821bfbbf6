export const BOT_OPTIONS = [
  ['easy', 'Easy'],
  ['normal', 'Normal'],
  ['expert', 'Expert'],
] as const;
