/**
 * How {@code keygraph} solves a map on which more is not always better, such as one with items, locks or switches.
 * {@code AnyRules} first solves a relaxation to plain keys, and then searches the graph of legs under the real rules.
 */
package dev.keymaze.solvers.astar.keygraph.anyrule;
