package dev.keymaze.io.support;

/** Classes of characters, as people type and paste them. */
public final class Characters {
    private static final int ZERO_WIDTH_SPACE = 0x200B;
    private static final int BYTE_ORDER_MARK = 0xFEFF;

    private Characters() {}

    public static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    public static boolean isLineBreak(int character) {
        return character == '\n' || character == '\r';
    }

    /** Returns whether a character ends a spreadsheet's cell, so that two of them have an empty cell between. */
    public static boolean isDelimiter(int character) {
        return character == ',' || character == ';' || character == '\t';
    }

    /** Returns whether a character parts cells. Quotes count, since a spreadsheet may put them round every cell. */
    public static boolean isSeparator(int character) {
        return isSpace(character) || isDelimiter(character) || character == '"';
    }

    /** Includes the no-break and zero-width spaces that come along with text pasted from a web page. */
    public static boolean isSpace(int character) {
        if (character < 0x80) {
            return character == ' ' || (character >= '\t' && character <= '\r');
        }
        return Character.isSpaceChar(character) || character == ZERO_WIDTH_SPACE || character == BYTE_ORDER_MARK;
    }
}
