import { emitted } from '@outflank/testing';
import { assertModule, either, continuingIn, offers, givenBoard, toPlay } from '../../test/given';
import { hephaestus } from './hephaestus';

const stepped = givenBoard('3 / B . 2', 'hephaestus').when('move a1 b1');
const built = stepped.when('build a1');

it('may put a second block on the first, and nowhere else', () => {
  built.then(offers('build a1', 'pass'));
});

it('ends his turn with the second block', () => {
  built.when('build a1').then(emitted(['BlockBuilt', { space: 'a1', height: 2 }]), toPlay('white', 'step'));
});

it('never adds a dome', () => {
  stepped.when('build c1').then(toPlay('white', 'step'));
});

it('may still dome with his first build, which ends the turn', () => {
  stepped.when('dome a2').then(toPlay('white', 'step'));
});

it('keeps its contract', () => {
  assertModule(hephaestus, {
    'not-a-block-on-top': either(built.when('build a1'), built.when('build b2')),
    'two-builds-at-most': built.when('build a1').tampered(continuingIn('build')),
  });
});
