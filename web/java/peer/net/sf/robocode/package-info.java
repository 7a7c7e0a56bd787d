/**
 * The game's proxies and EventManager are linked as they are. The classes in these folders take the
 * place of those that they lean on, under the same names, with only the members that they use.
 */
package net.sf.robocode;
