/**
 * What can be known of a maze before any search, for our own solvers and for checking levels.
 *
 * <pre>
 *    cells --Passages--> cells worth entering --FloorRegions--> sketch --RoomSweep--> measured
 *                                                               \______ LegGraph ______/
 *                                                                  |                |
 *                                                              Landmarks      ShortestPaths
 * </pre>
 */
package dev.keymaze.graph;
