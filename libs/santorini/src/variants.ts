import type { Definition, RuleModule } from '@outflank/rules';
import { gods, plainGods } from './gods';
import { SANTORINI } from './shape';
import { NOT_FOR_FOUR, NOT_FOR_THREE } from './tags';

const idsOf = (modules: readonly RuleModule[]): string[] => [...new Set(modules.map(({ id }) => id))];
const godsWithout = (tag: string): string[] => idsOf(gods.filter(({ tags }) => !tags?.includes(tag)));

const drafted = (pool: readonly string[], more: object = {}) => ({
  extends: 'santorini',
  rules: { ...more, 'god-draft': { pool } },
  options: ['god-draft', 'start-position', 'clock', 'board-size'],
});

export const variants: readonly Definition[] = [
  {
    name: 'santorini',
    title: 'Santorini',
    description: 'The base game for two. A game may deal any god to either seat.',
    gameType: SANTORINI,
    options: ['starting-player', 'start-position', 'clock', 'board-size', ...idsOf(gods)],
  },
  {
    name: 'santorini-gods',
    title: 'Santorini with gods',
    description: 'The players draft one card each from the 27 gods whose powers stay with their holders.',
    ...drafted(idsOf(plainGods)),
  },
  {
    name: 'santorini-all-gods',
    title: 'Santorini with all thirty gods',
    description: 'The draft also has the gods that draw a power, steal one, or move an enemy.',
    ...drafted(idsOf(gods)),
  },
  {
    name: 'santorini-three',
    title: 'Santorini for three',
    description: 'Each of three drafts a god. The first win ends the game, and who cannot take a turn is out.',
    ...drafted(godsWithout(NOT_FOR_THREE), { 'three-players': {} }),
  },
  {
    name: 'santorini-teams',
    title: 'Santorini in teams',
    description: 'Two teams of two. Partners share their workers, and each drafts a god.',
    ...drafted(godsWithout(NOT_FOR_FOUR), { teams: {} }),
  },
];
