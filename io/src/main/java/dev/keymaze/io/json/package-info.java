/** Rows of symbols in JSON. */
package dev.keymaze.io.json;
