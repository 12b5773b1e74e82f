const { default: Sequencer } = require('@jest/test-sequencer');

const isLong = ({ path }) => /\/test\/(groups|faults|limits)\/|\.corpus\.test\.ts$|\/pairs\.slow\./.test(path);

/** Starts the longest files first, so that none runs alone at the end. On a first run, Jest knows only their sizes. */
module.exports = class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => isLong(b) - isLong(a));
  }
};
