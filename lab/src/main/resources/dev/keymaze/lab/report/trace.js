// One solver's search, tick by tick. SearchTrace.java says what a tick and a block are.

// A block's own samples outweigh the guess that it fills evenly once they stand for this many of the longest ticks.
const SAMPLES_TO_TRUST = 4;

// The states expanded by the end of each tick, from tick 0, of a search that expands this many.
function clockOf(total) {
  const clock = [0];
  for (let expanded = 0; expanded < total; clock.push(expanded)) {
    expanded = Math.min(total, expanded + 1 + Math.floor(expanded / setup.tickGrowth));
  }
  return clock;
}

class Trace {
  constructor({ samples, frontier, ...rest }) {
    Object.assign(this, rest);
    this.samples = [null, ...samples.map(([block, keys, cost, estimate]) => ({ block, keys, cost, estimate }))];
    this.hasEstimates = this.samples.some((state) => state?.estimate > 0);
    this.states = frontier.states.map(([block, keys, opened, wait]) => ({
      block,
      keys,
      opened,
      closed: wait < 0 ? Infinity : opened + wait,
    }));
    this.clock = clockOf(this.total);
    this.ticks = this.clock.length - 1;
    // If only the start is known, the solver lists its moves by itself.
    this.lastFollowed = this.states.length > 1 ? (frontier.lastTick ?? Infinity) : -1;
    this.followed = this.clock[this.lastFollowed];
    this.sampledInAll = this.sampledBy(this.ticks);
  }

  // The states that have been generated and not yet expanded, or null if that is not known.
  frontierAt(tick) {
    return tick > this.lastFollowed ? null : this.states.filter(({ opened, closed }) => opened <= tick && tick < closed);
  }

  // A block's first cell, and its side.
  squareOf(block) {
    const side = this.blockSide;
    return { row: 1 + Math.floor(block / this.columns) * side, column: 1 + (block % this.columns) * side, side };
  }

  // The states expanded in each block by a tick. This is exact while each tick is one state, and at the end. Between,
  // a block appears on time, and how fast it then fills is estimated.
  statesBy(tick) {
    const sampled = this.sampledBy(tick);
    const guessed = SAMPLES_TO_TRUST * Math.floor((this.total - 1) / setup.tickGrowth);
    return this.counts.map((states, block) => {
      const first = this.firstTicks[block];
      if (!first || first > tick) {
        return 0;
      }
      if (this.clock[tick] === tick) {
        return sampled[block];
      }
      const evenly = (this.clock[tick] - this.clock[first - 1]) / (this.total - this.clock[first - 1]);
      return Math.max(1, (states * (sampled[block] + evenly * guessed)) / (this.sampledInAll[block] + guessed));
    });
  }

  // Puts all the states of each tick in the block of its last.
  sampledBy(tick) {
    const states = new Float64Array(this.counts.length);
    for (let past = 1; past <= tick; past++) {
      states[this.samples[past].block] += this.clock[past] - this.clock[past - 1];
    }
    return states;
  }
}
