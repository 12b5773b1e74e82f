import { seatColours } from './seat-colours';

it('gives each seat that is named for no colour one that is free, in any order', () => {
  const colours = {
    '--seat-north': 'var(--seat-orange, var(--draw))',
    '--seat-south': 'var(--seat-white, var(--draw))',
  };
  expect(seatColours(['south', 'blue', 'north'])).toEqual(colours);
  expect(seatColours(['north', 'south', 'blue'])).toEqual(colours);
});
