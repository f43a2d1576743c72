package dev.keymaze.io.text;

import dev.keymaze.io.MapSource;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Turns symbols into numbers, and remembers them so that each is looked up once. */
public final class SymbolCodes {
    private static final int UNSEEN = -1;

    /** A file of nothing but different symbols must not fill the memory. */
    private static final int MOST_REMEMBERED = 1 << 16;

    private final ToIntFunction<String> lookUp;
    private final Map<String, Integer> ofSymbol = new HashMap<>();
    /** Its length is a power of two. */
    private int[] ofCharacter = new int[128];

    SymbolCodes(ToIntFunction<String> lookUp) {
        this.lookUp = lookUp;
        Arrays.fill(ofCharacter, UNSEEN);
    }

    public int of(int character) {
        if (character >= ofCharacter.length) {
            int known = ofCharacter.length;
            ofCharacter = Arrays.copyOf(ofCharacter, 2 * Integer.highestOneBit(character));
            Arrays.fill(ofCharacter, known, ofCharacter.length, UNSEEN);
        }
        if (ofCharacter[character] == UNSEEN) {
            ofCharacter[character] = lookUp.applyAsInt(Character.toString(character));
        }
        return ofCharacter[character];
    }

    public int of(String symbol) {
        Integer code = ofSymbol.get(symbol);
        if (code == null) {
            code = lookUp.applyAsInt(symbol);
            if (ofSymbol.size() < MOST_REMEMBERED) {
                ofSymbol.put(symbol, code);
            }
        }
        return code;
    }

    /** Looks up a row of ASCII. */
    public void ofAscii(MapSource source, int from, int[] codes) {
        for (int i = fillKnown(source, from, codes, 0); i < codes.length; i = fillKnown(source, from, codes, i + 1)) {
            codes[i] = of(source.byteAt(from + i));
        }
    }

    /** Returns the index of the next symbol that is new. The mask changes no ASCII, and spares a bounds check. */
    private int fillKnown(MapSource source, int from, int[] codes, int first) {
        int[] known = ofCharacter;
        for (int i = first; i < codes.length; i++) {
            int code = known[source.byteAt(from + i) & (known.length - 1)];
            if (code == UNSEEN) {
                return i;
            }
            codes[i] = code;
        }
        return codes.length;
    }
}
