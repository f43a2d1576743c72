package dev.keymaze.core;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A map's items and locks. Each that is taken or opened once has a <em>mark</em>, numbered from 0, which the cells of a
 * group share. Filled while compiling, and only read afterwards.
 */
public final class Items {
    private record Group(Trade.Action action, int item, String name) {}

    private final List<String> names = new ArrayList<>();
    private final Map<Group, Integer> markOfGroup = new HashMap<>();
    private final List<Trade> firstOfMark = new ArrayList<>();
    private boolean countsFollowFromMarks = true;

    // What is past the limits is only counted, so that the message can say by how much.
    private final Set<String> namesPastLimit = new HashSet<>();
    private int marksPastLimit;
    private int firstCellPastLimit;

    Items() {}

    /** Returns the trades that some rules make at a cell, with a new mark for each that needs one. */
    Trade[] declare(List<StatedRules.ItemRule> rules, int cell) {
        List<Trade> trades = new ArrayList<>();
        for (StatedRules.ItemRule rule : rules) {
            int item = number(rule.item(), cell);
            int mark = rule.action().happensOnce() ? mark(rule, item, cell) : Trade.NO_MARK;
            // Two features of one group in one cell are one thing too.
            if (mark == Trade.NO_MARK || trades.stream().noneMatch(trade -> trade.mark() == mark)) {
                trades.add(new Trade(rule.action(), item, rule.count(), mark));
            }
            countsFollowFromMarks &= mark == Trade.NO_MARK
                    ? rule.action() == Trade.Action.NEED
                    : firstOfMark.get(mark).count() == rule.count();
        }
        return trades.toArray(new Trade[0]);
    }

    private int number(String name, int cell) {
        if (!names.contains(name)) {
            if (names.size() == Maze.MAX_ITEM_NAMES) {
                notePastLimit(cell);
                namesPastLimit.add(name);
                return 0;
            }
            names.add(name);
        }
        return names.indexOf(name);
    }

    private int mark(StatedRules.ItemRule rule, int item, int cell) {
        if (!rule.group().isEmpty()) {
            Integer known = markOfGroup.putIfAbsent(
                    new Group(rule.action(), item, rule.group()), Math.min(markCount(), Maze.MAX_ITEMS - 1));
            if (known != null) {
                return known;
            }
        }
        if (markCount() == Maze.MAX_ITEMS) {
            notePastLimit(cell);
            marksPastLimit++;
        } else {
            firstOfMark.add(new Trade(rule.action(), item, rule.count(), markCount()));
        }
        return markCount() - 1;
    }

    private void notePastLimit(int cell) {
        firstCellPastLimit = isPastLimit() ? firstCellPastLimit : cell;
    }

    boolean isPastLimit() {
        return firstCellPastLimit != 0;
    }

    void checkLimits(Grid grid) {
        if (isPastLimit()) {
            boolean byNames = !namesPastLimit.isEmpty();
            int limit = byNames ? Maze.MAX_ITEM_NAMES : Maze.MAX_ITEMS;
            int excess = byNames ? namesPastLimit.size() : marksPastLimit;
            Position first = grid.position(firstCellPastLimit);
            throw new InvalidMazeException(
                    String.format(
                            Locale.ROOT,
                            "the map has %,d %s, which is %,d over the limit of %,d; the first too many is at %s",
                            limit + excess,
                            byNames ? "names of items" : "items and locks that are taken or opened once",
                            excess,
                            limit,
                            first),
                    first);
        }
    }

    /** Returns whether what the walker holds can be worked out from the marks alone. */
    boolean countsFollowFromMarks() {
        return countsFollowFromMarks;
    }

    /** Returns the names that items and locks use, in the order that they first appear, row by row. */
    public List<String> names() {
        return List.copyOf(names);
    }

    /** Returns the number of marks. */
    public int markCount() {
        return firstOfMark.size();
    }

    /** Returns the trade of a mark's first cell. The others of a group differ at most in their count. */
    public Trade firstOf(int mark) {
        return firstOfMark.get(mark);
    }

    /** Returns a bit for each mark whose first trade passes a test, in words as {@link StateSpace#marks} has them. */
    public long[] marksWhere(Predicate<Trade> test) {
        long[] words = new long[(markCount() + Long.SIZE - 1) / Long.SIZE];
        for (Trade trade : firstOfMark) {
            words[trade.mark() / Long.SIZE] |= test.test(trade) ? 1L << trade.mark() : 0;
        }
        return words;
    }
}
