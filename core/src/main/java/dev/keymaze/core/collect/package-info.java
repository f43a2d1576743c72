/** Primitive collections for solvers: no boxing, and every byte is charged to a search's memory limit. */
package dev.keymaze.core.collect;
