import { seatToReturnTo } from './choose-seat';

const choose = (own, free, isRemote = false) =>
  seatToReturnTo({ own: new Map(Object.entries(own)), free, isRemote }, (seat) => `join g ${seat}`);

it.each([
  ['keeps the seat that it holds', { black: 'left', white: 'ours' }, [], false, 'white'],
  ['returns to the seat of this window', { black: 'left', white: 'left-here' }, ['red'], false, 'white'],
  ['is the second player on this machine', { black: 'left' }, ['white'], false, undefined],
  ["leaves a friend's seat free on another", { black: 'left' }, ['white'], true, 'black'],
  ['leaves a seat to the terminal that is playing it', { black: 'taken' }, ['white'], true, undefined],
  ['returns to the one seat that nobody is playing', { black: 'taken', white: 'left' }, [], false, 'white'],
])('%s', (_, own, free, isRemote, seat) => expect(choose(own, free, isRemote)).toBe(seat));

it('asks between two seats that are equally its own', () => {
  expect(() => choose({ black: 'left-here', white: 'left-here' }, [])).toThrow('`join g white` for White');
});
