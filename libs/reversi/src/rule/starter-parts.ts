import type { PartMetadata } from '@outflank/rules';

/** What an editor offers to add to a rule. */
export const STARTER_PARTS: readonly PartMetadata[] = [
  {
    title: 'A ban',
    summary: 'Makes some placements illegal.',
    adds: { bans: [{ when: 'isCorner', message: 'That square is closed.' }] },
  },
  {
    title: 'A preference',
    summary: 'Makes some placements compulsory, whenever one is legal.',
    adds: { prefer: [{ when: 'isEdge' }] },
  },
  {
    title: 'More placements',
    summary: 'Lets a disc go where it flips nothing.',
    adds: { allow: 'isEdge' },
  },
  { title: 'A free pass', summary: 'Lets a seat pass though it has a move.', adds: { mayPass: 'mine > theirs' } },
  {
    title: 'An action',
    summary: 'A new kind of move, which a seat makes instead of placing.',
    adds: { actions: { block: { when: 'canPlace', on: 'emptySquares', do: [{ set: 'square', to: 'hole' }] } } },
  },
  {
    title: 'Which discs flip',
    summary: 'Keeps some outflanked discs from flipping.',
    adds: { flips: 'lines.map(line, line[0])' },
  },
  {
    title: 'What flipped discs become',
    summary: "Something other than the mover's, such as empty squares.",
    adds: { flipTo: 'empty' },
  },
  {
    title: 'A trigger',
    summary: 'After a move, changes the board, remembers something or says who is next.',
    adds: { triggers: [{ after: 'placement', when: 'flips >= 3', do: [{ set: 'square', to: 'hole' }] }] },
  },
  {
    title: 'An ending',
    summary: 'A win, a loss or a draw before the board is full.',
    adds: { endings: [{ when: 'myCorners >= 2', result: 'win' }] },
  },
  { title: 'A score', summary: 'Counts something other than discs.', adds: { score: 'mine + myEdges' } },
  { title: 'A bonus', summary: 'Adds points at the end.', adds: { bonus: '5 * myCorners' } },
  {
    title: 'State',
    summary: 'A value that the rule remembers, such as how many uses a seat has left.',
    adds: { state: { uses: { per: 'seat', initial: 1, label: 'Uses left' } } },
  },
  {
    title: 'A name',
    summary: 'Stands for an expression that other parts use.',
    adds: { let: { lead: 'mine - theirs' } },
  },
  {
    title: 'A promise',
    summary: 'What must be true after every move. The check tests it in random games.',
    adds: { ensures: { 'has-discs': { description: 'The board is never bare.', holds: 'size(discs) > 0' } } },
  },
  {
    title: 'An example',
    summary: 'A test: some moves, and what must be so after them.',
    adds: { examples: [{ name: 'At the start', moves: [], then: { holds: 'placed == 0' } }] },
  },
];
