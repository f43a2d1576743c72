package dev.keymaze.testkit;

import static com.google.common.base.Preconditions.checkArgument;

import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A cell as a map file has it: type names and their arguments. The oracle reads nothing else. */
final class Square {
    /** The count of a lock that asks for all. */
    static final int ALL = -1;

    private static final Set<String> KNOWN = Set.of("""
            floor wall start exit key door guard one-way portal small-key small-door switch gate teleport landing
            item lock hazard timer stairs ice sentry water arrow thin-door
            """.split("\\s+"));

    private final Map<String, List<Values>> byType = new HashMap<>();

    record Values(Map<String, Object> values) {
        String text(String name) {
            return (String) values.getOrDefault(name, "");
        }

        /** The only number that a map may leave out is a guard's range. */
        int number(String name) {
            return values.getOrDefault(name, 1) instanceof Integer number ? number : ALL;
        }

        Direction direction(String name) {
            return Direction.valueOf(text(name).toUpperCase(Locale.ROOT));
        }
    }

    /**
     * An item or a lock.
     *
     * @param spend empty for an item
     * @param id the same for all the cells of a group
     */
    record Thing(String name, int count, String spend, String id) {}

    final List<Thing> items = new ArrayList<>();
    final List<Thing> locks = new ArrayList<>();

    /** Whether the cell has no rule that could bar a walker, so that an octile step may pass its corner. */
    final boolean isFreeToAll;

    Square(Position position, Cell cell) {
        for (Feature feature : cell.features()) {
            String type = feature.type().name();
            checkArgument(KNOWN.contains(type), "the oracle does not know the cell type \"%s\"", type);
            Values values = new Values(feature.arguments());

            byType.computeIfAbsent(type, unused -> new ArrayList<>()).add(values);
            String own = position + " " + feature;
            switch (type) {
                case "small-key" -> addThing("small-key", 1, "", values, own);
                case "small-door" -> addThing("small-key", 1, "once", values, own);
                case "item", "lock" ->
                    addThing(values.text("name"), values.number("count"), values.text("spend"), values, own);
                case "stairs" ->
                    byType.computeIfAbsent("portal", unused -> new ArrayList<>())
                            .add(new Values(Map.of("channel", "\0" + values.number("flight"), "cost", 0)));
                default -> {}
            }
        }
        isFreeToAll = Stream.of("door", "lock", "small-door", "gate", "one-way").noneMatch(byType::containsKey);
    }

    private void addThing(String name, int count, String spend, Values values, String own) {
        boolean isGrouped = !values.text("group").isEmpty() && (spend.isEmpty() || spend.equals("once"));
        String id = isGrouped ? List.of(spend, name, values.text("group")).toString() : own;
        List<Thing> things = spend.isEmpty() ? items : locks;
        if (things.stream().noneMatch(thing -> thing.id.equals(id))) {
            things.add(new Thing(name, count, spend, id));
        }
    }

    boolean has(String type) {
        return byType.containsKey(type);
    }

    boolean has(String type, Predicate<Values> test) {
        return has(type) && all(type).stream().anyMatch(test);
    }

    List<Values> all(String type) {
        return byType.getOrDefault(type, List.of());
    }

    int stepCost(Set<String> keys) {
        int cost = -1;
        for (Values floor : all("floor")) {
            cost = Math.max(cost, floor.number("cost"));
        }
        for (Values water : all("water")) {
            cost = Math.max(cost, keys.contains(water.text("boots")) ? 1 : 4);
        }
        return cost < 0 ? 1 : cost;
    }
}
