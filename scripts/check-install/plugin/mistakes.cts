// The compiler must refuse each marked line. Where a type has decayed to `any`, it reports the mark as unused.
import { BUDGETS } from 'outflank/bots';
import { OutflankClient } from 'outflank/client';
import { reversi, reversiModule } from 'outflank/reversi';
import { z } from 'outflank/rules';
import { santoriniModule } from 'outflank/santorini';
import { testKit } from 'outflank/testing';

const about = {
  id: 'smoke.wrong',
  version: 1,
  summary: 'Wrong.',
  parameters: z.strictObject({ most: z.int() }),
  contract: {},
};

reversiModule({
  ...about,
  strategy: (parameters) => ({
    forbids: (turn, { square }) => {
      // @ts-expect-error: no such parameter
      void parameters.least;
      // @ts-expect-error: no such field of a turn
      void turn.height;
      // @ts-expect-error: a column is a number
      return square.column.startsWith('a');
    },
  }),
});

// @ts-expect-error: the slot answers yes, no or a message
reversiModule({ ...about, strategy: () => ({ forbids: () => 1 }) });

// @ts-expect-error: no such slot
santoriniModule({ ...about, strategy: () => ({ flips: () => [] }) });

// @ts-expect-error: no such step of a test
testKit(reversi).given({}).unless('f5');

// @ts-expect-error: no such budget
void BUDGETS.unlimited;

// @ts-expect-error: no such field of a game
void new OutflankClient({ url: 'http://127.0.0.1:3000' }).games.get('id').then((game) => game.colour);
