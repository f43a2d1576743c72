import dev.keymaze.core.*;
import java.util.*;

/** Dijkstra's algorithm: always expands the state that is cheapest to reach. */
public final class Cheapest implements Solver {
    private record Node(State state, long cost, Node parent) {}

    @Override
    public String name() {
        return "cheapest";
    }

    @Override
    public Outcome search(Search search) {
        Queue<Node> frontier = new PriorityQueue<>(Comparator.comparingLong(Node::cost));
        Set<Object> expanded = new HashSet<>();
        frontier.add(new Node(search.space().start(), 0, null));
        while (!frontier.isEmpty()) {
            Node node = frontier.remove();
            if (search.space().isGoal(node.state)) {
                LinkedList<State> path = new LinkedList<>();
                for (Node step = node; step != null; step = step.parent) {
                    path.addFirst(step.state);
                }
                return search.solved(path);
            }
            if (expanded.add(node.state)) {
                for (Move move : search.expand(node.state)) {
                    frontier.add(new Node(move.to(), node.cost + move.cost(), node));
                }
            }
        }
        return search.noRoute();
    }
}
