import { quote } from '@outflank/rules';
import type { PlayCommand } from './command';

const CHOICES = ['offer', 'accept', 'decline', 'withdraw'];

export const draw: PlayCommand = {
  name: 'draw',
  usage: '[choice]',
  summary: 'Offers a draw, or accepts one.',
  details: [
    'The choice is offer, accept, decline or withdraw. Your move declines too.',
    'A bot never agrees. If you play every side, the game ends at once.',
  ],
  words: [0, 1],
  complete: () => CHOICES,
  run(session, { words: [word = ''] }) {
    const [game, choice] = [session.requireGame(), word.toLowerCase()];
    if (choice === 'offer' || choice === 'accept') return game.offerDraw({ accept: choice === 'accept' });
    if (choice === 'decline' || choice === 'withdraw') return game.declineDraw();
    if (choice === '') return game.offerDraw({ accept: game.state.drawOffers.length > 0 });
    throw new Error(`Write draw alone, or with offer, accept, decline or withdraw, not ${quote(choice)}.`);
  },
};
