package tanklab.build;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Merges a class's fields, methods, interfaces and static initialiser into the class that it names.
 * A method replaces one of the same signature. A field that the target has already, or a `native`
 * method with no `@Import`, stands for the target's own. A constructor with no parameters is left
 * out.
 */
@Target(ElementType.TYPE)
public @interface Patch {
  String value();
}
