package dev.keymaze.io.picture;

import dev.keymaze.io.picture.Drawing.Caption;
import dev.keymaze.io.picture.WalkedRoute.Stretch;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Colours each stretch of a route by its walker or, with only one, by the key that it leads to. */
final class RouteColours {
    private final WalkedRoute walked;
    private final Labels labels;
    private final boolean isTeam;

    RouteColours(WalkedRoute walked, Labels labels, int walkers) {
        this.walked = walked;
        this.labels = labels;
        this.isTeam = walkers > 1;
    }

    /** Returns the attribute that paints a stretch. */
    Svg paint(Stretch stretch) {
        return (isTeam
                        ? Optional.of(Labels.ofWalker(stretch.walker()))
                        : stretch.key().map(labels::of))
                .map(style -> Svg.of("stroke=\"%s\"", style.colour().fill))
                .orElseGet(() -> Svg.of("class=\"km-line\""));
    }

    /** Returns a sample of each kind of stretch. */
    List<Caption> legend() {
        Set<String> explained = new HashSet<>();
        return walked.stretches.stream()
                .sorted(Comparator.comparingInt(Stretch::walker))
                .filter(stretch -> explained.add(meaning(stretch)))
                .map(stretch -> new Caption(
                        Svg.of("<path %s stroke-width=\"3\" d=\"M-8 0h16\"/>", paint(stretch)), meaning(stretch)))
                .toList();
    }

    private String meaning(Stretch stretch) {
        if (isTeam) {
            return "route of walker " + Labels.ofWalker(stretch.walker()).tag();
        }
        if (stretch.key().isPresent()) {
            return "route, coloured as the key it leads to";
        }
        return stretch.from() == 0 ? "route" : "route after the last key";
    }
}
