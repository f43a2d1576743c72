package dev.keymaze.core.paging;

import dev.keymaze.core.Moves;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import java.util.Optional;

/**
 * Breadth-first search of a maze whose every move costs 1, which admits each state once.
 * It keeps one byte for each state: 0 until the
 * state is seen, and then the {@linkplain Links link} to its parent. A queue entry is a page's number above a cell's.
 */
public final class BreadthFirst {
    private static final int CELL_BITS = 12;
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;

    private final Search search;
    private final Pages pages;
    private final Links links;
    private final Layers layers;
    private final int stride;
    private final int[] offsets;
    private final boolean isFourWay;
    private byte[][] linksByPage = {};
    private int pageCount;

    /** For each cell whose steps proved to be plain and to stay on its page: their count, above their four bits. */
    private final byte[] knownSteps;

    // The state in hand.
    private long entry = -1;
    private long flags;
    private byte[] page = {};
    private long distance = -1;

    /** Creates a search that holds the start. */
    public BreadthFirst(Search search) {
        this.search = search;
        this.pages = new Pages(search, CELL_BITS);
        this.links = new Links(search);
        this.layers = new Layers(search);
        this.stride = search.space().grid().stride();
        this.knownSteps = search.bytes(search.space().grid().size());
        this.offsets = search.space().grid().offsets();
        this.isFourWay = search.maze().moves() == Neighbourhood.FOUR;
        State start = search.space().start();
        int first = pageOf(start.cell(), start.flags());
        linksByPage[first][start.cell() & CELL_MASK] = Links.ROOT;
        layers.add(entry(first, start.cell()));
    }

    /** Expands up to so many more states, and returns the answer if it then has one. */
    public Optional<Outcome> run(long states) {
        StateSpace space = search.space();
        long left = states;
        while (left > 0) {
            if (!layers.hasNext()) {
                if (!layers.advance()) {
                    return Optional.of(search.noRoute());
                }
                search.raiseLowerBound(++distance);
            }
            do {
                takeNextState();
                if (space.isGoal(cell(), flags)) {
                    return Optional.of(search.solved(route()));
                }
                expand();
            } while (--left > 0 && layers.hasNext());
        }
        return Optional.empty();
    }

    /** Returns the cost of the states that it has got to. */
    public long distance() {
        return distance;
    }

    private void takeNextState() {
        long last = entry;
        entry = layers.next();
        if (pageNumber(entry) != pageNumber(last)) {
            flags = pages.flags(pageNumber(entry));
            page = linksByPage[pageNumber(entry)];
        }
    }

    private int cell() {
        return (int) entry;
    }

    /** Expands the state in hand, and adds to the next layer each state that it leads to and that was not seen before. */
    private void expand() {
        int known = knownSteps[cell()];
        if (known == 0) {
            expandAfresh();
        } else {
            search.countExpanded(cell(), flags);
            search.countGenerated(known >> 4);
            addUnseenSteps(known);
        }
    }

    private void expandAfresh() {
        int steps = search.expandIfPlain(cell(), flags);
        int at = cell() & CELL_MASK;
        if (steps == Moves.NOT_PLAIN) {
            Moves moves = search.expand(cell(), flags, distance);
            for (int move = 0; move < moves.count(); move++) {
                addIfUnseen(moves.cell(move), moves.flags(move));
            }
        } else if (isFourWay && at >= stride && at < page.length - stride) {
            knownSteps[cell()] = (byte) (Integer.bitCount(steps) << 4 | steps);
            addUnseenSteps(steps);
        } else {
            for (int rest = steps; rest != 0; rest &= rest - 1) {
                addIfUnseen(cell() + offsets[Integer.numberOfTrailingZeros(rest)], flags);
            }
        }
    }

    /** Returns the route from the start to the state in hand. */
    private Route route() {
        return links.routeTo(cell(), flags, (cell, held) -> linksByPage[pages.of(cell, held)][cell & CELL_MASK]);
    }

    /** Which neighbours are new is hard to predict, so arithmetic stands in for branches. */
    private void addUnseenSteps(int steps) {
        int at = cell() & CELL_MASK;
        layers.addSteps(
                entry,
                stride,
                claim(page, at - stride, steps, Links.STEP),
                claim(page, at + stride, steps >> 1, Links.STEP + 1),
                claim(page, at - 1, steps >> 2, Links.STEP + 2),
                claim(page, at + 1, steps >> 3, Links.STEP + 3));
    }

    private void addIfUnseen(int cell, long held) {
        int number = held == flags && (cell ^ cell()) <= CELL_MASK ? pageNumber(entry) : pageOf(cell, held);
        if (linksByPage[number][cell & CELL_MASK] != 0) {
            return;
        }
        linksByPage[number][cell & CELL_MASK] = (byte) links.between(cell(), flags, cell, held);
        if (held == flags) {
            layers.add(entry(number, cell));
        } else {
            layers.addStray(entry(number, cell));
        }
    }

    private int pageOf(int cell, long held) {
        int number = pages.of(cell, held);
        if (number == pageCount) {
            if (number == linksByPage.length) {
                linksByPage = search.grow(linksByPage);
            }
            linksByPage[pageCount++] =
                    search.bytes(Math.min(search.space().grid().size(), 1 << CELL_BITS));
        }
        return number;
    }

    private static long entry(int pageNumber, int cell) {
        return (long) pageNumber << Integer.SIZE | cell;
    }

    private static int pageNumber(long entry) {
        return (int) (entry >> Integer.SIZE);
    }

    /** If the state is unseen and the lowest bit of {@code open} is on, gives it the link and returns 1; else 0. */
    private static int claim(byte[] page, int at, int open, int link) {
        int old = page[at];
        int claimed = (old - 1) >>> 31 & open;
        page[at] = (byte) (old + claimed * link);
        return claimed;
    }
}
