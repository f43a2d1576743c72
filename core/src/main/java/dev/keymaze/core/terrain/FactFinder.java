package dev.keymaze.core.terrain;

import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import dev.keymaze.core.Facts;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.RuleKind;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** Derives the {@link Facts} of a map from its distinct cells and its jumps. */
final class FactFinder {
    private final Set<RuleKind> rules = EnumSet.noneOf(RuleKind.class);
    private final Neighbourhood neighbourhood;
    private final Movement movement;
    private final long timed;
    private int minCell = Integer.MAX_VALUE;
    private int maxCell;
    private long minJump = Long.MAX_VALUE;
    private long maxJump;
    private boolean openingCanHurt;
    private long hindering;
    private long unstable;

    FactFinder(CompiledTerrain terrain, CompiledCell[] kinds) {
        this.neighbourhood = terrain.neighbourhood();
        this.movement = terrain.movement();
        this.timed = terrain.flagTable().timed();
        for (CompiledCell kind : kinds) {
            if (kind.stated.blocker == null) {
                add(kind);
            }
            // A thin wall keeps diagonals off its ends even from a blocked cell.
            note(RuleKind.STEP_RULES, !kind.stated.sideRules.isEmpty());
        }
        // A jump or a teleport that leads nowhere is no rule, so the table has the last word on those.
        rules.removeAll(EnumSet.of(RuleKind.JUMPS, RuleKind.TELEPORTS));
        JumpTable jumps = terrain.jumps();
        for (int jump = 0; jump < jumps.count(); jump++) {
            if (jumps.isForced(jump)) {
                rules.add(RuleKind.TELEPORTS);

            } else {
                rules.add(RuleKind.JUMPS);
                minJump = Math.min(minJump, jumps.cost(jump));
                maxJump = Math.max(maxJump, jumps.cost(jump));
            }
        }
        if (rules.contains(RuleKind.SLIDES) || rules.contains(RuleKind.TELEPORTS)) {
            Arrays.stream(terrain.specialCells()).forEach(cell -> addWhatStopsAMove(terrain, cell));
        }
        note(RuleKind.TIME, timed != 0 || !terrain.dangers().timed().isEmpty());
        note(RuleKind.TURNS, movement.turnCost() > 0);
        note(RuleKind.ONE_WAYS, rules.contains(RuleKind.SLIDES) || jumps.oneWayEnds().length > 0);
        note(RuleKind.ITEMS, !terrain.items().names().isEmpty());
        note(RuleKind.COSTS, minCell != 1 || maxCell != 1);
        note(RuleKind.DIAGONALS, neighbourhood != Neighbourhood.FOUR);
        note(RuleKind.TEAMS, terrain.walkers() > 1);
    }

    private void add(CompiledCell kind) {
        rules.addAll(kind.stated.kinds);
        note(RuleKind.SWITCHES, ((kind.flips | kind.forbids) & ~timed) != 0);
        minCell = Math.min(minCell, kind.leastCost);
        maxCell = Math.max(maxCell, kind.mostCost);
        for (int heading = 0; heading < kind.stated.costsOut.length; heading++) {
            minCell = Math.min(minCell, kind.costOut(heading, minCell));
            maxCell = Math.max(maxCell, kind.costOut(heading, maxCell));
        }
        hindering |= kind.hindering();
        unstable |= kind.unstable();
    }

    /** A door that can stop a slide or a teleport offers a place to stop, which its key takes away. */
    private void addWhatStopsAMove(CompiledTerrain terrain, int cell) {
        for (int rest = terrain.onwardArcs(cell); rest != 0; rest &= rest - 1) {
            int arc = Integer.numberOfTrailingZeros(rest);
            CompiledCell next = terrain.kind(terrain.target(cell, arc));
            long across = arc == CompiledTerrain.TELEPORT ? 0 : terrain.needsAcross(cell, arc);
            openingCanHurt |= next.hasConditions() || across != 0;
            hindering |= next.needs | across;
        }
    }

    private void note(RuleKind kind, boolean isOnTheMap) {
        if (isOnTheMap) {
            rules.add(kind);
        }
    }

    /** Returns the facts for states in which these bits stand for something other than a flag. */
    Facts facts(long opaqueBits) {
        long dearestStep = maxCell * neighbourhood.stepCost(neighbourhood.headings() - 1) + 2L * movement.turnCost();
        long wait = rules.contains(RuleKind.TIME) && movement.allowsWaiting() ? neighbourhood.unit() : -1;
        long cheapestStep = minCell * neighbourhood.unit();
        long cheapestMove = Math.min(minJump, wait < 0 ? cheapestStep : Math.min(wait, cheapestStep));
        long dearestMove = Longs.max(maxJump, dearestStep, wait);
        return new Facts(
                Collections.unmodifiableSet(rules),
                Ints.saturatedCast(minCell * neighbourhood.distance(1, 1) / 2),
                minCell,
                rules.contains(RuleKind.TEAMS) ? 0 : cheapestMove,
                rules.contains(RuleKind.SLIDES) && dearestStep > 0 ? Long.MAX_VALUE : dearestMove,
                openingCanHurt,
                unstable | timed | opaqueBits,
                ~(hindering | unstable | timed | opaqueBits));
    }
}
