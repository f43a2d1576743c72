/** The model and the strategies for one walker on a map where more keys can only help. {@code PlainKeys} puts them together. */
package dev.keymaze.solvers.astar.keygraph.plain;
