package tanklab.build;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Gives a class another name, so that it takes the place of any class of that name. */
@Target(ElementType.TYPE)
public @interface Replace {
  String value();
}
