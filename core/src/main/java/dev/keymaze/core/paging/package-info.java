/** How keymaze's own solvers pack states, and a breadth-first search of them. This is not API: a plugin has {@link dev.keymaze.core.tree.CheapestWays}. */
package dev.keymaze.core.paging;
