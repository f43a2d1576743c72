package dev.keymaze.lab.check;

import com.google.common.collect.Iterables;
import dev.keymaze.core.Budget;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.Route;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells how a route into a softlock spends what a lock further on would need. */
final class SoftlockStory {
    private static final int MOST_PAYMENTS = 8;

    private record Payment(String item, int count, Position at) {}

    private SoftlockStory() {}

    /** Returns the story, whose cells are the locks in it; or nothing, if the route spends nothing or no lock is to blame. */
    static Optional<Finding> of(Maze maze, Route route, Budget budget) {
        List<Payment> payments = paymentsOn(maze.space().fork(budget), route);
        if (payments.isEmpty()) {
            return Optional.empty();
        }
        return new Causes(new LevelModel(maze.after(route), budget), budget)
                .firstUnpaidLock()
                .map(lock -> tell(maze, payments, lock));
    }

    private static List<Payment> paymentsOn(StateSpace space, Route route) {
        List<Payment> payments = new ArrayList<>();
        State state = space.start();
        for (Position at : Iterables.skip(route, 1)) {
            int cell = space.grid().cell(at);
            for (Trade trade : space.isOccupied(cell, state.flags())
                    ? List.<Trade>of()
                    : space.terrain().trades(cell)) {
                if (trade.change() < 0 && space.isDue(trade, state.flags())) {
                    payments.add(new Payment(space.terrain().items().names().get(trade.item()), trade.count(), at));
                }
            }
            state = space.next(state, cell);
        }
        return payments;
    }

    private static Finding tell(Maze maze, List<Payment> payments, Position lock) {
        List<String> steps = new ArrayList<>();
        int untold = payments.size() > MOST_PAYMENTS ? payments.size() - MOST_PAYMENTS / 2 : 0;
        for (int i = untold; i < payments.size(); i++) {
            steps.add(what(payments.get(i), i == untold ? null : payments.get(i - 1)) + " at " + payments.get(i).at);
        }
        String opening = untold == 0 ? "spend " : "pay at the route's first " + untold + " locks, and then spend ";
        Trade price =
                new LevelContents(maze).lockAt(maze.space().grid().cell(lock)).orElseThrow();
        String name = maze.space().terrain().items().names().get(price.item());
        String lack = price.count() > 1
                ? "that leaves " + Phrases.tooFew(name)
                : "no " + (isKey(name) ? "key" : name) + " is left";
        return new Finding(
                opening + String.join(", then ", steps) + ": " + lack + " for the lock at " + lock,
                Stream.concat(Stream.of(lock), payments.stream().map(Payment::at))
                        .distinct()
                        .toList());
    }

    private static String what(Payment payment, @Nullable Payment before) {
        if (payment.count > 1) {
            return payment.count + " " + Phrases.items(payment.item);
        }
        if (before != null && before.count == 1 && before.item.equals(payment.item)) {
            return "another";
        }
        boolean keyGoesWithoutSaying = before != null && isKey(before.item) && !payment.item.endsWith("key");
        return "the " + (keyGoesWithoutSaying ? payment.item : Phrases.item(payment.item));
    }

    private static boolean isKey(String item) {
        return Phrases.item(item).endsWith("key");
    }
}
