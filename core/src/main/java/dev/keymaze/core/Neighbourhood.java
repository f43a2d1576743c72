package dev.keymaze.core;

import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.plugin.Spelling;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * The steps that a walker may take, and the unit that costs are counted in.
 *
 * <p>A step has one of up to eight <em>headings</em>. Headings 0 to 3 are the {@link Direction}s in their order, and 4
 * to 7 go up left, down right, up right and down left. So {@code heading ^ 1} is the way back.
 */
public enum Neighbourhood {
    /** Up, down, left and right. */
    FOUR(4, 1, 2),
    /**
     * Diagonals too, at √2 times the cost, if both cells beside the step are free to all. The two costs are a
     * convergent of √2, which is true to one part in 10¹⁵.
     */
    OCTILE(8, 15_994_428, 22_619_537),
    /** Diagonals too, at the same cost, round any corner. */
    KING(8, 1, 1);

    /** The first diagonal heading. */
    public static final int FIRST_DIAGONAL = 4;

    private static final int DECIMALS = 8;
    private static final int[] ROWS = {-1, 1, 0, 0, -1, 1, -1, 1};
    private static final int[] COLUMNS = {0, 0, -1, 1, -1, 1, 1, -1};

    private final int headings;
    private final long straight;
    private final long diagonal;

    Neighbourhood(int headings, long straight, long diagonal) {

        this.headings = headings;
        this.straight = straight;
        this.diagonal = diagonal;
    }

    /**
     * Returns the neighbourhood that maps and options write this way.
     *
     * @throws IllegalArgumentException if there is none; the message offers the nearest
     */
    public static Neighbourhood named(String word) {
        return Spelling.constant("kind of moves", word, values());
    }

    /** Returns what a step on a heading adds to the row. */
    public static int rows(int heading) {
        return ROWS[heading];
    }

    /** Returns what a step on a heading adds to the column. */
    public static int columns(int heading) {
        return COLUMNS[heading];
    }

    /** Returns the heading of the step that adds these, each -1, 0 or 1 and not both 0, to the row and the column. */
    public static int heading(int rows, int columns) {
        if (rows == 0 || columns == 0) {
            return rows == 0 ? 2 + (columns + 1) / 2 : (rows + 1) / 2;
        }
        return FIRST_DIAGONAL + (rows == columns ? 0 : 2) + (rows + 1) / 2;
    }

    /** Returns the number of headings: 4 or 8. */
    public int headings() {
        return headings;
    }

    /** Returns what a straight step into plain floor costs. */
    public long unit() {
        return straight;
    }

    /** Returns what a step on a heading into plain floor costs. */
    public long stepCost(int heading) {
        return heading < FIRST_DIAGONAL ? straight : diagonal;
    }

    /** Returns the least cost of crossing so many rows and columns of plain floor: the Manhattan, octile or king distance. */
    public long distance(int rows, int columns) {
        return this == FOUR
                ? rows + columns
                : straight * Math.max(rows, columns) + (diagonal - straight) * Math.min(rows, columns);
    }

    /** Returns a cost as a length in steps of plain floor: a whole number, or else one with 8 decimals. */
    public BigDecimal length(long cost) {
        if (cost % straight == 0) {
            return BigDecimal.valueOf(cost / straight);
        }
        // The two costs share no factor, so the remainder tells how many diagonals a total holds.
        BigInteger unit = BigInteger.valueOf(straight);
        long diagonals = BigInteger.valueOf(diagonal).modInverse(unit).longValue() * (cost % straight) % straight;
        return BigDecimal.valueOf(2)
                .sqrt(MathContext.DECIMAL128)
                .multiply(BigDecimal.valueOf(diagonals))
                .add(BigDecimal.valueOf((cost - diagonals * diagonal) / straight))
                .max(BigDecimal.ZERO)
                .setScale(DECIMALS, RoundingMode.HALF_EVEN);
    }

    /** Returns the word that maps and options use, such as {@code octile}. */
    @Override
    public String toString() {
        return Spelling.wordFor(this);
    }
}
