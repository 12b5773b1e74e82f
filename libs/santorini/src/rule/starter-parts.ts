import type { PartMetadata } from '@outflank/rules';

const implied = { turn: [{ must: 'step' }, { must: 'build' }] };

/** What an editor offers to add to a card. */
export const STARTER_PARTS: readonly PartMetadata[] = [
  {
    title: 'A phase',
    summary: "One more step or build in the holder's turn.",
    adds: { turn: [{ may: 'build', when: 'climbed' }] },
    implied,
  },
  {
    title: 'An action',
    summary: 'A new kind of move, and the phase in which it is played.',
    adds: { actions: { dig: { on: 'emptyAround(worker)', do: [{ lower: 'space' }] } }, turn: [{ may: 'dig' }] },
    implied,
  },
  {
    title: 'A ban',
    summary: "Makes some moves illegal, the holder's or the enemy's.",
    adds: { bans: [{ of: 'build', whose: 'enemy', when: 'space in corners', message: 'That space is closed.' }] },
  },
  {
    title: 'A preference',
    summary: 'Makes some moves compulsory, whenever one is legal.',
    adds: { prefer: [{ of: 'step', whose: 'enemy', when: 'rise > 0' }] },
  },
  {
    title: 'A veto',
    summary: "Keeps some of the enemy's steps up to level 3 from winning.",
    adds: { vetoes: [{ when: 'target in rim' }] },
  },
  {
    title: 'A trigger',
    summary: 'After a move or a turn, changes the board or remembers something.',
    adds: { triggers: [{ after: 'step', when: 'rise > 0', do: [{ build: 'space' }] }] },
  },
  {
    title: 'An ending',
    summary: 'Another way to win, lose or draw.',
    adds: { endings: [{ after: 'turn', when: 'size(towers) >= 3', result: 'win' }] },
  },
  {
    title: 'State',
    summary: 'A value that the card remembers, such as how many uses are left.',
    adds: { state: { uses: { per: 'seat', initial: 1, label: 'Uses left' } } },
  },
  {
    title: 'A name',
    summary: 'Stands for an expression that other parts use.',
    adds: { let: { highest: 'max(myWorkers.map(w, height(w)))' } },
  },
  {
    title: 'A promise',
    summary: 'What must be true after every move. The check tests it in random games.',
    adds: { ensures: { 'has-workers': { description: 'The holder keeps a worker.', holds: 'size(myWorkers) > 0' } } },
  },
  {
    title: 'An example',
    summary: 'A test: some moves, and what must be so after them.',
    adds: { examples: [{ name: 'At the start', moves: [], then: { holds: 'a1 in myWorkers' } }] },
  },
];
