package dev.keymaze.io.picture;

import com.google.common.base.Splitter;

/** Sets text and icons in lines of a given width, in pixels. SVG does not wrap, so widths are estimated. */
final class Flow {
    private static final int LINE = 24;
    private static final int ICON = 24;
    private static final int GAP = 12;
    private static final double LETTER = 7.4;

    private final double width;
    final Svg markup = new Svg();
    private double x;
    private int lines;

    Flow(double width) {
        this.width = width;
    }

    /** Adds an icon and its meaning, on the current line if they fit. */
    void item(Drawing.Caption caption) {
        String text = caption.meaning();
        if (x == 0 || x + ICON + widthOf(text) > width) {
            x = 0;
            lines++;
        }
        markup.place(x + Svg.CELL / 2.0, (lines - 0.5) * LINE, 1, Svg.of(caption.icon()));
        x += ICON;
        wrap(text, "");
        x += widthOf(text) + GAP;
    }

    /** Adds text on lines of its own. */
    void paragraph(String text, boolean bold) {
        x = 0;
        lines++;
        wrap(text, bold ? " km-bold" : "");
    }

    void endLine() {
        x = 0;
    }

    private void wrap(String text, String style) {
        StringBuilder line = new StringBuilder();
        for (String word : Splitter.on(' ').split(text)) {
            if (!line.isEmpty() && x + widthOf(line + word) > width) {
                write(line, style);
                line.setLength(0);
                lines++;
            }
            line.append(word).append(' ');
        }
        write(line, style);
    }

    private void write(StringBuilder line, String style) {
        markup.add(
                "<text class=\"km-ink%s\" font-size=\"13\" x=\"%s\" y=\"%s\">%s</text>\n",
                style, x, lines * LINE - 7.5, line.toString().stripTrailing());
    }

    private static double widthOf(String text) {
        return LETTER * Labels.length(text);
    }

    int height() {
        return lines * LINE;
    }
}
