package dev.keymaze.core.cell;

import java.util.List;
import java.util.function.BiConsumer;

/** The cell types that keymaze comes with. They state their rules just as a plugin does. */
public final class StandardType implements CellType {
    private enum Setting {
        ON,
        OFF
    }

    private enum Spending {
        ONCE,
        NEVER,
        ALWAYS
    }

    private enum AtWall {
        TURN,
        WRAP
    }

    private enum Way {
        NEXT,
        PREVIOUS
    }

    private static final String SMALL_KEY_NAME = "small-key";

    private static final Parameter<Integer> COUNT =
            Parameter.integer("count", 1, Rules.MAX_COUNT).orElse(1);
    private static final Parameter<Object> PRICE = COUNT.orWord("all").orElse(1);
    private static final Parameter<Spending> SPEND =
            Parameter.choice("spend", Spending.class).orElse(Spending.ONCE);
    private static final Parameter<String> NAME = Parameter.text("name");
    private static final Parameter<String> CHANNEL = Parameter.text("channel");
    private static final Parameter<Integer> STEP_COST =
            Parameter.integer("cost", 0, Rules.MAX_COST).orElse(1);
    private static final Parameter<Integer> JUMP_COST = STEP_COST.orElse(0);
    private static final Parameter<Direction> DIRECTION = Parameter.choice("direction", Direction.class);
    private static final Parameter<Setting> OPEN =
            Parameter.choice("open", Setting.class).orElse(Setting.ON);

    private static final Parameter<String> GROUP = Parameter.optionalText("group");
    private static final Parameter<String> PATTERN = Parameter.letters("pattern", "x.");
    private static final Parameter<Integer> RANGE =
            Parameter.integer("range", 0, 4096).optional(1);
    private static final Parameter<String> LOOKS =
            Parameter.letters("looks", "UDLR.").optional("");
    private static final Parameter<String> PATH =
            Parameter.letters("path", "UDLR.").optional("");
    private static final Parameter<AtWall> AT_WALL =
            Parameter.choice("at-wall", AtWall.class).optional(AtWall.TURN);
    private static final Parameter<Integer> MOVES = Parameter.integer("moves", 1, Rules.MAX_MOVES);
    private static final Parameter<Way> TO = Parameter.choice("to", Way.class);
    private static final Parameter<Integer> FLIGHT =
            Parameter.integer("flight", 0, 4096).optional(0);

    /** Sets what a step into the cell costs. */
    public static final CellType FLOOR = new StandardType(
            "floor",
            ".",
            "Sets what a step into the cell costs",
            (floor, rules) -> rules.cost(floor.get(STEP_COST)),
            STEP_COST);

    /** Never entered. */
    public static final CellType WALL = new StandardType("wall", "#", "Never entered", (wall, rules) -> rules.block());

    /** Where the walker begins. */
    public static final CellType START = new StandardType("start", "@", "Where the walker begins", StandardType::mark);

    /** A way out. */
    public static final CellType EXIT = new StandardType("exit", "$", "A way out", StandardType::mark);

    /** Picked up on entry and kept for good. */
    public static final CellType KEY = new StandardType(
            "key",
            "k",
            "Picked up on entry and kept for good",
            (key, rules) -> rules.pickUp(Flag.key(key.get(NAME))),
            NAME);

    /** Entered only with the key of the same name. */
    public static final CellType DOOR = new StandardType(
            "door",
            "D",
            "Entered only with the key of the same name",
            (door, rules) -> rules.require(Flag.key(door.get(NAME))),
            NAME);

    /** Makes its own cell unsafe, and those that it sees. It may patrol. */
    public static final CellType GUARD = new StandardType(
            "guard",
            "!",
            "Makes its own cell unsafe, and those that it sees; it may patrol",
            StandardType::guard,
            RANGE,
            LOOKS,
            PATH,
            AT_WALL);

    /** Unsafe at the ticks that its pattern says. */
    public static final CellType HAZARD = new StandardType(
            "hazard",
            "%",
            "Unsafe at the ticks that its pattern says",
            (hazard, rules) -> rules.unsafeWhen(hazard.get(PATTERN)),
            PATTERN);

    /** Entering turns the switch of its name on for so many moves. */
    public static final CellType TIMER = new StandardType(
            "timer",
            "T",
            "Entering turns the switch of its name on for so many moves",
            (timer, rules) -> rules.setFor(switchOf(timer), timer.get(MOVES)),
            NAME,
            MOVES);

    /** A step out of it goes only one way. */
    public static final CellType ONE_WAY =
            new StandardType("one-way", ">", "A step out of it goes only one way", StandardType::oneWay, DIRECTION);

    /** Offers a jump to any other portal on its channel. */
    public static final CellType PORTAL = new StandardType(
            "portal",
            "O",
            "Offers a jump to any other portal on its channel",
            (portal, rules) ->
                    rules.jumpTo(portal.get(CHANNEL), portal.get(JUMP_COST)).landFrom(portal.get(CHANNEL)),
            CHANNEL,
            JUMP_COST);

    /** Offers a jump to the stairs that lead back from the next or the previous part of a world. The maze numbers the flights. */
    public static final CellType STAIRS = new StandardType(
            "stairs",
            "S",
            "Offers a jump to the next or the previous part of a world",
            (stairs, rules) ->
                    rules.jumpTo("\0stairs " + stairs.get(FLIGHT), 0).landFrom("\0stairs " + stairs.get(FLIGHT)),
            TO,
            FLIGHT);

    /** A step onto it goes on to the landing of its channel. */
    public static final CellType TELEPORT = new StandardType(
            "teleport",
            "{",
            "A step onto it goes on to the landing of its channel",
            (teleport, rules) -> rules.teleportTo(teleport.get(CHANNEL)),
            CHANNEL);

    /** Where the teleports of its channel lead. */
    public static final CellType LANDING = new StandardType(
            "landing",
            "}",
            "Where the teleports of its channel lead",
            (landing, rules) -> rules.receiveTeleports(landing.get(CHANNEL)),
            CHANNEL);

    /** Picked up once, and counted. */
    public static final CellType ITEM = new StandardType(
            "item",
            "i",
            "Picked up once, and counted",
            (item, rules) -> rules.gain(item.get(NAME), item.get(COUNT), item.get(GROUP)),
            NAME,
            COUNT,
            GROUP);

    /** Entered only with enough of an item, which it may spend. */
    public static final CellType LOCK = new StandardType(
            "lock",
            "L",
            "Entered only with enough of an item, which it may spend",
            StandardType::lock,
            NAME,
            PRICE,
            SPEND,
            GROUP);

    /** Picked up once; opens any one small door. */
    public static final CellType SMALL_KEY = new StandardType(
            "small-key",
            "+",
            "Picked up once; opens any one small door",
            (key, rules) -> rules.gain(SMALL_KEY_NAME, 1, key.get(GROUP)),
            GROUP);

    /** The first entry spends a small key; then it stays open. */
    public static final CellType SMALL_DOOR = new StandardType(
            "small-door",
            "=",
            "The first entry spends a small key; then it stays open",
            (door, rules) -> rules.spend(SMALL_KEY_NAME, 1, door.get(GROUP)),
            GROUP);

    /** Every entry flips the switch of its name. */
    public static final CellType SWITCH = new StandardType(
            "switch",
            "/",
            "Every entry flips the switch of its name",
            (lever, rules) -> rules.flip(switchOf(lever)),
            NAME);

    /** Entered only while its switch is in the given position. */
    public static final CellType GATE = new StandardType(
            "gate", "H", "Entered only while its switch is in the given position", StandardType::gate, NAME, OPEN);

    static final List<CellType> ALL = List.of(
            FLOOR,
            WALL,
            START,
            EXIT,
            KEY,
            DOOR,
            GUARD,
            ONE_WAY,
            PORTAL,
            TELEPORT,
            LANDING,
            ITEM,
            LOCK,
            SMALL_KEY,
            SMALL_DOOR,
            SWITCH,
            GATE,
            HAZARD,
            TIMER,
            STAIRS);

    private final String name;
    private final String glyph;
    private final String description;
    private final BiConsumer<Feature, Rules> definition;
    private final List<Parameter<?>> parameters;

    private StandardType(
            String name,
            String glyph,
            String description,
            BiConsumer<Feature, Rules> definition,
            Parameter<?>... parameters) {
        this.name = name;
        this.glyph = glyph;
        this.description = description;
        this.definition = definition;
        this.parameters = List.of(parameters);
    }

    /** Where a maze begins and ends is no rule of a cell: the maze reads these marks itself. */
    private static void mark(Feature mark, Rules rules) {}

    private static void guard(Feature guard, Rules rules) {
        if (guard.get(PATH).isEmpty()) {
            rules.block();
        }
        rules.watch(guard.get(LOOKS), guard.get(RANGE), guard.get(PATH), guard.get(AT_WALL) == AtWall.WRAP);
    }

    private static void oneWay(Feature oneWay, Rules rules) {
        for (Direction direction : Direction.values()) {
            if (direction != oneWay.get(DIRECTION)) {
                rules.forbidStepOut(direction);
            }
        }
    }

    private static void lock(Feature lock, Rules rules) {
        int count = lock.get(PRICE) instanceof Integer number ? number : Rules.ALL;
        switch (lock.get(SPEND)) {
            case ONCE -> rules.spend(lock.get(NAME), count, lock.get(GROUP));
            case NEVER -> rules.need(lock.get(NAME), count);
            case ALWAYS -> rules.spendEachTime(lock.get(NAME), count);
        }
    }

    private static void gate(Feature gate, Rules rules) {
        if (gate.get(OPEN) == Setting.ON) {
            rules.require(switchOf(gate));
        } else {
            rules.forbid(switchOf(gate));
        }
    }

    private static Flag switchOf(Feature feature) {
        return Flag.switchNamed(feature.get(NAME));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public List<Parameter<?>> parameters() {
        return parameters;
    }

    @Override
    public void define(Feature feature, Rules rules) {
        definition.accept(feature, rules);
    }

    @Override
    public String glyph(Feature feature) {
        if (!parameters.contains(DIRECTION)) {
            return glyph;
        }
        return switch (feature.get(DIRECTION)) {
            case UP -> "^";
            case DOWN -> "v";
            case LEFT -> "<";
            case RIGHT -> ">";
        };
    }

    @Override
    public String toString() {
        return name;
    }
}
