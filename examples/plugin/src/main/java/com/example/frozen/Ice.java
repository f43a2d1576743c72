package com.example.frozen;

import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Rules;

public final class Ice implements CellType {
    @Override
    public String name() {
        return "ice";
    }

    @Override
    public String description() {
        return "A step onto it slides on until the walker leaves the ice or is blocked";
    }

    @Override
    public void define(Feature feature, Rules rules) {
        rules.carryOn(direction -> direction);
    }

    @Override
    public String glyph(Feature feature) {
        return "*";
    }
}
