/**
 * Teams. The search lets walkers pass through each other, so a state is the stop of each and the keys in hand, and a
 * move is one walker's leg to a key. Where more keys can only help, a {@code Relay} makes that legal at no cost.
 */
package dev.keymaze.solvers.astar.keygraph.team;
