/** Cell types as a plugin would write them. The oracle knows them, and random maps may have them. */
package dev.keymaze.testkit.cells;
