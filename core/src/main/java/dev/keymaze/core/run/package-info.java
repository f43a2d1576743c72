/** What stands round a solver while it runs: {@code auto}, options, progress and precomputed results. */
package dev.keymaze.core.run;
