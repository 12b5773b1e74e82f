import type { PartMetadata } from '@outflank/rules';

/** What an editor offers to add to a rule. Each can be read in any game. */
export const STARTER_PARTS: readonly PartMetadata[] = [
  {
    title: 'A ban',
    summary: 'Makes some moves illegal.',
    adds: { bans: [{ when: 'cell in centre', message: 'No move may end in the centre.' }] },
  },
  {
    title: 'A preference',
    summary: 'Makes some moves compulsory, whenever one is legal.',
    adds: { prefer: [{ when: 'isEdge' }] },
  },
  { title: 'A free pass', summary: 'Lets a seat pass though it has a move.', adds: { mayPass: 'mine > theirs' } },
  {
    title: 'An action',
    summary: "A new kind of move, which a seat makes instead of one of the game's.",
    adds: { actions: { block: { when: 'moveCount > 0', on: 'emptyCells', do: [{ set: 'cell', to: 'hole' }] } } },
  },
  {
    title: 'A trigger',
    summary: 'After a move, changes the board, remembers something or says who is next.',
    adds: { triggers: [{ after: 'move', when: 'isCorner', do: [{ next: 'seat' }] }] },
  },
  {
    title: 'An ending',
    summary: "A win, a loss or a draw that comes before the game's own.",
    adds: { endings: [{ when: 'corners.all(c, owner(c) == seat)', result: 'win' }] },
  },
  {
    title: 'A score',
    summary: 'Counts the points in another way.',
    adds: { score: 'size(rim.filter(c, owner(c) == seat))' },
  },
  {
    title: 'A bonus',
    summary: 'Adds points at the end.',
    adds: { bonus: '5 * size(corners.filter(c, owner(c) == seat))' },
  },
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
    adds: { ensures: { 'has-seats': { description: 'Somebody is still in the game.', holds: 'size(seats) > 0' } } },
  },
  {
    title: 'An example',
    summary: 'A test: some moves, and what must be so after them.',
    adds: { examples: [{ name: 'At the start', moves: [], then: { holds: 'moveCount > 0' } }] },
  },
];
