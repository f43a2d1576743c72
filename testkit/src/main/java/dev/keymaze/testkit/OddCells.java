package dev.keymaze.testkit;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Flags;
import dev.keymaze.core.cell.Rules;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Cell types that a plugin might add, which between them use the {@link Rules} in ways that no standard type does. */
final class OddCells {
    private static final Flag BOOTS = new Flag("item", "boots");
    private static final Flag SPELL = new Flag("spell", "haste");
    private static final Flag KEY = Flag.key("a");
    private static final Flag CROSSED = Flag.perCell("bridge");

    /** A cell type with no parameters. */
    record Type(String name, Consumer<Rules> definition) implements CellType {
        @Override
        public void define(Feature feature, Rules rules) {
            definition.accept(rules);
        }
    }

    private OddCells() {}

    static Cell cell(String name, Consumer<Rules> definition) {
        return Cell.of(Feature.of(new Type(name, definition)));
    }

    static Cell[] all() {
        Stream<Cell> ofItemsCostsAndSight = Stream.of(
                cell("spring", rules -> rules.gain("coin", 2).spendEachTime("coin", 1)),
                cell("burden", rules -> rules.cost(1, KEY, 5)),
                cell("slope", rules -> rules.costOut(Direction.LEFT, 3)),
                cell("laser", rules -> rules.block().watch("UR.", 4096)),
                cell("spell", rules -> rules.setFor(SPELL, 3)),
                cell("ward", rules -> rules.allowIf(flags -> flags.has(SPELL)).cost(1, SPELL, 0)),
                cell("beam", rules -> rules.blockLine(Direction.DOWN)));
        return Stream.concat(Stream.of(ofFlagsAndJumps()), ofItemsCostsAndSight).toArray(Cell[]::new);
    }

    static Cell[] ofFlagsAndJumps() {
        return new Cell[] {
            cell("trampoline", rules -> rules.jumpBy(0, 2, 1).jumpBy(-2, -1, 0)),
            cell("ledge", rules -> rules.jumpBy(1, 0, 0).forbidStepOut(Direction.UP)),
            cell("pit", rules -> rules.jumpTo("p", 1)),
            cell("landing", rules -> rules.landFrom("p")),
            cell("boots", rules -> rules.pickUp(BOOTS)),
            cell("lava", rules -> rules.require(BOOTS).cost(2)),
            cell("plate", rules -> rules.set(KEY)),
            cell("turret", rules -> rules.block(0, 2).block(-1, 1)),
            cell("detector", rules -> rules.forbid(KEY)),
            cell("bridge", rules -> rules.forbid(CROSSED).set(CROSSED)),
            cell("lamp", rules -> rules.flip(Flag.perCell("lamp"))),
            cell("juggler", rules -> rules.flip(KEY)),
            cell("scales", rules -> rules.allowIf(flags -> flags.count("key") % 2 == 0)),
            cell("thief", rules -> rules.change(flags -> flags.without(KEY))),
            cell("shop", rules -> rules.change(OddCells::swapBootsForTheKey, KEY)),
            cell("belt-left", rules -> rules.carryOn(any -> Direction.LEFT)),
            cell("belt-right", rules -> rules.carryOn(any -> Direction.RIGHT).cost(0)),
            cell("bend", rules -> rules.carryOn(OddCells::clockwise)),
            cell("bumper", rules -> rules.carryOn(direction -> clockwise(clockwise(direction))))
        };
    }

    private static Flags swapBootsForTheKey(Flags flags) {
        return flags.has(BOOTS) ? flags.without(BOOTS).with(KEY) : flags;
    }

    private static Direction clockwise(Direction direction) {
        List<Direction> round = List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);
        return round.get((round.indexOf(direction) + 1) % round.size());
    }
}
