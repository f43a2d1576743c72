package dev.keymaze.testkit;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.function.Predicate;

/** Dijkstra's algorithm as a textbook has it, over states of any kind. Play ends at a goal. */
record Exploration<S>(S start, Function<S, List<Edge<S>>> edges, Predicate<S> isGoal) {
    record Edge<S>(S to, long cost) {}

    OptionalLong cheapest() {
        Map<S, Long> costs = settle(List.of(start), edges, isGoal);
        return costs.keySet().stream().filter(isGoal).mapToLong(costs::get).findFirst();
    }

    Map<S, Long> costsFromStart() {
        return settle(List.of(start), this::inPlay, state -> false);
    }

    Map<S, Long> costsToGoal() {
        return costsToGoal(costsFromStart().keySet());
    }

    /** The same, for a caller that already has every reachable state. */
    Map<S, Long> costsToGoal(Collection<S> states) {
        ListMultimap<S, Edge<S>> reversed = ArrayListMultimap.create();
        for (S from : states) {
            inPlay(from).forEach(edge -> reversed.put(edge.to(), new Edge<>(from, edge.cost())));
        }
        return settle(states.stream().filter(isGoal).toList(), reversed::get, state -> false);
    }

    private List<Edge<S>> inPlay(S state) {
        return isGoal.test(state) ? List.of() : edges.apply(state);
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
