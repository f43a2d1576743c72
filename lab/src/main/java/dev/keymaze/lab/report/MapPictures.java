package dev.keymaze.lab.report;

import com.google.common.collect.Iterables;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.io.picture.Picture;
import dev.keymaze.lab.check.Finding;
import dev.keymaze.lab.check.LevelReport;
import dev.keymaze.lab.check.Softlock;
import java.util.List;

/** Draws what a search or a check found. */
public final class MapPictures {
    /** More marks than this would hide the map. */
    private static final int MOST_FINDINGS = 26;

    private static final int MOST_CELLS_OF_A_FINDING = 200;

    private MapPictures() {}

    /** Returns the map with its cheapest route or else the best that was found, and a note that says which. */
    public static Picture of(Maze maze, Outcome outcome) {
        Picture picture = Picture.of(maze);
        if (outcome instanceof Outcome.Unsupported refusal) {
            return picture.withNote("Not searched: " + refusal.reason() + ".");
        } else if (outcome instanceof Outcome.NoRoute) {
            return picture.withNote("No route meets the goal.");
        }
        String bound = maze.length(outcome.lowerBound()).toPlainString();
        if (outcome instanceof Outcome.Solved solved) {
            return picture.withRoute(solved.route()).withNote("The cheapest route costs " + bound + ".");
        }
        String why = outcome instanceof Outcome.LimitReached stop
                ? ", as " + stop.limit().reason()
                : "";
        Picture unproven = picture.withNote("Unproven" + why + ". No route costs less than " + bound + ".");
        return outcome.best()
                .map(best ->
                        unproven.withRoute(best.route()).withNote("This one costs " + maze.length(best.cost()) + "."))
                .orElse(unproven);
    }

    /** Returns the level with each finding marked, and with the route into its softlock or else its cheapest route. */
    public static Picture of(Maze maze, LevelReport report) {
        Picture picture = Picture.of(maze).withNote(report.headline());
        if (report.softlock() instanceof Softlock.Found softlock) {
            picture = picture.withRoute(softlock.route());
        } else if (report.solution().isPresent()) {
            picture = picture.withRoute(report.solution().get().route());
        }
        // On an unsolvable level, the remarks only follow from the causes.
        List<Finding> findings = report.causes().isEmpty() ? report.remarks() : report.causes();
        for (Finding finding : Iterables.limit(findings, MOST_FINDINGS)) {
            int cells = Math.min(finding.cells().size(), MOST_CELLS_OF_A_FINDING);
            picture = picture.withMark(finding.cells().subList(0, cells), finding.text());
        }
        int leftOut = findings.size() - MOST_FINDINGS;
        return leftOut > 0 ? picture.withNote("Not marked: " + Figures.count(leftOut, "more finding") + ".") : picture;
    }
}
