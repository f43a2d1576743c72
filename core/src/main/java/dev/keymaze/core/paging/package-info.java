/** How keymaze's own solvers pack states. This is not API: a plugin has {@link dev.keymaze.core.tree.CheapestWays}. */
package dev.keymaze.core.paging;
