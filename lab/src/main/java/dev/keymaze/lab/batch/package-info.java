/** Works on many maps within one heap and a time limit for each. Start at {@link dev.keymaze.lab.batch.MapBatch}. */
package dev.keymaze.lab.batch;
