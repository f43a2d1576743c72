package dev.keymaze.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solvers;
import dev.keymaze.testkit.Mazes;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class TableTest {
    private final Outcome two = Solvers.named("bfs").solve(Mazes.drawn("@.$"));
    private final Outcome none = Solvers.named("bfs").solve(Mazes.drawn("@#$"));
    private final Outcome unfinished = Solvers.named("bfs").solve(Mazes.drawn("@.$"), Limits.NONE.withMaxStates(0));

    private final StringWriter text = new StringWriter();
    private final Table table = new Table(new PrintWriter(text), 1);

    @Test
    void leavesAnUnfinishedMapOutOfTheTimesButNotOutOfTheRates() {
        table.add(List.of(
                new Measurement("a", "ours", two, 1000, 0.001), new Measurement("a", "peer", two, 1000, 0.002)));
        table.add(List.of(
                new Measurement("b", "ours", two, 1000, 0.001), new Measurement("b", "peer", two, 1000, 0.008)));
        table.add(List.of(
                new Measurement("c", "ours", two, 1000, 0.001), new Measurement("c", "peer", unfinished, 1000, 0.032)));
        table.printMeans();

        assertThat(text.toString().replaceAll(" +", " ").lines())
                .contains(
                        "c peer unfinished - - 1000 0.0313 32.00", "geometric mean peer 2 of 3 4.00 4.00 0.1250 8.00");
        assertThat(table.disagreements()).isEmpty();
    }

    @Test
    void namesAMapWithTwoAnswers() {
        table.add(List.of(new Measurement("a", "ours", two, 1, 1), new Measurement("a", "peer", none, 1, 1)));

        assertThat(table.disagreements()).containsExactly("a");
    }
}
