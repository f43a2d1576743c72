package dev.keymaze.lab.check;

import com.google.common.collect.Lists;
import dev.keymaze.core.State;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node of an {@link AreaSearch}: the places that a walker can get to and back from, once it has gathered the
 * {@link Gains} that lie in them. With those in hand, they are strongly connected.
 *
 * @param parent the area that the walker came from, or null for the first
 * @param origin the last terminal before this area, or {@link LevelGraph#NOWHERE} if that could be any of several
 * @param arrival the state in which the walker came in
 * @param flags the flags of its state once it has gathered everything
 * @param representative the least of the places, which with the flags tells one area from another
 * @param frontier the links that lead on, open or not; null if even a step off the walker's cell may be irreversible
 * @param meetsGoal whether the goal is met within the area
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
record Area(
        @Nullable Area parent,
        int origin,
        State arrival,
        long flags,
        int representative,
        int @Nullable [] frontier,
        boolean meetsGoal) {

    /** Returns the play that led here: the areas from the first to this one. */
    List<Area> play() {
        return Lists.reverse(
                Stream.iterate(this, Objects::nonNull, Area::parent).toList());
    }
}
