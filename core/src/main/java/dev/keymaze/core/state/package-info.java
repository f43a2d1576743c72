/**
 * States, and the one transition between them.
 *
 * <p>{@link dev.keymaze.core.state.StateLayout} packs a state's variables into 64 bits.
 * {@link dev.keymaze.core.state.Transition} makes one move by the compiled rules. Everything that needs a move asks it:
 * the list of moves for solvers, the replay of a route, the graph of legs and the checks of a level.
 */
package dev.keymaze.core.state;
