package dev.keymaze.core.run;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Support;
import dev.keymaze.core.cell.Arguments;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.plugin.PluginException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A solver with options, under the name that asked for it: {@code astar:weight=1.5}. */
public record ConfiguredSolver(String name, Solver solver) implements Solver {
    public static final char SEPARATOR = ':';

    /** Reads the options that follow the solver's own name. */
    public static Solver parse(String name, Solver plain) {
        Map<String, String> given = new LinkedHashMap<>();
        for (String option :
                Splitter.on(SEPARATOR).split(name.substring(plain.name().length() + 1))) {
            int equals = option.indexOf('=');
            checkArgument(equals > 0, "an option of %s is written NAME=VALUE, not \"%s\"", plain.name(), option);
            String key = option.substring(0, equals);
            checkArgument(given.put(key, option.substring(equals + 1)) == null, "%s gives \"%s\" twice", name, key);
        }
        List<Parameter<?>> options = PluginException.blaming(plain, plain::options);
        checkArgument(!options.isEmpty(), "%s takes no options", plain.name());
        Arguments arguments = Arguments.of(plain.name(), "option", options, given);
        return new ConfiguredSolver(
                name, PluginException.blaming(plain, () -> Objects.requireNonNull(plain.configured(arguments))));
    }

    /** Returns the solver whose code runs, which is the one to blame for a fault. */
    public static Solver behind(Solver solver) {
        return solver instanceof ConfiguredSolver configured ? configured.solver : solver;
    }

    @Override
    public String description() {
        return solver.description();
    }

    @Override
    public Support support(Maze maze) {
        return solver.support(maze);
    }

    @Override
    public String stateUnit() {
        return solver.stateUnit();
    }

    @Override
    public double promisedRatio() {
        return solver.promisedRatio();
    }

    @Override
    public Outcome search(Search search) {
        return solver.search(search);
    }
}
