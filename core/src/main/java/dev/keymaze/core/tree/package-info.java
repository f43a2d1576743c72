/** What a search remembers of the states that it has reached, packed small, and the route that follows from it. */
package dev.keymaze.core.tree;
