package dev.keymaze.lab.check;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.Replay;
import dev.keymaze.core.Route;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells how a route into a softlock wastes what a lock further on needs. What was wasted is the least refund of the
 * route's payments that lets the walker win after all. The lock is the first on that winning route which the walker
 * cannot pay without the refund.
 */
final class SoftlockStory {
    private static final int MOST_PAYMENTS = 8;

    private record Payment(String item, int count, Position at) {}

    private SoftlockStory() {}

    /** Returns the story, whose cells are the locks in it; or nothing, if no refund would help. */
    static Optional<Finding> of(Maze maze, Route route, Budget budget) {
        LevelContents contents = new LevelContents(maze);
        List<Payment> payments = paymentsOn(maze.space().fork(budget), contents, route);
        Map<String, Long> spent = new LinkedHashMap<>();
        payments.forEach(payment -> spent.merge(payment.item, (long) payment.count, Long::sum));
        Maze stuck = maze.after(route);
        Map<String, Long> wasted = Shortage.of(stuck, spent, budget);
        if (wasted.isEmpty()) {
            return Optional.empty();
        }
        Route win = PlayRoute.toGoal(Shortage.mended(stuck, wasted), budget);
        if (!(stuck.replay(win) instanceof Replay.Illegal refused)) {
            return Optional.empty();
        }
        Position lock = win.get(refused.index());
        return maze.space().terrain().trades(maze.space().grid().cell(lock)).stream()
                .filter(trade -> trade.change() <= 0 && wasted.containsKey(contents.itemOf(trade)))
                .findFirst()
                .map(price -> new Payment(contents.itemOf(price), price.count(), lock))
                .map(unpaid -> tell(
                        maze,
                        payments.size() <= MOST_PAYMENTS ? payments : harmful(maze, payments, unpaid, budget),
                        payments.size(),
                        unpaid));
    }

    private static List<Payment> paymentsOn(StateSpace space, LevelContents contents, Route route) {
        List<Payment> payments = new ArrayList<>();
        long[] flags = space.flagsAlong(route);
        for (int step = 1; step < route.size(); step++) {
            Position at = route.get(step);
            int cell = space.grid().cell(at);
            for (Trade trade : space.terrain().trades(cell)) {
                // Waiting on a toll pays nothing, and nor does handing over to a walker who stands on one.
                if (trade.change() < 0
                        && space.isDue(trade, flags[step - 1])
                        && !space.isOccupied(cell, flags[step - 1])
                        && !at.equals(route.get(step - 1))) {
                    payments.add(new Payment(contents.itemOf(trade), trade.count(), at));
                }
            }
        }
        return payments;
    }

    /**
     * Picks from many payments the last few that did the harm: those in the lacking item that some winning play does without.
     * The very last of that item is always one, since the harm may lie in the order alone.
     */
    private static List<Payment> harmful(Maze maze, List<Payment> payments, Payment unpaid, Budget budget) {
        List<Payment> harmful = new ArrayList<>(payments);
        harmful.removeIf(payment -> !payment.item.equals(unpaid.item));
        Set<Payment> needed = Set.copyOf(
                paymentsOn(maze.space().fork(budget), new LevelContents(maze), PlayRoute.toGoal(maze, budget)));
        harmful.subList(0, harmful.size() - 1).removeAll(needed);
        return harmful.subList(Math.max(0, harmful.size() - MOST_PAYMENTS / 2), harmful.size());
    }

    private static Finding tell(Maze maze, List<Payment> told, int all, Payment unpaid) {
        List<String> steps = new ArrayList<>();
        for (int i = 0; i < told.size(); i++) {
            steps.add(what(told.get(i), i == 0 ? null : told.get(i - 1)) + " at "
                    + maze.atlas().describe(told.get(i).at));
        }
        String opening = told.size() == all ? "spend " : "among " + all + " payments on the way, spend ";
        String lack = unpaid.count > 1
                ? "that leaves " + Phrases.tooFew(unpaid.item)
                : "no " + (Phrases.isKey(unpaid.item) ? "key" : unpaid.item) + " is left";
        return new Finding(
                opening + String.join(", then ", steps) + ": " + lack + " for "
                        + Phrases.at(maze, Phrases.lock(unpaid.item), unpaid.at),
                Stream.concat(Stream.of(unpaid), told.stream())
                        .map(Payment::at)
                        .distinct()
                        .toList());
    }

    private static String what(Payment payment, @Nullable Payment before) {
        if (payment.count > 1) {
            return payment.count + " " + Phrases.items(payment.item, payment.count);
        }
        if (before != null && before.count == 1 && before.item.equals(payment.item)) {
            return "another";
        }
        boolean keyGoesWithoutSaying = before != null && Phrases.isKey(before.item) && !payment.item.endsWith("key");
        return "the " + (keyGoesWithoutSaying ? payment.item : Phrases.item(payment.item));
    }
}
