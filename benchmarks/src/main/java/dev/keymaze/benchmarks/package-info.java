/** Times keymaze's solvers and peer libraries, from a map's text to its route. */
@NullMarked
package dev.keymaze.benchmarks;

import org.jspecify.annotations.NullMarked;
