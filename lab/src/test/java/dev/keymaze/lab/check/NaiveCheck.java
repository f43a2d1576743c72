package dev.keymaze.lab.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.graph.Bits;
import dev.keymaze.testkit.Oracle;
import dev.keymaze.testkit.Walker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;

/** What a report must say, worked out from the oracle's full list of states. */
final class NaiveCheck {
    final Maze maze;
    final Oracle oracle;
    final Map<Walker, Long> reached;
    private final Map<Walker, Long> winning;
    private final Set<Position> trodden = new HashSet<>();
    private final Set<Walker> caught = new HashSet<>();
    final boolean solvable;

    NaiveCheck(Maze maze) {
        this.maze = maze;
        this.oracle = Oracle.of(maze);
        this.reached = oracle.costsFromStart();
        this.winning = oracle.costsToGoal();
        this.solvable = !winning.isEmpty();
        if (maze.isTimed()) {
            findCaught();
        }
        trodden.addAll(maze.starts());
        for (Walker walker : reached.keySet()) {
            if (!oracle.isGoal(walker)) {
                oracle.moves(walker).forEach(move -> trodden.addAll(move.cells()));
            }
        }
    }

    /** A walker is caught if each of its moves leads to being caught. With no move, it is caught unless no danger is near. */
    private void findCaught() {
        Map<Walker, List<Walker>> next = new HashMap<>();
        reached.keySet().stream()
                .filter(walker -> !winning.containsKey(walker))
                .forEach(walker -> next.put(
                        walker,
                        oracle.moves(walker).stream().map(Oracle.Walk::to).toList()));
        next.entrySet()
                .removeIf(entry -> entry.getValue().isEmpty()
                        && !isDangerNear(entry.getKey().at()));
        for (int known = -1; known < caught.size(); ) {
            known = caught.size();
            next.forEach((walker, after) -> {
                if (caught.containsAll(after)) {
                    caught.add(walker);
                }
            });
        }
    }

    private boolean isDangerNear(Position at) {
        Grid grid = maze.space().grid();
        return IntStream.concat(
                        IntStream.of(0),
                        Arrays.stream(Bits.indices(maze.space().terrain().steps(grid.cell(at))))
                                .map(heading -> grid.offsets()[heading]))
                .mapToObj(offset -> grid.position(grid.cell(at) + offset))
                .anyMatch(near -> IntStream.range(0, 1000).anyMatch(tick -> maze.isUnsafe(near, tick)));
    }

    /** Checks every part that the report claims to have settled. */
    void assertAgrees(LevelReport report) {
        report.solvable().ifPresent(claim -> assertThat(claim).as("solvable").isEqualTo(solvable));
        report.solution().ifPresent(solved -> assertThat(solved.cost()).isEqualTo(winning.get(oracle.start())));
        List<String> reachable = maze.keys().stream().filter(this::isPickedUp).toList();
        List<String> required = reachable.stream()
                .filter(key -> !solvable || oracle.withoutKey(key).cheapest().isEmpty())
                .toList();
        assertClaim("required", report.requiredKeys(), required);
        assertClaim("optional", report.optionalKeys(), less(reachable, required));
        assertClaim("unreachable", report.unreachableKeys(), less(maze.keys(), reachable));
        assertClaim("dead doors", report.deadDoors(), deadDoors(reachable));
        assertClaim("unreachable items", report.unreachableItems(), missed(Set.of("item", "small-key")));
        assertClaim("dead locks", report.deadLocks(), missed(Set.of("lock", "small-door")));
        assertSoftlock(report.softlock());
    }

    boolean isPickedUp(String key) {
        return reached.keySet().stream().anyMatch(walker -> walker.keys().contains(key));
    }

    boolean isStoodOn(Position at) {
        return reached.keySet().stream().anyMatch(walker -> walker.at().equals(at));
    }

    void assertSoftlock(Softlock softlock) {
        OptionalLong cheapest = reached.entrySet().stream()
                .filter(entry -> solvable && !winning.containsKey(entry.getKey()) && !caught.contains(entry.getKey()))
                .mapToLong(Map.Entry::getValue)
                .min();
        if (softlock instanceof Softlock.Found found) {
            Oracle.Walk walk = oracle.replay(found.route()).orElseThrow();
            assertThat(cheapest).isPresent();
            if (found.isCheapest()) {
                assertThat(cheapest).hasValue(found.cost());
            }
            for (int length = 1; length < found.route().size(); length++) {
                assertThat(oracle.replay(found.route().subList(0, length)).filter(part -> oracle.isGoal(part.to())))
                        .as("play that has ended on the way")
                        .isEmpty();
            }
            assertThat(walk.cost()).isEqualTo(found.cost());
            assertThat(reached).containsKey(walk.to());
            assertThat(winning).doesNotContainKey(walk.to());
            assertThat(caught).doesNotContain(walk.to());
        } else if (softlock instanceof Softlock.None) {
            assertThat(cheapest).as("the cheapest softlock").isEmpty();
        }
    }

    /** Returns the cells with one of these types whose whole group no play treads on. */
    private List<Position> missed(Set<String> types) {
        Map<Object, List<Position>> groups = new HashMap<>();
        for (int row = 1; row <= maze.rows(); row++) {
            for (int column = 1; column <= maze.columns(); column++) {
                Position at = new Position(row, column);
                for (Feature feature : maze.cellAt(at).features()) {
                    Map<String, Object> values = feature.arguments();
                    Object group = values.getOrDefault("group", "");
                    boolean isGrouped = !group.equals("")
                            && values.getOrDefault("spend", "once").equals("once");
                    if (types.contains(feature.type().name())) {
                        Object id = isGrouped ? List.of(values.getOrDefault("name", "small-key"), group) : at;
                        groups.computeIfAbsent(id, unused -> new ArrayList<>()).add(at);
                    }
                }
            }
        }
        return groups.values().stream()
                .filter(cells -> cells.stream().noneMatch(trodden::contains))
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    private List<Position> deadDoors(List<String> reachableKeys) {
        List<Position> doors = new ArrayList<>();
        for (int row = 1; row <= maze.rows(); row++) {
            for (int column = 1; column <= maze.columns(); column++) {
                if (maze.cellAt(row, column).features().stream()
                        .map(NaiveCheck::keyOf)
                        .anyMatch(key -> !key.equals("") && !reachableKeys.contains(key))) {
                    doors.add(new Position(row, column));
                }
            }
        }
        return doors;
    }

    /** Returns the key of a door or a thin door, or else the empty string. */
    private static Object keyOf(Feature feature) {
        if (feature.type().equals(StandardType.DOOR)) {
            return feature.label().orElseThrow();
        }
        return feature.type().name().equals("thin-door") ? feature.arguments().getOrDefault("key", "") : "";
    }

    private static <T> void assertClaim(String name, Optional<List<T>> claim, List<T> truth) {
        claim.ifPresent(list -> assertThat(list).as(name).containsExactlyInAnyOrderElementsOf(truth));
    }

    private static List<String> less(List<String> all, List<String> some) {
        return all.stream().filter(key -> !some.contains(key)).toList();
    }
}
