package dev.keymaze.io.picture;

/** The outline of an icon, in a square of one cell centred on the origin. A standard cell type's has the type's name. */
enum Shape {
    START("""
            <circle class="km-ink km-rim" r="7.5"/><path class="km-paper" d="M-2.5-4l7 4l-7 4z"/>"""),
    EXIT("""
            <rect class="km-ink km-rim" x="-8" y="-8" width="16" height="16" rx="2"/>\
            <path class="km-paper" d="M-6-6h4v12h-4zM2-6h4v12h-4zM-6-2h12v4h-12z" fill-rule="evenodd"/>"""),
    GUARD("""
            <circle class="km-alarm km-rim" r="8.5"/><path fill="#fff" d="M-6.5 0q6.5-7.5 13 0q-6.5 7.5-13 0z"/>\
            <circle r="2.3"/>"""),
    HAZARD("""
            <path class="km-alarm km-rim" d="M-8.5 6l2.8-12l2.9 9l2.8-11l2.8 11l2.9-9l2.8 12z"/>"""),
    STAIRS("""
            <path class="km-faint km-rim" d="M-8 8v-5h5v-5h5v-5h6v15z"/>"""),
    SMALL_KEY("""
            <path class="km-line" stroke-width="1.8" d="M-1 0a3 3 0 1 0 0 .01h8v3M4 0v2.4"/>"""),
    SMALL_DOOR("""
            <path class="km-line" stroke-width="1.8" d="M-3.8-1v-2.5a3.8 3.8 0 0 1 7.6 0v2.5"/>\
            <rect class="km-ink" x="-6.5" y="-1.5" width="13" height="9.5" rx="1.5"/>\
            <circle class="km-paper" cy="3" r="1.6"/>"""),
    ONE_WAY("""
            <path class="km-faint km-rim" d="M-7-2.2h6v-4l8.5 6.2l-8.5 6.2v-4h-6z"/>"""),
    KEY(-2.7, -2.7, 9, """
            <path class="km-rim" fill="{colour}" d="M.6 2.9L6.3 8.6L9.8 5.1L8.2 3.5L6.9 4.8L2.9 .6A6.3 6.3 0 1 0 .6 2.9z"/>"""),
    DOOR(0, 1, 12, """
            <path class="km-rim" fill="{colour}" d="M-8 9v-11a8 7 0 0 1 16 0v11z"/>"""),
    PORTAL(0, 0, 9, """
            <circle fill="none" stroke="{colour}" stroke-width="1.5" stroke-dasharray="4.4 2.2" r="8.4"/>\
            <circle fill="{colour}" r="6.3"/>"""),
    SWITCH(0, 3.3, 9, """
            <path class="km-line" stroke-width="1.6" d="M0-1L4.5-6.5"/><circle class="km-ink" cx="4.8" cy="-6.8" r="2"/>\
            <rect class="km-rim" fill="{colour}" x="-8" y="-1.5" width="16" height="10" rx="2"/>"""),
    TIMER(0, -0.6, 8.5, """
            <path class="km-line" stroke-width="1.6" d="M-2.5-9h5M0-9v2M5-5.5l1.6-1.6"/>\
            <circle class="km-rim" fill="{colour}" cy="-.6" r="6.6"/>"""),
    GATE(0, -4.4, 9, """
            <path fill="none" stroke="{colour}" stroke-width="2" d="M-7.5-9v18M7.5-9v18M-2.5-9v18M2.5-9v18"/>\
            <rect fill="{colour}" x="-8.5" y="-9" width="17" height="9.5"/>"""),
    RAISED_GATE(0, -4.4, 9, """
            <path fill="none" stroke="{colour}" stroke-width="2" d="M-7.5-9v18M7.5-9v18M-2.5-9v11M2.5-9v11"/>\
            <rect fill="{colour}" x="-8.5" y="-9" width="17" height="9.5"/>"""),
    TELEPORT(0, 0, 10, """
            <path class="km-rim" fill="{colour}" d="M-9 0l4.5-8h9l4.5 8l-4.5 8h-9z"/>"""),
    LANDING(0, 0, 9, """
            <path class="km-paper" stroke="{colour}" stroke-width="2" d="M-8 0l4-7h8l4 7l-4 7h-8z"/>"""),
    ITEM(0, -1.4, 9, """
            <path class="km-rim" fill="{colour}" d="M0-9l8 8l-8 8l-8-8z"/>"""),
    LOCK(0, -1.2, 8.5, """
            <path fill="none" stroke="{colour}" stroke-width="2" d="M-3.5-5v-.5a3.5 3.2 0 0 1 7 0v.5"/>\
            <rect class="km-rim" fill="{colour}" x="-7.5" y="-5.5" width="15" height="13" rx="1.5"/>"""),
    WALKER(-1.6, 0, 10, """
            <path class="km-rim" fill="{colour}" d="M-7-9.5l17 9.5l-17 9.5z"/>"""),
    TILE(0, 0, 13, """
            <rect fill="{colour}" x="-9.5" y="-9.5" width="19" height="19" rx="3"/>"""),
    PALE_TILE(0, 0, 10, """
            <rect fill="{colour}" fill-opacity=".35" x="-9.5" y="-9.5" width="19" height="19" rx="3"/>""");

    private final double tagX;
    private final double tagY;
    private final double tagSize;
    private final String markup;

    /** A shape that has neither colour nor tag. */
    Shape(String markup) {
        this(0, 0, 0, markup);
    }

    Shape(double tagX, double tagY, double tagSize, String markup) {
        this.tagX = tagX;
        this.tagY = tagY;
        this.tagSize = tagSize;
        this.markup = markup;
    }

    boolean hasTag() {
        return tagSize > 0;
    }

    Svg draw() {
        return Svg.of(markup);
    }

    /** Draws it in a colour, with a tag on it that shrinks to fit. */
    Svg draw(Labels.Style style) {
        double size = Math.min(tagSize, 1.6 * tagSize / Labels.length(style.tag()));
        String ink = this == LANDING ? " km-ink" : this == PALE_TILE ? " km-faint" : "";
        return Svg.of(markup.replace("{colour}", style.colour().fill))
                .add("<text class=\"km-tag%s\" fill=\"%s\"", ink, style.colour().text)
                .add(" x=\"%s\" y=\"%s\" font-size=\"%s\">%s</text>", tagX, tagY + 0.34 * size, size, style.tag());
    }
}
