import { refusalInWords } from './refusal-words';

const state = { legalMoves: ['d3', 'wall a1', 'move a1 a2'], barredMoves: ['f5'] };

it.each([
  ['move-forbidden', 'a1', 'No corners. You can play d3, wall a1 and more.', 'No corners.'],
  ['move-forbidden', 'a1', 'No. You can play inland. You can play d3.', 'No. You can play inland.'],
  ['illegal-move', 'a1 b1', '`a1 b1` is not a legal move. You can play d3 and wall a1.', 'a1 b1 is not a legal move.'],
  ['acme.inland', 'a1', 'No. You can play inland.', 'No. You can play inland.'],
  ['no-flips', 'a1', 'A disc on a1 would turn nothing. You can play d3.', 'A disc on a1 would turn nothing.'],
  [
    'no-flips',
    'f5',
    'A disc on f5 would turn nothing.',
    'A rule keeps the discs that f5 outflanks from turning. Rule.',
  ],
  ['action-not-allowed', 'move a1 c3', 'You cannot play `move a1 c3`. Too far. You can play , or pass.', 'Too far.'],
  [
    'action-not-allowed',
    'dig c3',
    'You cannot play `dig c3`. You can play move a1 a2.',
    'You cannot play dig c3. Rule.',
  ],
  [
    'move-forbidden',
    'dig c3',
    'The card `acme.old-man` forbids that. You can play move a1 a2.',
    'Old man forbids that.',
  ],
  ['dead-end', 'move a1 b1', 'After `move a1 b1` you could not.', 'After that, you could not finish your turn.'],
])('words %s of %s for a player: %s', (code, move, detail, words) => {
  expect(refusalInWords({ code, move, detail }, state, 'Rule.')).toBe(words);
});
