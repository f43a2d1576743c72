package dev.keymaze.core.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keymaze.core.Facts;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Flags;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.core.plugin.PluginException;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FootprintTest {
    private static final int KEYS = 20;

    private record Type(Consumer<Rules> definition) implements CellType {
        @Override
        public String name() {
            return "odd";
        }

        @Override
        public void define(Feature feature, Rules rules) {
            definition.accept(rules);
        }
    }

    private static Flag key(int index) {
        return Flag.key("k" + index);
    }

    /** Returns a corridor with a cell of these rules after all the keys, whose bits are in their order. */
    private static Maze corridor(Consumer<Rules> definition) {
        MazeBuilder builder = Maze.builder(1, KEYS + 2).set(1, 1, Cell.START);
        IntStream.range(0, KEYS).forEach(index -> builder.set(1, index + 2, Cell.key("k" + index)));
        return builder.set(1, KEYS + 2, Cell.of(Feature.of(new Type(definition))))
                .build();
    }

    /** Asks about every key, and then loses the last that it found. */
    private static Flags loseTheLast(Flags flags) {
        return flags.without(key(IntStream.range(0, KEYS)
                .filter(index -> flags.has(key(index)))
                .max()
                .orElse(0)));
    }

    @Test
    void aFunctionIsTriedWithEveryAnswer() {
        Facts facts = corridor(rules ->
                        rules.change(flags -> flags.has(key(0)) && !flags.has(key(1)) ? flags.without(key(2)) : flags))
                .space()
                .facts();
        assertThat(facts.unstableFlags()).isEqualTo(0b100);
        assertThat(~facts.helpfulFlags()).isEqualTo(0b111);
        assertThat(corridor(rules -> rules.change(flags -> flags.count("key") == 7 ? flags.without(key(3)) : flags))
                        .space()
                        .facts()
                        .unstableFlags())
                .isEqualTo(0b1000);
    }

    @Test
    void oneWithTooManyCasesTouchesEveryFlagUnlessItSaysWhich() {
        assertThat(corridor(rules -> rules.change(FootprintTest::loseTheLast))
                        .space()
                        .facts()
                        .unstableFlags())
                .isEqualTo(-1L);
        assertThat(corridor(rules -> rules.change(FootprintTest::loseTheLast, Set.of(), Set.of(key(KEYS - 1))))
                        .space()
                        .facts()
                        .unstableFlags())
                .isEqualTo(1L << (KEYS - 1));
    }

    @Test
    void aBrokenPromiseIsBlamedOnTheCellType() {
        Maze maze = corridor(rules -> rules.change(FootprintTest::loseTheLast, Set.of(), Set.of(key(0))));
        List<Position> route = IntStream.rangeClosed(1, KEYS + 2)
                .mapToObj(column -> new Position(1, column))
                .toList();
        assertThatThrownBy(() -> maze.replay(route))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("did not name");
    }
}
