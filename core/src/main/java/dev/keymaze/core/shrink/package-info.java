/** Shrinks a maze that shows a fault to a small counterexample, for the test kit and for {@code compare}. */
package dev.keymaze.core.shrink;
