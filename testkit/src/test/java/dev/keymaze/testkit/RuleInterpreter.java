package dev.keymaze.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Flags;
import dev.keymaze.core.cell.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Plays a cell type by what the Javadoc of {@link Rules} says, with nothing compiled. The oracle covers the rules that it refuses. */
final class RuleInterpreter {
    /** Flags as a cell sees them. A per-cell flag is stored under the name of its cell. */
    record Play(Position at, Set<Flag> on) implements Flags {
        private Flag own(Flag flag) {
            return flag.name() == null ? new Flag(flag.group(), at.toString()) : flag;
        }

        @Override
        public boolean has(Flag flag) {
            return on.contains(own(flag));
        }

        @Override
        public int count(String group) {
            return (int) on.stream().filter(flag -> flag.group().equals(group)).count();
        }

        @Override
        public Flags with(Flag flag) {
            Set<Flag> more = new HashSet<>(on);
            more.add(own(flag));
            return new Play(at, more);
        }

        @Override
        public Flags without(Flag flag) {
            Set<Flag> fewer = new HashSet<>(on);
            fewer.remove(own(flag));
            return new Play(at, fewer);
        }
    }

    record Turn(Play to, long cost, List<Position> cells) {}

    private final Map<Position, Stated> cells = new HashMap<>();
    private final Set<Position> blocked = new HashSet<>();
    private final Position start;

    RuleInterpreter(Maze maze) {
        start = maze.start();
        for (int i = 0; i < maze.rows() * maze.columns(); i++) {
            Stated stated = new Stated(Position.ofXY(i % maze.columns(), i / maze.columns()));
            maze.cellAt(stated.at).features().forEach(feature -> feature.type().define(feature, stated));
            cells.put(stated.at, stated);
        }
    }

    Play start() {
        return apply(cells.get(start).pickUps, new Play(start, Set.of()));
    }

    List<Turn> moves(Play from) {
        List<Turn> moves = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            slide(from, direction).ifPresent(moves::add);
        }
        for (Jump jump : cells.get(from.at()).jumps) {
            for (Stated target : cells.values()) {
                if (!target.at.equals(from.at()) && jump.landsOn().test(target)) {
                    enter(from, target.at).ifPresent(to -> moves.add(new Turn(to, jump.cost(), List.of(to.at()))));
                }
            }
        }
        return moves;
    }

    private Optional<Turn> slide(Play from, Direction first) {
        List<Position> entered = new ArrayList<>();
        Set<Map.Entry<Play, Direction>> seen = new HashSet<>();
        Play play = from;
        long cost = 0;
        for (Direction heading = first; heading != null; ) {
            if (!seen.add(Map.entry(play, heading))) {
                return Optional.empty();
            }
            Optional<Play> next = enter(play, play.at().step(heading));
            if (next.isEmpty() || cells.get(play.at()).shutSides.contains(heading)) {
                break;
            }
            play = next.get();
            entered.add(play.at());
            Stated here = cells.get(play.at());
            cost += here.costs.stream().max(Integer::compare).orElse(1);
            heading = here.turn.apply(heading);
        }
        return entered.isEmpty() ? Optional.empty() : Optional.of(new Turn(play, cost, entered));
    }

    private Optional<Play> enter(Play from, Position at) {
        Stated target = cells.get(at);
        Play before = new Play(at, from.on());
        if (target == null || blocked.contains(at) || !target.condition.test(before)) {
            return Optional.empty();
        }
        return Optional.of(apply(target.changes, apply(target.flips, apply(target.sets, before))));
    }

    private static Play apply(List<UnaryOperator<Flags>> effects, Play before) {
        Flags flags = before;
        for (UnaryOperator<Flags> effect : effects) {
            flags = effect.apply(flags);
        }
        return (Play) flags;
    }

    private record Jump(Predicate<Stated> landsOn, int cost) {}

    private final class Stated implements Rules {
        final Position at;
        final List<Integer> costs = new ArrayList<>();
        final List<UnaryOperator<Flags>> pickUps = new ArrayList<>();
        final List<UnaryOperator<Flags>> sets = new ArrayList<>();
        final List<UnaryOperator<Flags>> flips = new ArrayList<>();
        final List<UnaryOperator<Flags>> changes = new ArrayList<>();
        final List<Direction> shutSides = new ArrayList<>();
        final List<Jump> jumps = new ArrayList<>();
        final List<String> landings = new ArrayList<>();
        Predicate<Flags> condition = flags -> true;
        UnaryOperator<Direction> turn = direction -> null;

        Stated(Position at) {
            this.at = at;
        }

        private <T> Rules note(List<T> list, T element) {
            list.add(element);
            return this;
        }

        private Position shifted(int rows, int columns) {
            return new Position(at.row() + rows, at.column() + columns);
        }

        @Override
        public Rules block() {
            return block(0, 0);
        }

        @Override
        public Rules block(int rows, int columns) {
            blocked.add(shifted(rows, columns));
            return this;
        }

        @Override
        public Rules cost(int cost) {
            return note(costs, cost);
        }

        @Override
        public Rules require(Flag flag) {
            return allowIf(flags -> flags.has(flag));
        }

        @Override
        public Rules forbid(Flag flag) {
            return allowIf(flags -> !flags.has(flag));
        }

        @Override
        public Rules pickUp(Flag flag) {
            return note(pickUps, flags -> flags.with(flag)).set(flag);
        }

        @Override
        public Rules set(Flag flag) {
            return note(sets, flags -> flags.with(flag));
        }

        @Override
        public Rules flip(Flag flag) {
            return note(flips, flags -> flags.has(flag) ? flags.without(flag) : flags.with(flag));
        }

        @Override
        public Rules forbidStepOut(Direction direction) {
            return note(shutSides, direction);
        }

        @Override
        public Rules carryOn(UnaryOperator<Direction> stated) {
            turn = stated;
            return this;
        }

        @Override
        public Rules jumpTo(String channel, int cost) {
            return note(jumps, new Jump(target -> target.landings.contains(channel), cost));
        }

        @Override
        public Rules landFrom(String channel) {
            return note(landings, channel);
        }

        @Override
        public Rules jumpBy(int rows, int columns, int cost) {
            return note(jumps, new Jump(target -> target.at.equals(shifted(rows, columns)), cost));
        }

        @Override
        public Rules unsafeWhen(String pattern) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Rules watch(String looks, int range, String path, boolean wraps) {
            assertEquals(List.of("", 1, ""), List.of(looks, range, path), "only the plain guard is known here");
            Stream.of(Direction.values()).map(at::step).forEach(blocked::add);
            return this;
        }

        @Override
        public Rules setFor(Flag flag, int moves) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Rules change(UnaryOperator<Flags> effect, Set<Flag> turnedOn, Set<Flag> turnedOff) {
            return change(effect);
        }

        @Override
        public Rules blockLine(Direction direction) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Rules blockSide(Direction side) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Rules requireAtSide(Direction side, Flag flag) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Rules cost(int cost, Flag flag, int costWithFlag) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Rules costOut(Direction direction, int cost) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Rules gain(String item, int count, String group) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Rules need(String item, int count) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Rules spend(String item, int count, String group) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Rules spendEachTime(String item, int count) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Rules teleportTo(String channel) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Rules receiveTeleports(String channel) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Rules allowIf(Predicate<Flags> stated) {
            condition = condition.and(stated);
            return this;
        }

        @Override
        public Rules change(UnaryOperator<Flags> effect, Flag... turnedOn) {
            return note(changes, effect);
        }
    }
}
