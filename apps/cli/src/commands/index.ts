import type { Command } from 'commander';

interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  /** Called only when the command is named. `define` adds its options and its action. */
  readonly load: () => Promise<{ define(command: Command): void }>;
}

export const commands: readonly CommandEntry[] = [
  { name: 'serve', summary: 'run the game server', load: () => import('./serve.js') },
  { name: 'play', summary: 'play at a prompt, against a person or a bot', load: () => import('./play.js') },
  {
    name: 'engine',
    summary: 'seat an Othello program in a game or a tournament',
    load: () => import('./reversi/engine/index.js'),
  },
  { name: 'variant', summary: 'check, publish and compare variants', load: () => import('./variant/index.js') },
  { name: 'import', summary: 'bring in games from files', load: () => import('./import.js') },
  { name: 'export', summary: 'write events, games, seats or moves to a file', load: () => import('./export.js') },
  { name: 'sql', summary: 'run a read-only query on the analytics views', load: () => import('./sql.js') },
  { name: 'void', summary: 'take games out of the statistics', load: () => import('./void.js') },
  { name: 'verify', summary: 'check the log, and decide every game again', load: () => import('./verify.js') },
  {
    name: 'rebuild',
    summary: 'make the lobby, analytics and ratings anew from the log',
    load: () => import('./rebuild.js'),
  },
  { name: 'backup', summary: 'write the log, players and keys to a file', load: () => import('./backup.js') },
  { name: 'restore', summary: 'check a backup, or load it into a new database', load: () => import('./restore.js') },
  { name: 'keys', summary: "manage admins' and analysts' keys", load: () => import('./keys.js') },
  { name: 'db-url', summary: 'print the URL of the database', load: () => import('./db-url.js') },
  { name: 'convert', summary: 'write a file of games in another format', load: () => import('./convert.js') },
  {
    name: 'analyze',
    summary: 'score a Reversi position, and choose a move',
    load: () => import('./reversi/analyze.js'),
  },
  { name: 'solve', summary: 'solve Reversi endgames exactly', load: () => import('./reversi/solve.js') },
  { name: 'perft', summary: 'count the move sequences of a variant', load: () => import('./perft.js') },
];
