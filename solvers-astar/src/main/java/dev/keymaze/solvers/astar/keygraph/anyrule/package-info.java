/**
 * How {@code keygraph} solves a map on which more is not always better: one with items, locks, switches or teleports.
 * {@code AnyRuleSolution} first tries the map as plain keys, and then searches its graph of legs under the real rules.
 */
package dev.keymaze.solvers.astar.keygraph.anyrule;
