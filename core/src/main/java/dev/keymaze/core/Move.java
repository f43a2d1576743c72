package dev.keymaze.core;

/**
 * One move out of a state: a step, a jump or a whole slide.
 *
 * @param to the state that it ends in
 * @param cost what it costs
 */
public record Move(State to, long cost) {}
