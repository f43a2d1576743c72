package dev.keymaze.io.picture;

/** Draws the few characters that stand beside an icon, centred on the origin. */
final class Badges {
    private Badges() {}

    /** Draws a mark's letter on a disc. */
    static Svg letter(String text) {
        double size = text.length() == 1 ? 7 : 5.6;
        return Svg.of("<circle class=\"km-alarm km-rim\" r=\"4.8\"/>")
                .add("<text class=\"km-tag km-paper\" y=\"%s\" font-size=\"%s\">%s</text>", 0.35 * size, size, text);
    }

    /** Draws a place in an order, as "2nd" on a plate: a bare number on a disc is how a key named 2 looks. */
    static Svg ordinal(int number) {
        int last = number / 10 % 10 == 1 ? 0 : number % 10;
        return plate(number + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th"), "km-ink", "km-paper");
    }

    static Svg amount(String text) {
        return plate(text, "km-paper", "km-ink");
    }

    private static Svg plate(String text, String ground, String letters) {
        double width = 2.0 + 3.7 * text.length();
        return Svg.of("<rect class=\"%s km-rim\" x=\"%s\" y=\"-3.8\"", ground, -width / 2)
                .add(" width=\"%s\" height=\"7.6\" rx=\"1\"/>", width)
                .add("<text class=\"km-tag %s\" y=\"2\" font-size=\"5.6\">%s</text>", letters, text);
    }
}
