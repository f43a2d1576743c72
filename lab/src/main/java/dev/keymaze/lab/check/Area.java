package dev.keymaze.lab.check;

import dev.keymaze.core.State;
import org.jspecify.annotations.Nullable;

/**
 * All the places that a walker can get to and back from, once it has gathered the {@link HelpfulGains} that lie in them.
 *
 * @param arrival the state in which it came in
 * @param flags those of the state that it ends with
 * @param anchor the least of the places, which with the flags tells one area from another
 * @param frontier the links that lead on, open or not; null if the walker cannot so much as step off its cell and back
 * @param meetsGoal whether the goal is met within it
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
record Area(State arrival, long flags, int anchor, int @Nullable [] frontier, boolean meetsGoal) {}
