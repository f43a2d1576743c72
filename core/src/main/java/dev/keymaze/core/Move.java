package dev.keymaze.core;

/**
 * One move out of a state: a step with any slide or teleport, a jump, a wait, or a hand-over to another walker.
 *
 * @param to the state that it ends in
 * @param cost what it costs
 */
public record Move(State to, long cost) {}
