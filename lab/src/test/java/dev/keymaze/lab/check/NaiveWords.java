package dev.keymaze.lab.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.testkit.Oracle;
import dev.keymaze.testkit.Walker;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a report's sentences as a user would, and holds what they claim to the oracle. */
final class NaiveWords {
    private static final Pattern MORE = Pattern.compile("(\\d+) more (small key|coin)");
    private static final Pattern LACKING_KEY = Pattern.compile("which needs key (\\w)");

    private NaiveWords() {}

    static void assertTrueWords(NaiveCheck naive, LevelReport report) {
        report.causes().forEach(cause -> assertTrueCause(naive, cause));
        if (report.softlock() instanceof Softlock.Found found) {
            found.story().ifPresent(story -> assertTrueStory(naive, found, story));
        }
    }

    /** What the cause names as lacking opens the way, and one fewer of any of it does not. */
    private static void assertMoreMendsIt(NaiveCheck naive, Finding cause) {
        Map<String, Long> more = new HashMap<>();
        MORE.matcher(cause.text())
                .results()
                .forEach(match -> more.put(match.group(2).replace(' ', '-'), Long.valueOf(match.group(1))));
        Oracle oracle =
                cause.cells().isEmpty() ? naive.oracle : Oracle.of(naive.maze.withExits(cause.cells(), Goal.EXIT));
        Walker richer = given(oracle.start(), more);
        assertThat(more).as(cause.text()).isNotEmpty();
        assertThat(oracle.cheapestFrom(richer)).as(cause.text()).isPresent();
        // Where a lock that opens can take a move away, having more is not always better.
        for (String item : naive.maze.space().facts().openingCanHurt() ? Set.<String>of() : more.keySet()) {
            assertThat(oracle.cheapestFrom(given(richer, Map.of(item, -1L))))
                    .as("one fewer in: " + cause.text())
                    .isEmpty();
        }
    }

    /** The lock asks for an item that the route spent, and a refund of that item makes the difference. */
    private static void assertTrueStory(NaiveCheck naive, Softlock.Found found, Finding story) {
        String item = story.text().contains("for the coin lock") ? "coin" : "small-key";
        Position lock = story.cells().get(0);
        assertThat(naive.maze.cellAt(lock).features()).as(story.text()).anyMatch(feature -> asksFor(feature, item));
        if (naive.maze.space().facts().hasLongMoves()) {
            return; // A slide or a teleport goes otherwise on a level with no locks.
        }

        Walker stuck = naive.oracle.replay(found.route()).orElseThrow().to();
        Map<String, Long> refund = spentOn(naive.maze, found.route(), stuck);
        assertThat(refund.get(item)).as(story.text()).isPositive();
        assertThat(naive.oracle.cheapestFrom(given(stuck, refund)))
                .as(story.text())
                .isPresent();
        Oracle toLock = Oracle.of(naive.maze.withExits(List.of(lock), Goal.EXIT));
        assertThat(toLock.cheapestFrom(given(stuck, refund)))
                .as("the refund pays for the lock in: " + story.text())
                .isPresent();
    }

    /** Returns what a route spends: all that it would hold at its end on a level with no locks, less what it does hold. */
    private static Map<String, Long> spentOn(Maze maze, List<Position> route, Walker end) {
        MazeBuilder unlocked = maze.toBuilder();
        for (Position at : route) {
            Cell cell = maze.cellAt(at).without(StandardType.LOCK).without(StandardType.SMALL_DOOR);
            unlocked.set(at.row(), at.column(), cell);
        }
        Oracle free = Oracle.of(unlocked.build());
        Map<String, Long> spent =
                new HashMap<>(free.replay(route).orElseThrow().to().items());
        end.items().forEach((item, held) -> spent.merge(item, -held, Long::sum));
        return spent;
    }

    private static boolean asksFor(Feature feature, String item) {
        return (feature.type().equals(StandardType.LOCK) || feature.type().equals(StandardType.SMALL_DOOR))
                && feature.arguments().getOrDefault("name", "small-key").equals(item);
    }

    private static Walker given(Walker walker, Map<String, Long> more) {
        Map<String, Long> items = new HashMap<>(walker.items());
        more.forEach((item, count) -> items.merge(item, count, Long::sum));
        items.values().removeIf(count -> count == 0);
        return new Walker(
                walker.at(), walker.waiting(), walker.keys(), walker.switchesOn(), items, walker.used(), walker.mode());
    }

    private static void assertTrueCause(NaiveCheck naive, Finding cause) {
        if (cause.text().startsWith("the level has")) {
            assertMoreMendsIt(naive, cause);
            return;
        }
        if (cause.cells().isEmpty()) {
            assertThat(naive.maze.keys().stream().allMatch(naive::isPickedUp)
                            || !cause.text().startsWith("each key"))
                    .as(cause.text())
                    .isTrue();
            return;
        }
        Position target = cause.cells().get(0);
        Position barrier = cause.cells().get(cause.cells().size() - 1);
        Cell held = naive.maze.cellAt(barrier);
        if (cause.text().startsWith("no play turns on")) {
            // Starting on a switch does not flip it.
            String name = cause.text().split(" ", -1)[5];
            assertThat(naive.reached.keySet())
                    .noneMatch(walker -> walker.switchesOn().contains(name));
            return;
        }
        assertThat(naive.isStoodOn(target)).as(cause.text()).isFalse();
        Matcher lacking = LACKING_KEY.matcher(cause.text());
        if (lacking.find()) {
            assertThat(naive.isPickedUp(lacking.group(1))).as(cause.text()).isFalse();
            assertThat(naive.maze.keys().contains(lacking.group(1)))
                    .as(cause.text())
                    .isNotEqualTo(cause.text().contains("nothing on the map"));
            assertThat(held.features())
                    .as(cause.text())
                    .anyMatch(door -> lacking.group(1).equals(door.arguments().get("key")));
        } else if (cause.text().contains("walled off")) {
            assertThat(withinWalls(naive.maze)).doesNotContain(target);
        } else if (cause.text().contains("the hazard") && !cause.text().contains("watched by")) {
            assertThat(held.has(StandardType.HAZARD)).as(cause.text()).isTrue();
        } else if (cause.text().contains("the guard") && !cause.text().contains("watched by")) {
            assertThat(held.has(StandardType.GUARD)).as(cause.text()).isTrue();
        } else if (cause.text().contains("the one-way")) {
            assertThat(held.has(StandardType.ONE_WAY)).as(cause.text()).isTrue();
        } else if (cause.text().contains("no play gets past")) {
            assertThat(held.features())
                    .as(cause.text())
                    .extracting(feature -> feature.type().name())
                    .containsAnyOf("teleport", "thin-door", "ice");
        } else if (cause.text().contains(" lies ")) {
            assertThat(naive.isStoodOn(barrier)).as(cause.text()).isFalse();
            if (cause.text().contains(" no play gets there ")
                    && !naive.maze.space().facts().hasLongMoves()) {
                MazeBuilder opened = naive.maze.toBuilder();
                opened.set(
                        barrier.row(),
                        barrier.column(),
                        held.without(StandardType.SMALL_DOOR)
                                .without(StandardType.LOCK)
                                .without(StandardType.DOOR)
                                .without(StandardType.GATE));
                assertThat(new NaiveCheck(opened.build()).isStoodOn(barrier))
                        .as("the lock alone is to blame in: " + cause.text())
                        .isTrue();
            }
        }
    }

    /** Returns the cells that a walker could get to if only walls stopped it. */
    private static Set<Position> withinWalls(Maze maze) {
        Set<Position> seen = new HashSet<>();
        Deque<Position> pending = new ArrayDeque<>(maze.starts());
        while (!pending.isEmpty()) {
            Position at = pending.pop();
            if (!maze.space().grid().contains(at.row(), at.column())
                    || maze.cellAt(at).has(StandardType.WALL)
                    || !seen.add(at)) {
                continue;
            }
            Stream.of(Direction.values()).map(at::step).forEach(pending::push);
            for (int cell : maze.space().terrain().specialCells()) {
                Position other = maze.space().grid().position(cell);
                if (channels(maze.cellAt(other)).stream().anyMatch(channels(maze.cellAt(at))::contains)) {
                    pending.push(other);
                }
            }
        }
        return seen;
    }

    private static List<String> channels(Cell cell) {
        return cell.features().stream()
                .filter(feature -> feature.type().equals(StandardType.PORTAL))
                .map(portal -> portal.label().orElseThrow())
                .toList();
    }
}
