package dev.keymaze.testkit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.function.Predicate;

/** Dijkstra's algorithm as a textbook has it, over states of any kind. Play ends at a goal. */
final class Exploration<S> {
    record Edge<S>(S to, long cost) {}

    private final S start;
    private final Function<S, List<Edge<S>>> edges;
    private final Predicate<S> isGoal;

    Exploration(S start, Function<S, List<Edge<S>>> edges, Predicate<S> isGoal) {
        this.start = start;
        this.edges = state -> isGoal.test(state) ? List.of() : edges.apply(state);
        this.isGoal = isGoal;
    }

    OptionalLong cheapest() {
        return settle(List.of(start), edges, isGoal).entrySet().stream()
                .filter(entry -> isGoal.test(entry.getKey()))
                .mapToLong(Map.Entry::getValue)
                .findFirst();
    }

    Map<S, Long> costsFromStart() {
        return settle(List.of(start), edges, state -> false);
    }

    Map<S, Long> costsToGoal() {
        return costsToGoal(costsFromStart().keySet());
    }

    /** The same, for a caller that already has every reachable state. */
    Map<S, Long> costsToGoal(Collection<S> states) {
        Map<S, List<Edge<S>>> reversed = new HashMap<>();
        for (S from : states) {
            for (Edge<S> edge : edges.apply(from)) {
                reversed.computeIfAbsent(edge.to(), to -> new ArrayList<>()).add(new Edge<>(from, edge.cost()));
            }
        }
        List<S> goals = states.stream().filter(isGoal).toList();
        return settle(goals, state -> reversed.getOrDefault(state, List.of()), state -> false);
    }

    /** Returns the cost of each state, cheapest first, up to the first that {@code isLast}. */
    private Map<S, Long> settle(List<S> sources, Function<S, List<Edge<S>>> successors, Predicate<S> isLast) {
        Map<S, Long> settled = new LinkedHashMap<>();
        PriorityQueue<Edge<S>> queue = new PriorityQueue<>(Comparator.comparingLong(Edge::cost));
        sources.forEach(source -> queue.add(new Edge<>(source, 0)));
        while (!queue.isEmpty()) {
            Edge<S> reached = queue.remove();
            if (settled.putIfAbsent(reached.to(), reached.cost()) == null) {
                if (isLast.test(reached.to())) {
                    break;
                }
                for (Edge<S> edge : successors.apply(reached.to())) {
                    if (!settled.containsKey(edge.to())) {
                        queue.add(new Edge<>(edge.to(), reached.cost() + edge.cost()));
                    }
                }
            }
        }
        return settled;
    }
}
