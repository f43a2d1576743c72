package dev.keymaze.lab.generate;

import com.google.common.math.IntMath;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/**
 * Rooms joined by a tree of doorways, and then by some loops. A maze is the same thing with rooms of one cell.
 *
 * <p>Each key's door stands on the way to a later key or to the exit, and off the way to that key and all earlier
 * ones. So the keys can be picked up in rank order, and in the tree every one is needed. A loop that would bypass a
 * door gets a door itself.
 */
final class Rooms {
    private static final int MAZE_PITCH = 2;
    private static final int LEAST_DUNGEON_PITCH = 4;
    private static final int USUAL_DUNGEON_WIDTH = 12;

    private final DraftMap draft;
    private final Dice dice;
    private final int width;
    private final RoomTree tree;

    /** For each room, one more than the rank of the last door on the way to it, or 0. No two doors share a key. */
    private final byte[] zones;

    private Rooms(DraftMap draft, int width, int branchPercent) {
        this.draft = draft;
        this.dice = draft.dice;
        this.width = width;
        this.tree = new RoomTree(width, branchPercent, dice);
        this.zones = new byte[width * width];
    }

    static boolean fitsMaze(int size, int keys) {
        return hasRoom((size + 1) / MAZE_PITCH, keys);
    }

    static boolean fitsDungeon(int size, int keys) {
        return hasRoom(dungeonWidth(size), keys);
    }

    static void maze(DraftMap draft) {
        int width = (draft.size + 1) / MAZE_PITCH;
        new Rooms(draft, width, 0).draw(width * width / 100 + 4);
    }

    static void dungeon(DraftMap draft) {
        int width = dungeonWidth(draft.size);
        new Rooms(draft, width, 25).draw(width * width / 8 + 2);
    }

    /**
     * Puts a guard in about half of a dungeon's rooms, though not the first. It paces along a line that touches no
     * corner of its room, looks one cell ahead, and looks nowhere while it turns. So each cell of the line is safe at
     * some tick, and the cells on both sides always are. A walker can wait there, step on and step off, which leaves
     * every cell within reach that was before.
     */
    static Maze patrolled(Maze dungeon, Dice dice) {
        int size = dungeon.rows();
        int width = dungeonWidth(size);
        // All beats are as long as the smallest room, so that the map repeats after one round.
        int steps = (size + 1) / width - 2;
        MazeBuilder builder = dungeon.toBuilder();
        for (int room = 1; room < width * width; room++) {
            if (room == width * width - 1 || dice.chance(50)) {
                boolean isAcross = dice.chance(50);
                int along = dice.below(steps);
                String round = (isAcross ? "R" : "D").repeat(steps) + "." + (isAcross ? "L" : "U").repeat(steps) + ".";
                String path = round.substring(along) + round.substring(0, along);
                int aside = dice.between(1, steps - 1);
                int row = room / width * (size + 1) / width + 1 + (isAcross ? aside : along);
                int column = room % width * (size + 1) / width + 1 + (isAcross ? along : aside);
                builder.add(row, column, Cell.of(Feature.of(StandardType.GUARD, Map.of("path", path, "looks", path))));
            }
        }
        return builder.build();
    }

    private static boolean hasRoom(int width, int keys) {
        return width * width >= keys + 2;
    }

    /** Larger dungeons have both more rooms and larger ones. */
    private static int dungeonWidth(int size) {
        int wanted = Math.max(USUAL_DUNGEON_WIDTH, IntMath.sqrt(size, RoundingMode.FLOOR));
        return Math.min(wanted, (size + 1) / LEAST_DUNGEON_PITCH);
    }

    private void draw(int loops) {
        drawWalls();
        int[] keyRooms = tree.pickRooms(draft.keys);
        for (int rank = 0; rank < draft.keys; rank++) {
            int room = keyRooms[rank];
            draft.set(anyLineOf(room / width) * draft.size + anyLineOf(room % width), DraftMap.key(rank));
        }
        lockBranches(keyRooms);
        for (int index = 1; index <= tree.last(); index++) {
            int room = tree.inOrder(index);
            int parent = tree.parent(room);
            openDoorway(room, parent, zones[room] == 0 ? DraftMap.FLOOR : DraftMap.door(zones[room] - 1));
            zones[room] = zones[room] == 0 ? zones[parent] : zones[room];
        }
        addLoops(loops);
    }

    private void drawWalls() {
        for (int i = 1; i < width; i++) {
            int line = firstLineOf(i) - 1;
            draft.fill(line * draft.size, (line + 1) * draft.size, DraftMap.WALL);
            for (int row = 0; row < draft.size; row++) {
                draft.set(row * draft.size + line, DraftMap.WALL);
            }
        }
    }

    /** Chooses for each key the room whose doorway it opens, and notes it in {@link #zones}. */
    private void lockBranches(int[] keyRooms) {
        // Branch i holds the rooms that are first passed on the way to key i or, for the last branch, to the exit.
        List<IntList> branches = new ArrayList<>();
        BitSet passed = new BitSet();
        passed.set(0);
        for (int rank = 0; rank <= draft.keys; rank++) {
            IntList branch = new IntList(Memory.UNMETERED);
            int end = rank < draft.keys ? keyRooms[rank] : tree.last();
            for (int room = end; !passed.get(room); room = tree.parent(room)) {
                passed.set(room);
                branch.add(room);
            }
            branches.add(branch);
        }
        // No later key can have locked branch rank + 1, so there is always a doorway left to find.
        for (int rank = draft.keys - 1; rank >= 0; rank--) {
            int room;
            do {
                IntList branch = branches.get(rank + 1 + dice.below(draft.keys - rank));
                room = branch.get(dice.below(branch.size()));
            } while (zones[room] != 0);
            zones[room] = (byte) (rank + 1);
        }
    }

    /** Opens up to {@code loops} more doorways. Those between zones are few, and take the later zone's key. */
    private void addLoops(int loops) {
        int doorsLeft = (draft.keys + 1) / 2;
        int loopsLeft = loops;
        for (int tries = 20 * loops; tries > 0 && loopsLeft > 0; tries--) {
            int room = dice.below(zones.length);
            int other = DraftMap.neighbour(room, dice.below(DraftMap.SIDES), width);
            if (other == DraftMap.OUTSIDE || tree.parent(room) == other || tree.parent(other) == room) {
                continue;
            }
            if (zones[room] == zones[other]) {
                openDoorway(room, other, DraftMap.FLOOR);
                loopsLeft--;
            } else if (doorsLeft-- > 0) {
                openDoorway(room, other, DraftMap.door(Math.max(zones[room], zones[other]) - 1));
                loopsLeft--;
            }
        }
    }

    private void openDoorway(int room, int other, int mark) {
        int later = Math.max(room, other);
        boolean sideBySide = room / width == other / width;
        int row = sideBySide ? anyLineOf(later / width) : firstLineOf(later / width) - 1;
        int column = sideBySide ? firstLineOf(later % width) - 1 : anyLineOf(later % width);
        draft.set(row * draft.size + column, mark);
    }

    /** Returns the first row of cells in a row of rooms; columns are alike. The line before it is a wall. */
    private int firstLineOf(int index) {
        return index * (draft.size + 1) / width;
    }

    private int anyLineOf(int index) {
        return firstLineOf(index) + dice.below(firstLineOf(index + 1) - 1 - firstLineOf(index));
    }
}
