package dev.keymaze.core.terrain;

import com.google.common.collect.Lists;
import dev.keymaze.core.Grid;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Items;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.Trade;
import dev.keymaze.core.cell.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Numbers a map's item names and gives out its {@linkplain Items marks}, as the compiler meets them. */
final class ItemTable {
    private record Group(Trade.Action action, int item, String name) {}

    /** For each item, what all its cells give together. No walker gains more. */
    final long[] supply = new long[Maze.MAX_ITEM_NAMES];

    private final List<String> names = new ArrayList<>();
    private final Map<Group, Integer> markOfGroup = new HashMap<>();
    private final List<Trade> firstTrades = new ArrayList<>();

    /** For each item and each of its marks, the least that a cell with that mark gives. */
    private final List<Map<Integer, Integer>> leastGains = new ArrayList<>();

    // What is past the limits is only counted, so that the message can say by how much.
    private final Set<String> namesPastLimit = new HashSet<>();
    private int marksPastLimit;
    private int firstCellPastLimit;

    /** Returns the trades that some rules make at a cell, with a new mark for each that needs one. */
    List<Trade> declare(List<StatedRules.ItemRule> rules, int cell) {
        List<Trade> trades = new ArrayList<>();
        for (StatedRules.ItemRule rule : rules) {
            int item = number(rule.item(), cell);
            int mark = rule.action().happensOnce() ? mark(rule, item, cell) : Trade.NO_MARK;
            // Two features of one group in one cell are one thing too.
            if (mark == Trade.NO_MARK || trades.stream().noneMatch(trade -> trade.mark() == mark)) {
                trades.add(new Trade(rule.action(), item, rule.count(), mark));
                if (rule.action() == Trade.Action.GAIN) {
                    supply[item] += rule.count();
                    leastGains.get(item).merge(mark, rule.count(), Math::min);
                }
            }
        }
        return List.copyOf(trades);
    }

    /** Once every cell has been declared, returns some trades with a number in place of each {@link Rules#ALL}. */
    List<Trade> counted(List<Trade> trades) {
        return trades.isEmpty() ? trades : List.copyOf(Lists.transform(trades, this::counted));
    }

    private Trade counted(Trade trade) {
        if (trade.count() != Rules.ALL) {
            return trade;
        }
        long all = leastGains.get(trade.item()).values().stream()
                .mapToLong(count -> count)
                .sum();
        if (all > Integer.MAX_VALUE) {
            throw new InvalidMazeException("a lock asks for all of \"" + names.get(trade.item())
                    + "\", which is over the limit of 2,147,483,647");
        }
        return new Trade(trade.action(), trade.item(), (int) all, trade.mark());
    }

    private int number(String name, int cell) {
        if (!names.contains(name)) {
            if (names.size() == Maze.MAX_ITEM_NAMES) {
                notePastLimit(cell);
                namesPastLimit.add(name);
                return 0;
            }
            names.add(name);
            leastGains.add(new HashMap<>());
        }
        return names.indexOf(name);
    }

    private int mark(StatedRules.ItemRule rule, int item, int cell) {
        int next = Math.min(firstTrades.size(), Maze.MAX_ITEMS - 1);
        Integer known = rule.group().isEmpty()
                ? null
                : markOfGroup.putIfAbsent(new Group(rule.action(), item, rule.group()), next);
        if (known != null) {
            return known;
        }
        if (firstTrades.size() == Maze.MAX_ITEMS) {
            notePastLimit(cell);
            marksPastLimit++;
        } else {
            firstTrades.add(new Trade(rule.action(), item, rule.count(), next));
        }
        return next;
    }

    private void notePastLimit(int cell) {
        firstCellPastLimit = isPastLimit() ? firstCellPastLimit : cell;
    }

    boolean isPastLimit() {
        return firstCellPastLimit != 0;
    }

    /** @throws InvalidMazeException if there are too many names or marks */
    Items build(Grid grid) {
        if (!isPastLimit()) {
            return new Items(List.copyOf(names), counted(firstTrades));
        }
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
                        grid.describe(firstCellPastLimit)),
                first);
    }
}
