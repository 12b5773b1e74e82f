import { reversiModule } from '@outflank/reversi';
import { z } from '@outflank/rules';
import { publish, twoPlayers } from '../../../../test/games';
import { problem, startTestServer } from '../../../../test/server';
import { createCatalogue } from '../game-types';

const faulty = reversiModule({
  id: 'test.faulty',
  version: 1,
  summary: 'Promises what f5 does not keep.',
  parameters: z.strictObject({}),
  strategy: () => ({}),
  contract: {
    Play: { ensures: [{ id: 'test.not-f5', description: 'It was not f5.', holds: ({ move }) => move.name !== 'f5' }] },
  },
});

it('fails the one command whose postcondition breaks, and stores nothing', async () => {
  const server = await startTestServer({ catalogue: createCatalogue([faulty]) });
  try {
    await publish(server, { name: 'faulty', extends: 'standard', rules: { 'test.faulty': {} } });
    const seats = await twoPlayers(server);
    const game = await server.game(seats, { variant: 'faulty' });
    const answer = await server.call('POST', `/v1/games/${game.id}/play`, { ...seats.black, body: { move: 'f5' } });
    expect(answer).toMatchObject(problem(500, 'contract-violated', { module: 'test.faulty' }));
    expect(await server.play(game, seats, ['d3'])).toMatchObject([{ version: 5 }]);
  } finally {
    await server.stop();
  }
});
