package dev.keymaze.testkit;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A cell as a map file has it: type names and their arguments. The oracle reads nothing else. */
final class Square {
    private static final Set<String> KNOWN = Set.of(
            "floor",
            "wall",
            "start",
            "exit",
            "key",
            "door",
            "guard",
            "one-way",
            "portal",
            "small-key",
            "small-door",
            "switch",
            "gate",
            "ice");

    private final Map<String, List<Values>> byType = new HashMap<>();

    record Values(Map<String, Object> values) {
        String text(String name) {
            return (String) Objects.requireNonNull(values.get(name));
        }

        int cost() {
            return (Integer) Objects.requireNonNull(values.get("cost"));
        }
    }

    Square(Cell cell) {
        for (Feature feature : cell.features()) {
            String type = feature.type().name();
            if (!KNOWN.contains(type)) {
                throw new IllegalArgumentException("the oracle does not know the cell type \"" + type + "\"");
            }
            byType.computeIfAbsent(type, unused -> new ArrayList<>()).add(new Values(feature.arguments()));
        }
    }

    boolean has(String type) {
        return byType.containsKey(type);
    }

    List<Values> all(String type) {
        return byType.getOrDefault(type, List.of());
    }

    int stepCost() {
        return has("floor") ? all("floor").stream().mapToInt(Values::cost).max().orElseThrow() : 1;
    }
}
