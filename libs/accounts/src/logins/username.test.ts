import { readUsername, usernameKey } from './username';

it.each([
  ['Ada', 'aDA'],
  ['Zoë', 'ZOE\u0308'],
  ['straße', 'STRASSE'],
  ['STRAẞE', 'strasse'],
  ['ΟΔΥΣΣΕΥΣ', 'οδυσσευσ'],
  ['Ａｄａ', 'ada'],
  ['ﬁsh', 'FISH'],
  ['ℌal', 'hal'],
  ['Ada  Lovelace ', 'ada\u00a0lovelace'],
  ['a\u200dda', 'ada'],
])('takes %j and %j for one username', (one, other) => {
  expect(usernameKey(one)).toBe(usernameKey(other));
});

it('keeps apart usernames that differ by an accent', () => {
  expect(usernameKey('zoë')).not.toBe(usernameKey('zoe'));
});

it('trims a username, and keeps its spelling', () => {
  expect(readUsername(' Zoë@club.example ')).toBe('Zoë@club.example');
});

it.each(['', '  ', 'x'.repeat(65), 'a\nb', 'a\u202eb', '\u200b'])('refuses the username %j', (username) => {
  expect(() => readUsername(username)).toThrow('username must be');
});
