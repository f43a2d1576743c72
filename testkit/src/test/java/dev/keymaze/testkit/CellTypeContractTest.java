package dev.keymaze.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keymaze.core.Move;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.core.cell.StandardType;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** The contract passes a standard type, and fails faulty ones. */
class CellTypeContractTest extends CellTypeContract {
    @Override
    protected CellType cellType() {
        return StandardType.PORTAL;
    }

    @Override
    protected List<Map<String, ?>> arguments() {
        return List.of(Map.of("channel", "p"), Map.of("channel", "z", "cost", 3));
    }

    @Override
    protected List<Solver> solvers() {
        return List.of(new PlainSolver());
    }

    @Test
    void failsATypeThatIsNotAService() {
        assertThatThrownBy(contract(new OddCells.Type("mud", rules -> rules.cost(3)))::isRegistered)
                .hasMessageContaining("in META-INF/services/dev.keymaze.core.cell.CellType");
    }

    @Test
    void failsATypeThatThrows() {
        assertThatThrownBy(contract(new OddCells.Type("mud", rules -> rules.cost(-1)))::statesTheSameRulesEachTime)
                .hasMessageContaining("a cost must be from 0");
        CellType forgetful = new OddCells.Type("shrine", rules -> rules.change(flags -> flags.with(Flag.key("z"))));
        assertThatThrownBy(contract(forgetful)::statesTheSameRulesEachTime)
                .hasMessageContainingAll("was not named to Rules.change", "\"type\": \"shrine\"");
    }

    @Test
    void failsATypeThatKeepsState() {
        AtomicInteger uses = new AtomicInteger();
        CellType wearing = new OddCells.Type("path", rules -> rules.cost(uses.incrementAndGet()));
        assertThatThrownBy(contract(wearing)::statesTheSameRulesEachTime).hasMessageContaining("keep no state");
    }

    @Test
    void failsWhatMapFilesAndDrawingsCannotHold() {
        Parameter<String> colour = Parameter.text("colour").orElse("red");
        assertThatThrownBy(contract(new Sign("!", List.of(colour, colour)))::canBeWrittenAndDrawn)
                .hasMessageContaining("share a name");
        assertThatThrownBy(contract(new Sign("!", List.of(Parameter.text("type"))))::canBeWrittenAndDrawn)
                .hasMessageContaining("so no parameter can");
        assertThatThrownBy(contract(new Sign("!", List.of(Parameter.text("text"))))::canBeWrittenAndDrawn)
                .hasMessageContainingAll("sign needs \"text\"", "arguments()");
        assertThatThrownBy(contract(new Sign("[]", List.of()))::canBeWrittenAndDrawn)
                .hasMessageContaining("one printable character");
    }

    @Test
    void failsIfASolverGoesWrongOnItOrThereIsNone() {
        CellType mud = new OddCells.Type("mud", rules -> rules.cost(77));
        Solver squeamish = new PlainSolver() {
            @Override
            List<Move> successors(Search search, Node node) {
                return super.successors(search, node).stream()
                        .filter(move -> move.cost() != 77)
                        .toList();
            }
        };
        assertThatThrownBy(contract(mud, squeamish)::isSolvedRightly).hasMessageContaining("plain found no route");
        assertThatThrownBy(contract(mud)::isSolvedRightly).hasMessageContaining("there is no solver");
    }

    private record Sign(String symbol, List<Parameter<?>> parameters) implements CellType {
        @Override
        public String name() {
            return "sign";
        }

        @Override
        public void define(Feature feature, Rules rules) {}

        @Override
        public String glyph(Feature feature) {
            return symbol;
        }
    }

    private static CellTypeContract contract(CellType type, Solver... solvers) {
        return new CellTypeContract() {
            @Override
            protected CellType cellType() {
                return type;
            }

            @Override
            protected List<Solver> solvers() {
                return List.of(solvers);
            }
        };
    }
}
