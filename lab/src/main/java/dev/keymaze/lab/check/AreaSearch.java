package dev.keymaze.lab.check;

import com.google.common.collect.Lists;
import dev.keymaze.core.Budget;
import dev.keymaze.core.Moves;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.MinHeap;
import dev.keymaze.core.collect.StateTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Goes from {@link Area} to area by the moves that may be beyond undoing, best first, and drops an area that an earlier
 * one {@linkplain HelpfulGains covers}. Costs play no part.
 */
final class AreaSearch {
    private static final int BYTES_OF_A_VISIT = 144;

    /**
     * An area as the search came to it.
     *
     * @param from the last marked cell before it, or {@link LevelGraph#NOWHERE} if that could be any of several
     */
    record Visit(Area area, @Nullable Visit parent, int from) {
        List<Visit> path() {
            List<Visit> path = new ArrayList<>();
            for (Visit visit = this; visit != null; visit = visit.parent) {
                path.add(visit);
            }
            return Lists.reverse(path);
        }
    }

    /** What a search is for. It hears of each new area while the {@link AreaFlood} still holds it. */
    interface Quest {
        boolean isFound(Visit visit);

        boolean goesOn(Visit visit);

        /** Least first. Of equals, the latest goes first. */
        default int priority(Visit visit) {
            return 0;
        }

        /** Returns whether the quest is for something that spending less never puts out of reach. */
        boolean isThrifty();
    }

    private final AreaFlood flood;
    private final LevelGraph graph;
    private final StateSpace space;
    private final Quest quest;
    private final Budget budget;
    private final Moves moves;
    private final CoverSet seen;

    /** The places come to from a fickle cell, each with the flags. */
    private final StateTable followed;

    private final MinHeap open;
    private final List<Visit> visits = new ArrayList<>();
    private final BitSet fruitless = new BitSet();
    private @Nullable Visit found;

    AreaSearch(AreaFlood flood, Quest quest, Budget budget) {
        this.flood = flood;
        this.graph = flood.graph;
        this.space = flood.space;
        this.quest = quest;
        this.budget = budget;
        this.moves = space.newMoves(budget);
        this.seen = new CoverSet(space, flood.gains, budget);
        this.followed = new StateTable(budget);
        this.open = new MinHeap(budget);
    }

    /** Searches from the area that the flood found last. */
    Optional<Visit> run(Area first) {
        offer(new Visit(first, null, first.arrival().cell()), false);
        while (found == null && !open.isEmpty()) {
            if (!space.isReversible()) {
                budget.countState();
            }
            int next = open.pop();
            expand(visits.get(next), fruitless.get(next));
        }
        return Optional.ofNullable(found);
    }

    /** Returns the areas that were not dropped. */
    List<Visit> visits() {
        return visits;
    }

    /**
     * A lock that gave nothing is worth its price only on the way to a link that it laid bare. Any other play can leave
     * it shut until it next passes that way, with no less in hand at any time.
     */
    private void expand(Visit visit, boolean isFruitless) {
        Area area = visit.area();
        if (area.frontier() == null) {
            leaveCell(visit);
            return;
        }
        BitSet passedOver = new BitSet();
        if (isFruitless) {
            for (int link : Objects.requireNonNull(
                    Objects.requireNonNull(visit.parent()).area().frontier())) {
                passedOver.set(link);
            }
        }
        for (int link : area.frontier()) {
            if (found == null
                    && !passedOver.get(link)
                    && graph.follow(link, area.flags(), moves).count() == 1) {
                Area next = flood.from(moves.cell(0), moves.flags(0));
                offer(new Visit(next, visit, graph.origin(link)), quest.isThrifty() && gaveNothing(link, next));
            }
        }
    }

    /** Many one-ways may lead onto one floor, which takes only one flood. The quest still hears of each move. */
    private void leaveCell(Visit visit) {
        int from = visit.area().arrival().cell();
        moves.from(from, visit.area().flags());
        for (int move = 0; move < moves.count() && found == null; move++) {
            State to = new State(moves.cell(move), moves.flags(move));
            int place = graph.placeOf(to.cell());
            if (followed.size() == followed.intern(place, to.flags())) {
                offer(new Visit(flood.from(to.cell(), to.flags()), visit, from), false);
            } else {
                Visit again = new Visit(new Area(to, to.flags(), place, null, space.isGoal(to)), visit, from);
                found = quest.isFound(again) ? again : null;
            }
        }
    }

    private boolean gaveNothing(int link, Area area) {
        int cell = graph.target(link);
        boolean onlySpends = graph.links.weight(link) > 0
                && graph.links.weight(link) == space.terrain().trades(cell).size()
                && space.terrain().sets(cell) == 0;
        return onlySpends
                && !graph.fickle.has(cell)
                && !space.facts().openingCanHurt()
                && area.flags() == area.arrival().flags();
    }

    private void offer(Visit visit, boolean isFruitless) {
        Area area = visit.area();
        if (quest.isFound(visit)) {
            found = visit;
        } else if (!seen.covers(area.anchor(), area.flags()) && quest.goesOn(visit)) {
            if (!isFruitless) {
                seen.add(area.anchor(), area.flags()); // One that takes only some of its links stands for no other.
            }
            budget.charge(BYTES_OF_A_VISIT + (area.frontier() == null ? 0L : 4L * area.frontier().length));
            fruitless.set(visits.size(), isFruitless);
            open.push(((long) quest.priority(visit) << Integer.SIZE) - visits.size(), visits.size());
            visits.add(visit);
        }
    }
}
