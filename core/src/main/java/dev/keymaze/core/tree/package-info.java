/**
 * How a search of the grid remembers the states that it has reached. {@link dev.keymaze.core.tree.CheapestWays} is a
 * whole search tree, ready for a solver to use. {@link dev.keymaze.core.tree.Pages} and
 * {@link dev.keymaze.core.tree.Links} are its parts, for a solver that needs to keep less.
 */
package dev.keymaze.core.tree;
