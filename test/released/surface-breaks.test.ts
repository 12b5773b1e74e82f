import { frozenSurface } from './releases';
import type { Surface } from './surface';
import { surfaceBreaks } from './surface-breaks';

const released = frozenSurface('0.1.0');

function breaksAfter(change: (surface: Surface) => unknown): string[] {
  const current = frozenSurface('0.1.0');
  change(current);
  return surfaceBreaks(released, current);
}

const replace = (list: string[], old: string, ...now: string[]) => list.splice(list.indexOf(old), 1, ...now);

it.each<[string, (surface: Surface) => unknown]>([
  ['analytics.moves: is gone', ({ columns }) => delete columns.moves],
  ['analytics.moves: lost move text', ({ columns }) => replace(columns.moves, 'move text')],
  ['analytics.moves: lost move text', ({ columns }) => replace(columns.moves, 'move text', 'move jsonb')],
  ['analytics.moves: its columns have moved', ({ columns }) => columns.moves.unshift('id bigint')],
  ['outflank variant publish: is gone', ({ commands }) => delete commands['variant publish']],
  ['outflank verify: lost --json', ({ commands }) => replace(commands.verify.accepts, '--json', '--json VALUE')],
  [
    'outflank export: lost argument 1 = seats',
    ({ commands }) => replace(commands.export.accepts, 'argument 1 = seats'),
  ],
  ['outflank serve: now needs --port VALUE', ({ commands }) => commands.serve.needs.push('--port VALUE')],
  ['settings: lost PORT', ({ settings }) => replace(settings, 'PORT', 'OUTFLANK_PORT')],
  ['outflank/client: is gone', ({ exports }) => delete exports['./client']],
  ['outflank/rules: lost Catalogue', ({ exports }) => replace(exports['./rules'], 'Catalogue')],
  ['outflank/rules: lost type Variant', ({ exports }) => replace(exports['./rules'], 'type Variant')],
])('tells that %s', (message, change) => {
  expect(breaksAfter(change)).toEqual([message]);
});

it('allows additions', () => {
  const grow = ({ columns, commands, settings, exports }: Surface) => {
    columns.moves.push('seconds integer');
    commands.rate = { accepts: ['argument 1'], needs: ['argument 1'] };
    commands.verify.accepts.push('--quick');
    replace(commands.export.accepts, 'argument 1 = seats', 'argument 1');
    settings.push('OUTFLANK_COLOUR');
    exports['./rules'].push('rate');
  };
  expect(breaksAfter(grow)).toEqual([]);
});
