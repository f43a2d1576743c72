package dev.keymaze.cli;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Replay;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.io.RouteFile;
import dev.keymaze.io.terminal.TerminalText;
import dev.keymaze.lab.batch.Watchdog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** {@code keymaze verify}. */
final class VerifyCommand extends Command {
    private final MapOptions map = include(new MapOptions("1"));
    private final Supplier<List<String>> rest = arguments("ROUTE", "1..*");
    private final Supplier<Boolean> optimal = flag("--optimal");
    private final LimitOptions limits = include(new LimitOptions());

    @Override
    ExitStatus run(Context context) throws Exception {
        // Under --world, all but the last of these are further maps.
        String routeFile = rest.get().get(rest.get().size() - 1);
        map.add(rest.get().subList(0, rest.get().size() - 1));
        boolean clashes = map.standardInputs() > 0 && routeFile.equals(Context.STANDARD_STREAM);
        Failure.refuseIf(clashes, "the route and another file cannot both come from standard input");
        Maze maze = map.input(context).maze();
        List<Position> route = RouteFile.read(context.read(routeFile), maze);
        Replay replay = maze.replay(route);
        if (replay instanceof Replay.Illegal illegal) {
            String what = illegal.index() == 0 ? "the start is wrong: " : "move " + illegal.index() + " is illegal: ";
            return reject(context, what + illegal.reason());
        }
        Replay.Legal legal = (Replay.Legal) replay;
        if (!legal.meetsGoal()) {
            return reject(context, "the route misses the goal: " + shortfall(maze.after(route)));
        }
        context.console().println(maze.length(legal.cost()).toString());
        return optimal.get() ? checkOptimal(context, maze, legal.cost()) : ExitStatus.OK;
    }

    private static String shortfall(Maze rest) {
        List<String> faults = new ArrayList<>();
        if (rest.goal().needsExit() && Collections.disjoint(rest.exits(), rest.starts())) {
            String end = "it ends at " + rest.atlas().describe(rest.start()) + ", which is not an exit";
            faults.add(rest.walkers() > 1 ? "it leaves no walker on an exit" : end);
        }
        StateSpace space = rest.space();
        List<String> missing = space.terrain()
                .keyNames(space.goalFlags() & ~space.flagsOn(space.start().flags()));
        if (!missing.isEmpty()) {
            faults.add("it never picks up " + (missing.size() == 1 ? "key " : "keys ") + String.join(", ", missing));
        }
        if (rest.goal().needsItems()) {
            missedItems(space).ifPresent(faults::add);
        }
        return String.join(", and ", faults);
    }

    private static Optional<String> missedItems(StateSpace space) {
        Map<Integer, String> itemOfMark = new LinkedHashMap<>();
        for (int cell : space.terrain().specialCells()) {
            for (Trade trade : space.terrain().trades(cell)) {
                if (trade.change() > 0 && space.isDue(trade, space.start().flags())) {
                    String name = space.terrain().items().names().get(trade.item());
                    itemOfMark.putIfAbsent(
                            trade.mark(), name + " at " + space.grid().describe(cell));
                }
            }
        }
        String others = itemOfMark.size() > 1 ? " or " + (itemOfMark.size() - 1) + " more" : "";
        return itemOfMark.values().stream().findFirst().map(first -> "it never picks up the " + first + others);
    }

    /** A search that a limit ended may still have settled the question, with a cheaper route or a tight bound. */
    private ExitStatus checkOptimal(Context context, Maze maze, long cost) throws Exception {
        Outcome outcome;
        try (Watchdog watchdog = new Watchdog("verify")) {
            outcome = watchdog.search(
                    limits.or(Limits.NONE), left -> context.solver(Solvers.AUTO).solve(maze, left));
        }
        long least = outcome.best().map(Outcome.Candidate::cost).orElse(cost);
        if (least < cost) {
            return reject(context, "the route is legal but not the cheapest: another costs " + maze.length(least));
        } else if (outcome.lowerBound() > cost) {
            throw new Failure(ExitStatus.FAULT, outcome.stats().solver() + " ruled out this route, but it is legal");
        } else if (outcome.lowerBound() == cost) {
            return ExitStatus.OK;
        }
        Failure failure = context.failure(outcome, maze).orElseThrow();
        throw new Failure(failure.status(), "it is unknown whether the route is the cheapest: " + failure.reason());
    }

    private static ExitStatus reject(Context context, String finding) {
        context.console().println(TerminalText.safe(finding));
        return ExitStatus.FINDING;
    }
}
