package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Search;
import dev.keymaze.core.collect.IntList;
import java.util.Arrays;

/**
 * The {@link Skeleton} with its rooms taken out. A room is a connected group of forks. Nothing happens in one, so a
 * direct edge between each two nodes on its rim, as long as the cheapest way across, keeps every distance whatever
 * the keys. A room with a long rim is left as it is, since those edges would cost more than they save.
 *
 * <p>Marked nodes keep their numbers, and the junctions of side branches come next.
 */
final class Rooms {
    private static final int REMOVED = -1;
    private static final int UNSEEN = -2;
    private static final int ACROSS_A_ROOM = -1;

    final Graph graph;

    /** The junction bit of each node that is marked or a junction. */
    final long[] junctionAt;

    private final Search search;
    private final Skeleton skeleton;
    private final Graph full;
    private final int[] newNode;
    private final IntList oldNode;
    private final IntList oldEdge;

    private final Frontier frontier;
    private final long[] distance;
    private final IntList visited;
    private final IntList rim;

    Rooms(Skeleton skeleton, Landmarks landmarks, int[] junctions, int keyCount, Search search) {
        this.search = search;
        this.skeleton = skeleton;
        this.full = skeleton.graph;
        this.newNode = search.ints(full.nodes);
        this.oldNode = new IntList(search);
        this.oldEdge = new IntList(search);
        this.frontier = new Frontier(1, search);
        this.distance = search.longs(full.nodes);
        this.visited = new IntList(search);
        this.rim = new IntList(search);
        Arrays.fill(newNode, UNSEEN);
        Arrays.fill(distance, Graph.FAR);

        for (int node = 0; node < skeleton.needs.length; node++) {
            keep(node);
        }
        this.junctionAt = search.longs(skeleton.needs.length + junctions.length);
        for (int i = 0; i < junctions.length; i++) {
            if (newNode[junctions[i]] == UNSEEN) {
                keep(junctions[i]);
            }
            junctionAt[newNode[junctions[i]]] = 1L << i;
        }
        for (int node = 0; node < full.nodes; node++) {
            if (newNode[node] == UNSEEN && landmarks.reaches(node)) {
                // The search makes one sweep of the map for each key anyway, so a few times that is affordable.
                weighRoom(node, 3 * (keyCount + 2));
            }
        }
        this.graph = connect(landmarks);
    }

    private void keep(int node) {
        newNode[node] = oldNode.size();
        oldNode.add(node);
    }

    private void weighRoom(int first, int longestRim) {
        visited.add(first);
        newNode[first] = REMOVED;
        long edges = 0;
        for (int i = 0; i < visited.size(); i++) {
            int node = visited.get(i);
            edges += full.degree(node);
            for (int edge = full.first[node]; edge < full.first[node + 1]; edge++) {
                int next = full.to[edge];
                if (newNode[next] == UNSEEN) {
                    newNode[next] = REMOVED;
                    visited.add(next);
                } else if (newNode[next] != REMOVED && distance[next] != 0) {
                    distance[next] = 0;
                    rim.add(next);
                }
            }
            search.work(1);
        }
        if (rim.size() > longestRim || (long) rim.size() * rim.size() > 2 * edges) {
            for (int i = 0; i < visited.size(); i++) {
                keep(visited.get(i));
            }
        }
        forget();
    }

    private Graph connect(Landmarks landmarks) {
        Graph.Builder builder = new Graph.Builder(oldNode.size(), 4 * oldNode.size(), search);
        for (int node = 0; node < oldNode.size(); node++) {
            int from = oldNode.get(node);
            boolean bordersRoom = false;
            for (int edge = full.first[from]; landmarks.reaches(from) && edge < full.first[from + 1]; edge++) {
                int next = full.to[edge];
                bordersRoom |= newNode[next] == REMOVED;
                if (newNode[next] >= 0 && landmarks.reaches(next)) {
                    builder.addEdge(newNode[next], full.weight[edge]);
                    oldEdge.add(edge);
                }
            }
            if (bordersRoom) {
                sweep(from, from);
                for (int i = 0; i < rim.size(); i++) {
                    if (landmarks.reaches(rim.get(i))) {
                        builder.addEdge(newNode[rim.get(i)], distance[rim.get(i)]);
                        oldEdge.add(ACROSS_A_ROOM);
                    }
                }
                forget();
            }
            builder.endNode();
            search.work(1);
        }
        return builder.build();
    }

    /** Finds the distances across the rooms next to a node; if {@code goal} is another node, only as far as that. */
    private void sweep(int from, int goal) {
        int[] first = full.first;
        int[] to = full.to;
        long[] weight = full.weight;
        frontier.reset(0);
        distance[from] = 0;
        for (int node = from; node != Frontier.EMPTY; node = frontier.pop()) {
            long here = frontier.priority();
            if (here > distance[node]) {
                continue;
            }
            visited.add(node);
            if (goal != from && here >= distance[goal]) {
                break;
            }
            for (int edge = first[node], end = first[node + 1]; edge < end; edge++) {
                int next = to[edge];
                long there = here + weight[edge];
                if (there < distance[next]) {
                    if (newNode[next] == REMOVED) {
                        frontier.push(there, next);
                    } else if (distance[next] == Graph.FAR) {
                        rim.add(next);
                    }
                    distance[next] = there;
                }
            }
            search.work(1);
        }
    }

    private void forget() {
        for (int node = frontier.pop(); node != Frontier.EMPTY; node = frontier.pop()) {
            distance[node] = Graph.FAR;
        }
        while (!visited.isEmpty()) {
            distance[visited.removeLast()] = Graph.FAR;
        }
        while (!rim.isEmpty()) {
            distance[rim.removeLast()] = Graph.FAR;
        }
    }

    /** Adds the cells that a walker enters along an edge out of a node. */
    void unpack(int node, int edge, IntList entered) {
        int from = oldNode.get(node);
        if (oldEdge.get(edge) != ACROSS_A_ROOM) {
            skeleton.unpack(from, oldEdge.get(edge), entered);
            return;
        }
        int goal = oldNode.get(graph.to[edge]);
        sweep(from, goal);
        // A node's distance came from one settled before it, so reading them backwards meets the whole path in order.
        IntList path = new IntList(search);
        for (int i = visited.size() - 1; goal != from; i--) {
            int earlier = visited.get(i);
            for (int step = full.first[earlier]; step < full.first[earlier + 1]; step++) {
                if (full.to[step] == goal && distance[earlier] + full.weight[step] == distance[goal]) {
                    path.add(step);
                    goal = earlier;
                    break;
                }
            }
        }
        forget();
        while (!path.isEmpty()) {
            int step = path.removeLast();
            skeleton.unpack(from, step, entered);
            from = full.to[step];
        }
    }
}
