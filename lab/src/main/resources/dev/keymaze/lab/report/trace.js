// One solver's search, tick by tick. SearchTrace.java says what a tick and a block are, and packs them.

// A block's own samples outweigh the guess that it fills evenly once they stand for this many of the longest ticks.
const SAMPLES_TO_TRUST = 4;

const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

function unpacked(base64) {
  const numbers = [];
  let [number, scale] = [0, 1];
  for (const byte of bytesOf(base64)) {
    [number, scale] = [number + (byte & 0x7f) * scale, scale * 0x80];
    if (byte < 0x80) {
      numbers.push(number);
      [number, scale] = [0, 1];
    }
  }
  return numbers;
}

// The states expanded by the end of each tick, from tick 0, of a search that expands this many.
function clockOf(total) {
  const clock = [0];
  for (let expanded = 0; expanded < total; clock.push(expanded)) {
    expanded = Math.min(total, expanded + 1 + Math.floor(expanded / setup.tickGrowth));
  }
  return clock;
}

class Trace {
  constructor({ blockSide, columns, total, counts, firstTicks, blocks, keys }, keysOnMap) {
    Object.assign(this, { blockSide, columns, total, keysOnMap });
    this.counts = unpacked(counts);
    this.firstTicks = unpacked(firstTicks);
    this.blocks = [null, ...unpacked(blocks)]; // by tick
    this.keyBits = bytesOf(keys);
    this.clock = clockOf(total);
    this.ticks = this.clock.length - 1;
    this.sampledInAll = this.sampledBy(this.ticks);
  }

  // How many of the map's nth belonging the state that ended a tick holds. Of items, the trace knows nothing.
  held(tick, belonging) {
    const bit = (tick - 1) * this.keysOnMap + belonging;
    return belonging >= this.keysOnMap ? null : (this.keyBits[bit >> 3] >> (bit & 7)) & 1;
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
      states[this.blocks[past]] += this.clock[past] - this.clock[past - 1];
    }
    return states;
  }
}
