/** Checks that a game's events come each once, and in order. */
class Follower {
  outOfOrder = 0;

  constructor(version = 0) {
    this.version = version;
  }

  see(version) {
    if (version !== this.version + 1) this.outOfOrder++;
    this.version = version;
  }

  /** Events that were missed, repeated or out of order. */
  faults(lastVersion) {
    return this.outOfOrder + Math.abs(lastVersion - this.version);
  }
}

module.exports = { Follower };
