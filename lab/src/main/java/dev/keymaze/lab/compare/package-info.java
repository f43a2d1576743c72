/** Times solvers on the same maps and checks their answers. Start at {@link dev.keymaze.lab.compare.Comparison}. */
package dev.keymaze.lab.compare;
