/**
 * Explains a level: its keys, its faults and their causes. Start at {@link dev.keymaze.lab.check.LevelChecker}.
 *
 * <p>Most questions about a level ask what can be reached, and not at what cost. So the searches here do not go from
 * state to state. A flood takes all the moves that can be undone, and picks up all that can only help. That gives an
 * {@code Area}, and a search branches only on the irreversible moves that leave it.
 *
 * <pre>
 *   Inspection          the steps of a check, among which a Timetable shares the budget
 *
 *   IrreversibleCells   the cells where a move may be irreversible
 *   LocalPeriods        how soon the dangers round each of those repeat
 *   LevelGraph          the graph of legs, with its floor contracted to places
 *   LevelModel          that graph, with the landmarks that hold for every play
 *   Gains               the flags and items that can only help, by which one state dominates another
 *   AreaFlood           finds the Area round a state
 *   AreaSearch          goes from area to area, to answer one of three questions:
 *     WinTest             Can this state win? That is also the goal test of CheapestSoftlock.
 *     ReachSearch         What can play get to?
 *     SoftlockSearch      Can play get into a dead end?
 *   PlayRoute           turns a chain of areas into a route
 *
 *   Causes              says why a level is unsolvable, from its Barriers and any Shortage of items
 *   SoftlockStory       says what a route into a dead end wasted
 * </pre>
 */
package dev.keymaze.lab.check;
