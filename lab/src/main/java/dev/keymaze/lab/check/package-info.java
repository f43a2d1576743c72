/** Explains a level: its keys, its faults and their causes. Start at {@link dev.keymaze.lab.check.LevelChecker}. */
package dev.keymaze.lab.check;
