import type { Definition } from '@outflank/rules';
import { gods } from './gods';
import { SANTORINI } from './shape';

const everyGod = [...new Set(gods.map(({ id }) => id))];

export const variants: readonly Definition[] = [
  {
    name: 'santorini',
    title: 'Santorini',
    description: 'The base game for two. A game may deal any god to either seat.',
    gameType: SANTORINI,
    options: ['starting-player', 'start-position', 'clock', ...everyGod],
  },
  {
    name: 'santorini-gods',
    title: 'Santorini with gods',
    description: 'The players draft one card each from all the gods.',
    extends: 'santorini',
    rules: { 'god-draft': { pool: everyGod } },
    options: ['god-draft', 'start-position', 'clock'],
  },
];
