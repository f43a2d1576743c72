/** Seeded maps in several families. Start at {@link dev.keymaze.lab.generate.Family}. */
package dev.keymaze.lab.generate;
