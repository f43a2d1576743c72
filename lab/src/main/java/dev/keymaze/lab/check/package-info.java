/**
 * Explains a level: its keys, its faults and their causes. Start at {@link dev.keymaze.lab.check.LevelChecker}.
 *
 * <pre>
 *   LevelGraph   the core's graph of legs, as places; at FickleCells a move may be beyond undoing
 *   LevelModel   that graph, with the landmarks that hold for every play
 *   AreaFlood    all that a walker can fetch and come back from: an Area
 *   AreaSearch   from area to area, by the moves that may be beyond undoing, for one of:
 *     WinTest          can this state win?        also the goal test of CheapestSoftlock
 *     ReachSearch      what can play get to?      Causes and Barriers explain the rest
 *     SoftlockSearch   can play get stuck?        PlayRoute walks there, and SoftlockStory tells it
 * </pre>
 */
package dev.keymaze.lab.check;
