/** Reads and writes maps. Begin with {@link dev.keymaze.io.MapFiles}. */
package dev.keymaze.io;
